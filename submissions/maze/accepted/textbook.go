// The textbook's search: maps keyed by cell, Scan and Println.
package main

import "fmt"

type cell struct{ r, c int }

func main() {
	var rows, cols int
	fmt.Scan(&rows, &cols)
	var start, goal cell
	free := map[cell]bool{}
	for r := 0; r < rows; r++ {
		for c := 0; c < cols; c++ {
			var value int
			fmt.Scan(&value)
			free[cell{r, c}] = value != 0
			if value == 3 {
				start = cell{r, c}
			} else if value == 4 {
				goal = cell{r, c}
			}
		}
	}
	parent := map[cell]cell{goal: goal}
	for waiting := []cell{goal}; len(waiting) > 0; waiting = waiting[1:] {
		at := waiting[0]
		for _, next := range []cell{{at.r + 1, at.c}, {at.r - 1, at.c}, {at.r, at.c + 1}, {at.r, at.c - 1}} {
			if _, visited := parent[next]; free[next] && !visited {
				parent[next] = at
				waiting = append(waiting, next)
			}
		}
	}
	for at := start; at != goal; at = parent[at] {
		fmt.Println(at.r, at.c)
	}
	fmt.Println(goal.r, goal.c)
}
