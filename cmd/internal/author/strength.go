package author

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// A Strength says how well the cases catch one mistake.
type Strength struct {
	Mistake string `json:"mistake"`
	// Variants counts those that some maze within the problem's limits can catch, as far as is known.
	Variants int `json:"variants"`
	// Caught counts the variants that each group catches.
	Caught map[string]int `json:"caught"`
	// Missed counts the variants that no graded group catches.
	Missed int `json:"missed"`

	mistake mistake
	cure    maze // catches the most of the missed variants
}

// play tries every variant of every mistake on each group. Cases that are not valid are passed over.
func play(p *judge.Problem) []Strength {
	mistakes := knownMistakes(p)
	caught := make([]map[*judge.Group][]bool, len(mistakes))
	for i := range caught {
		caught[i] = map[*judge.Group][]bool{}
	}
	for _, group := range p.Groups {
		for i, mistake := range mistakes {
			caught[i][group] = make([]bool, len(mistake.variants))
		}
		for _, c := range smallFirst(group.Cases) {
			g, best, err := c.Maze()
			if err != nil {
				continue
			}
			var playing sync.WaitGroup
			for i, mistake := range mistakes {
				playing.Go(func() {
					for v, catches := range mistake.variants {
						caught[i][group][v] = caught[i][group][v] || catches(newMaze(g, best))
					}
				})
			}
			playing.Wait()
		}
	}
	small, big := sync.OnceValue(func() []maze { return unused(p, smallMazes(p)) }), sync.OnceValue(func() []maze { return unused(p, bigMazes(p)) })
	strengths := make([]Strength, len(mistakes))
	for i, mistake := range mistakes {
		candidates := small
		if mistake.needsSize {
			candidates = big
		}
		strengths[i] = assess(p, mistake, caught[i], candidates)
	}
	return strengths
}

// smallFirst spares most of the work, since a variant that a small case catches is not tried on a big one.
func smallFirst(cases []*judge.Case) []*judge.Case {
	size := func(c *judge.Case) int {
		if c.Recipe == nil {
			return 0
		}
		return c.Recipe.Rows * c.Recipe.Cols
	}
	return slices.SortedStableFunc(slices.Values(cases), func(a, b *judge.Case) int { return size(a) - size(b) })
}

// graded returns the groups in which a mistake costs points, or all if none has any.
func graded(p *judge.Problem) []*judge.Group {
	if groups := slices.DeleteFunc(slices.Clone(p.Groups), func(g *judge.Group) bool { return g.Points == 0 }); len(groups) > 0 {
		return groups
	}
	return p.Groups
}

func assess(p *judge.Problem, mistake mistake, caught map[*judge.Group][]bool, candidates func() []maze) Strength {
	s := Strength{Mistake: mistake.name, Caught: map[string]int{}, mistake: mistake}
	var missed []func(maze) bool
	for v, variant := range mistake.variants {
		for _, group := range p.Groups {
			if caught[group][v] {
				s.Caught[group.Name]++
			}
		}
		if slices.ContainsFunc(graded(p), func(g *judge.Group) bool { return caught[g][v] }) {
			s.Variants++
		} else {
			missed = append(missed, variant)
		}
	}
	// Each round takes the candidate that catches the most of what is left.
	for len(missed) > 0 {
		var best maze
		var most []int
		for _, m := range candidates() {
			if indexes := caughtBy(m, missed); len(indexes) > len(most) {
				if best, most = m, indexes; len(most) == len(missed) {
					break
				}
			}
		}
		if len(most) == 0 {
			break
		}
		if s.Missed == 0 {
			s.cure = best
		}
		s.Variants, s.Missed = s.Variants+len(most), s.Missed+len(most)
		for _, v := range slices.Backward(most) {
			missed = slices.Delete(missed, v, v+1)
		}
	}
	return s
}

// unused drops the mazes that an ungraded group already has, which could not be added again.
func unused(p *judge.Problem, mazes []maze) []maze {
	taken := map[string]bool{}
	for _, group := range p.Groups {
		for _, c := range group.Cases {
			if slices.Contains(graded(p), group) {
				break
			}
			if g, _, err := c.Maze(); err == nil {
				taken[string(p.Format.Text(g))] = true
			}
		}
	}
	return slices.DeleteFunc(mazes, func(m maze) bool { return taken[string(p.Format.Text(m.Grid))] })
}

// fit makes a maze from a recipe cut to the problem's limits, if the format allows it.
func fit(p *judge.Problem, recipe reference.Recipe, seed int) []maze {
	f := p.Format
	recipe.Rows, recipe.Cols = min(recipe.Rows, f.MaxRows), min(recipe.Cols, f.MaxCols)
	switch f.Input.Size {
	case reference.SizeSide:
		recipe.Rows, recipe.Cols = min(recipe.Rows, recipe.Cols), min(recipe.Rows, recipe.Cols)
	case reference.SizeNone:
		recipe.Rows, recipe.Cols = f.MaxRows, f.MaxCols
	case reference.SizeRowsCols:
	}
	g, err := recipe.Generate(f, fmt.Sprint("audit", p.Seed, seed))
	if err != nil {
		return nil
	}
	return []maze{newMaze(g, g.ShortestPath())}
}

// smallMazes are the candidates for a new case, smallest first.
func smallMazes(p *judge.Problem) (mazes []maze) {
	recipes := []reference.Recipe{
		{Kind: reference.Loops}, {Kind: reference.Scatter}, {Kind: reference.Loops, Ends: reference.Random}, {Kind: reference.Perfect},
		{Kind: reference.Scatter, Ends: reference.Random}, {Kind: reference.Walled}, {Kind: reference.Scatter, Ends: reference.Same}, {Kind: reference.Rooms},
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for n, cells := 0, 0; n < 1600 && cells < 200_000; n++ {
		recipe := recipes[n%len(recipes)]
		recipe.Rows, recipe.Cols = 1+dice.IntN(10), 1+dice.IntN(10)
		if n < len(recipes) {
			recipe.Rows, recipe.Cols = 1, 1
		}
		for _, m := range fit(p, recipe, n) {
			mazes, cells = append(mazes, m), cells+m.size()
		}
	}
	slices.SortStableFunc(mazes, func(a, b maze) int { return a.size() - b.size() })
	return mazes
}

func bigMazes(p *judge.Problem) (mazes []maze) {
	const whole = 1 << 30
	for _, side := range []int{24, 400, whole} {
		for _, kind := range []reference.Kind{reference.Open, reference.Snake} {
			mazes = append(mazes, fit(p, reference.Recipe{Kind: kind, Rows: side, Cols: side}, 0)...)
		}
	}
	return mazes
}

// Strengthen adds cases to a problem's folder until every mistake that can be caught is, and returns their names.
func Strengthen(folder string, p *judge.Problem) (added []string, err error) {
	if err := validFiles(p); err != nil {
		return nil, err
	}
	// One case often catches other mistakes too, so the audit is made again after each.
	for {
		strengths := play(p)
		weak := slices.IndexFunc(strengths, func(s Strength) bool { return s.Missed > 0 })
		if weak < 0 {
			return added, nil
		}
		name, cure := freeName(p, strengths[weak].mistake), strengths[weak].cure
		if err := writeMaze(filepath.Join(folder, "cases", name), p.Format, cure.Grid, cure.best); err != nil {
			return added, err
		}
		added = append(added, name)
		if p, err = judge.Load(os.DirFS(folder), p.Name); err != nil {
			return added, err
		}
	}
}

func freeName(p *judge.Problem, m mistake) string {
	groups := graded(p)
	group := groups[len(groups)-1]
	if at := slices.IndexFunc(groups, func(g *judge.Group) bool { return g.Name == m.group }); at >= 0 {
		group = groups[at]
	}
	name := group.Name + "/" + m.name
	for n := 2; slices.ContainsFunc(group.Cases, func(c *judge.Case) bool { return c.Name == name }); n++ {
		name = fmt.Sprintf("%s/%s-%d", group.Name, m.name, n)
	}
	return name
}
