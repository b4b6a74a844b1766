// A breadth-first search, from the exit so that the path prints forwards.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func main() {
	in, out := bufio.NewScanner(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	in.Split(bufio.ScanWords)
	number := func() int {
		in.Scan()
		n, _ := strconv.Atoi(in.Text())
		return n
	}
	rows, cols := number(), number()

	// A wall round the grid spares the tests for its edges.
	width := cols + 2
	unvisited := make([]bool, (rows+2)*width)
	var start, exit int
	for r := 1; r <= rows; r++ {
		for c := 1; c <= cols; c++ {
			value := number()
			unvisited[r*width+c] = value == 1 || value == 3
			switch value {
			case 3:
				start = r*width + c
			case 4:
				exit = r*width + c
			}
		}
	}

	from := make([]int, len(unvisited))
	for queue := []int{exit}; len(queue) > 0; queue = queue[1:] {
		for _, step := range []int{-width, 1, width, -1} {
			if next := queue[0] + step; unvisited[next] {
				unvisited[next], from[next] = false, queue[0]
				queue = append(queue, next)
			}
		}
	}
	for at := start; at != 0; at = from[at] {
		fmt.Fprintln(out, at/width-1, at%width-1)
	}
}
