package author

import (
	"context"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var someVariants = message.Define("author.some-variants", "{mistake} ({caught} of {variants} variants)")

// Catches names the known mistakes that a maze catches, with how many of each one's variants.
func Catches(p *judge.Problem, g *reference.Grid) []string {
	var names []string
	for _, mistake := range p.Mistakes() {
		variants := mistake.Variants()
		caught, _ := mistake.CaughtBy(context.Background(), variants, g) // only the context could fail it
		switch len(caught) {
		case 0:
		case len(variants):
			names = append(names, mistake.Code())
		default:
			some := someVariants.
				Text("mistake", mistake.Code()).
				Int("caught", len(caught)).
				Int("variants", len(variants))
			names = append(names, some.String())
		}
	}
	return names
}
