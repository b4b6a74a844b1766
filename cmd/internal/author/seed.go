package author

import (
	"slices"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	noSeed = message.Define("author.no-seed",
		"{problem} has no seed, so students can make the generated cases of its hidden groups; "+
			"set seed in problem.toml to a long random text")
	publicSeed = message.Define("author.public-seed",
		"{problem} has the seed {seed:quoted}, which anyone can know, so students can make the generated cases "+
			"of its hidden groups; set seed in problem.toml to a long random text")
)

// builtInSeed is the seed of every built-in problem.
const builtInSeed = "public"

// SeedWarning says if students can make a problem's hidden cases from its recipes. If they cannot, it is zero.
func SeedWarning(p *judge.Problem) message.Message {
	switch {
	case !slices.ContainsFunc(p.Groups, hasHiddenRecipes):
		return message.Message{}
	case p.Seed == "":
		return noSeed.Text("problem", p.Name)
	case p.Seed == builtInSeed, catalog.IsKitSeed(p.Seed):
		return publicSeed.Text("problem", p.Name).Text("seed", p.Seed)
	}
	return message.Message{}
}

func hasHiddenRecipes(group *judge.Group) bool {
	return group.Hidden && slices.ContainsFunc(group.Cases, func(c *judge.Case) bool { return c.Recipe != nil })
}
