package judge_test

import (
	"context"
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
		caught, err := mistake.CaughtBy(context.Background(), mistake.Variants(), g)
		if err != nil {
			log.Fatal(err)
		}
		if len(caught) > 0 {
			fmt.Printf("%s: %s\n", mistake.Code(), mistake.Words())
		}
	}
	// Output:
	// down-and-right: moving only down and right
	// rows-and-columns: mixing up rows and columns
	// hard-coded: printing the first case's answer every time
}
