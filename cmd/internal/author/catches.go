package author

import (
	"context"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var someVariants = message.Define("author.some-variants", "{mistake} ({caught} of {variants} variants)")

// Catches names the known mistakes that a case of a group catches, with how many of each one's variants.
func Catches(p *judge.Problem, group *judge.Group, mazes []reference.Maze) []message.Message {
	var names []message.Message
	for _, mistake := range p.Mistakes() {
		variants := variantsOf(mistake)
		caught, _ := caughtBy(context.Background(), group, mazes, mistake, variants) // only the context could fail it
		switch len(caught) {
		case 0:
		case len(variants):
			names = append(names, message.Verbatim(mistake.Code()))
		default:
			some := someVariants.
				Text("mistake", mistake.Code()).
				Int("caught", len(caught)).
				Int("variants", len(variants))
			names = append(names, some)
		}
	}
	return names
}

func variantsOf(mistake judge.Mistake) []int {
	variants := make([]int, mistake.Variants())
	for i := range variants {
		variants[i] = i
	}
	return variants
}

// caughtBy returns those of a mistake's variants that would fail on a case. Its only error is the context's.
func caughtBy(
	ctx context.Context, group *judge.Group, mazes input, mistake judge.Mistake, variants []int,
) (caught []int, err error) {
	for _, variant := range variants {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if mistake.CaughtIn(variant, group, mazes) {
			caught = append(caught, variant)
		}
	}
	return caught, nil
}
