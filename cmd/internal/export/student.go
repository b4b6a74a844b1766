package export

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

func studentKit(a *archive, source Source) (string, error) {
	secret, err := mazesOf(source.Problem, func(g *judge.Group) bool { return g.Hidden })
	if err != nil {
		return "", err
	}
	// A small recipe can make the same maze from two seeds, so a few are tried.
	var best []byte
	fewest := len(secret) + 1
	for n := 1; n <= 8 && fewest > 0; n++ {
		seed := fmt.Sprint("student-kit-", n)
		if seed == source.Seed {
			continue
		}
		settings, shared, err := kitSettings(source, seed, secret)
		if err != nil {
			return "", err
		}
		if shared < fewest {
			best, fewest = settings, shared
		}
	}
	a.add("problem.toml", best)
	a.add("statement.md", []byte(source.Statement))
	for _, group := range source.Groups {
		for _, c := range group.Cases {
			if c.Recipe == nil && !group.Hidden {
				a.addCase("cases/"+c.Name, source.Problem, c)
			}
		}
	}
	advice := fmt.Sprintf("Students run it as it is, or unpacked into a folder: mazejudge run %s.zip main.cpp", a.name)
	if fewest > 0 {
		advice = fmt.Sprintf("%d of the hidden recipes leave nothing to chance, so students can make those mazes too. %s", fewest, advice)
	}
	return advice, nil
}

type digests map[[sha256.Size]byte]bool

func mazesOf(p *judge.Problem, wanted func(*judge.Group) bool) (digests, error) {
	mazes := digests{}
	for _, group := range p.Groups {
		for _, c := range group.Cases {
			if !wanted(group) {
				break
			}
			g, _, err := c.Maze()
			if err != nil {
				return nil, err
			}
			mazes[sha256.Sum256(p.Format.Text(g))] = true
		}
	}
	return mazes, nil
}

// kitSettings writes problem.toml afresh, since a comment could hold a secret, and counts its mazes that are secret ones.
func kitSettings(source Source, seed string, secret digests) (text []byte, shared int, err error) {
	original, err := author.Settings(source.Files)
	if err != nil {
		return nil, 0, err
	}
	var settings map[string]any // it has been validated, and all but three keys pass through unread
	if err := toml.Unmarshal([]byte(original), &settings); err != nil {
		return nil, 0, err
	}
	settings["seed"] = seed
	groups, _ := settings["group"].([]any)
	for i, group := range groups {
		table, _ := group.(map[string]any)
		delete(table, "hidden")
		if own := source.Groups[i]; own.Hidden && !slices.ContainsFunc(own.Cases, func(c *judge.Case) bool { return c.Recipe != nil }) {
			table["generate"] = standIns(source.Format)
		}
	}
	if text, err = toml.Marshal(settings); err != nil {
		return nil, 0, err
	}
	kit, err := judge.Load(fstest.MapFS{"problem.toml": {Data: text}}, source.Name)
	if err != nil {
		return nil, 0, err
	}
	public, err := mazesOf(kit, func(*judge.Group) bool { return true })
	for sum := range public {
		if secret[sum] {
			shared++
		}
	}
	return text, shared, err
}

type standIn struct {
	Kind  reference.Kind `toml:"kind"`
	Rows  int            `toml:"rows"`
	Cols  int            `toml:"cols"`
	Count int            `toml:"count"`
}

// standIns are recipes for a hidden group that has only files, and would be empty without them.
func standIns(format *reference.Format) []standIn {
	rows, cols := format.MaxRows, format.MaxCols
	if format.Input.Size != reference.SizeNone {
		rows, cols = min(rows, 10), min(cols, 10)
	}
	if format.Input.Size == reference.SizeSide {
		rows, cols = min(rows, cols), min(rows, cols)
	}
	return []standIn{{reference.Loops, rows, cols, 3}}
}
