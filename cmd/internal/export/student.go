package export

import (
	"bytes"
	"context"
	"crypto/sha256"
	"math"
	"strconv"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	kitAdvice = message.Define("export.kit-advice",
		"Students run it as it is, or unpacked into a folder:\nmazejudge run {name}.zip main.cpp")
	wholeKitAdvice = message.Define("export.whole-kit-advice",
		"Students unzip it, and follow its README.md. It holds mazejudge for {platforms}.")
	kitSharesMazes = message.Define("export.kit-shares-mazes",
		"{count} of the hidden recipes have nothing random in them, so students can make those mazes too.")
)

// seedTries is more than one, since a small recipe can make the same maze from two seeds.
const seedTries = 8

// Kit returns the zip of a student kit.
func Kit(ctx context.Context, source Source, with Release) ([]byte, error) {
	source.release = with
	var kit bytes.Buffer
	a := newArchive(ctx, &kit, "")
	if _, err := packKit(ctx, a, source); err != nil {
		return nil, err
	}
	err := a.close()
	return kit.Bytes(), err
}

func packKit(ctx context.Context, a *archive, source Source) (message.Message, error) {
	advice, err := addCompanions(a, source)
	if err != nil {
		return message.Message{}, err
	}
	settings, shared, err := bestKitSettings(ctx, source.Problem)
	if err != nil {
		return message.Message{}, err
	}
	a.add("problem.toml", settings)
	filled, err := statement.Fill(source.Problem, source.Files)
	if err != nil {
		return message.Message{}, err
	}
	a.add("statement.md", []byte(filled))
	for _, file := range author.DriverFiles(source.Problem) {
		a.add(file.Name, file.Data)
	}
	_, shown := splitCases(source.Problem)
	for _, c := range author.FileCases(shown) {
		if err := a.addCase(ctx, "cases/"+c.Name, source.Format, c); err != nil {
			return message.Message{}, err
		}
	}
	if shared > 0 {
		advice = message.Join(kitSharesMazes.Int("count", shared), advice)
	}
	return advice, nil
}

// addCompanions adds what is no part of the problem, and says what students are to do.
func addCompanions(a *archive, source Source) (advice message.Message, err error) {
	found := source.release.binaries
	advice = kitAdvice.Text("name", a.name)
	if source.With != "" {
		found, err = findBinaries(source.With)
		advice = wholeKitAdvice.Text("platforms", found.String())
	}
	if err != nil {
		return message.Message{}, err
	}
	var practice catalog.Practice
	for _, group := range source.Groups {
		if group.Hidden {
			practice.HiddenGroups = append(practice.HiddenGroups, group.Name)
			practice.HiddenPoints = math.Round((practice.HiddenPoints+group.Points)*1e4) / 1e4
		}
	}
	stored, err := practice.TOML()
	language := statement.LocaleOf(source.Problem)
	a.add("README.md", readme(language, source.Problem, practice, found))
	a.add(catalog.PracticeFile, stored)
	found.addTo(a, language)
	return advice, err
}

func splitCases(p *judge.Problem) (hidden, shown []*judge.Case) {
	for _, group := range p.Groups {
		if group.Hidden {
			hidden = append(hidden, group.Cases...)
		} else {
			shown = append(shown, group.Cases...)
		}
	}
	return hidden, shown
}

// bestKitSettings returns the problem.toml whose seed makes the fewest hidden mazes, and how many that is.
func bestKitSettings(ctx context.Context, p *judge.Problem) (best []byte, fewest int, err error) {
	hidden, _ := splitCases(p)
	secret, err := mazesOf(ctx, p.Format, hidden)
	if err != nil {
		return nil, 0, err
	}
	fewest = len(secret) + 1
	for try := 1; try <= seedTries && fewest > 0; try++ {
		seed := catalog.KitSeedPrefix + strconv.Itoa(try)
		if seed == p.Seed {
			continue
		}
		text, err := kitSettings(p, seed).TOML()
		if err != nil {
			return nil, 0, err
		}
		kit, err := author.LoadSettings(text, p.Name)
		if err != nil {
			return nil, 0, err
		}
		public, err := mazesOf(ctx, kit.Format, kit.Cases())
		if err != nil {
			return nil, 0, err
		}
		shared := public.countIn(secret)
		if shared < fewest {
			best = text
			fewest = shared
		}
	}
	return best, fewest, nil
}

// kitSettings starts from the loaded problem and never from its text, where a secret can be spelt in many ways.
func kitSettings(p *judge.Problem, seed string) author.Settings {
	settings := author.SettingsOf(p)
	settings.Seed = seed
	for i := range settings.Groups {
		group := &settings.Groups[i]
		if group.Hidden && len(group.Recipes) == 0 {
			group.Recipes = standIns(p.Format)
		}
		group.Hidden = false
	}
	return settings
}

// standIns are recipes for a hidden group that has only files, and would be empty without them.
func standIns(format *reference.Format) []author.RecipeSettings {
	small := reference.Recipe{Kind: reference.Loops, Rows: 10, Cols: 10}
	if format.Input.Several() { // or else a program that reads only the first maze would pass
		small.Mazes = 3
	}
	return []author.RecipeSettings{{Recipe: small.Fit(format), Count: 3}}
}

// A mazeSet holds the digests of mazes.
type mazeSet map[[sha256.Size]byte]bool

func mazesOf(ctx context.Context, format *reference.Format, cases []*judge.Case) (mazeSet, error) {
	mazes := mazeSet{}
	for _, c := range cases {
		files, err := author.MakeFiles(ctx, format, c)
		if err != nil {
			return nil, err
		}
		mazes[sha256.Sum256(files.Input)] = true
	}
	return mazes, nil
}

func (s mazeSet) countIn(other mazeSet) int {
	count := 0
	for digest := range s {
		if other[digest] {
			count++
		}
	}
	return count
}
