package judge_test

import (
	"fmt"
	"log"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
)

func ExampleProblem_Mistakes() {
	folder, _ := problems.Open("labyrinth")
	p, err := judge.Load(folder, "labyrinth")
	if err != nil {
		log.Fatal(err)
	}
	g, err := p.Format.ReadGrid(strings.NewReader("1 3\nB.A\n"))
	if err != nil {
		log.Fatal(err)
	}
	for _, mistake := range p.Mistakes() {
		for variant := range mistake.Variants() {
			if mistake.CaughtBy(variant, g, g.ShortestPath()) {
				fmt.Printf("%s: %s\n", mistake.Code(), mistake.Words())
				break
			}
		}
	}
	// Output:
	// down-and-right: moving only down and right
	// rows-and-columns: mixing up rows and columns
	// hard-coded: printing the first case's answer every time
}
