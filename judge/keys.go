package judge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/reference"
)

// This file says what shapes each thing that is remembered. A new setting
// belongs in one of these keys, and a test fails until it is in one.

// judgingVersion is raised when a change to the judge makes remembered results wrong.
const judgingVersion = 3

// explainingVersion is raised when a change to the searches makes only their remembered results stale.
const explainingVersion = 1

func inputKey(in reference.InputFormat) key.Key {
	return key.For("input").
		Text("size", string(in.Size)).
		Text("cells", string(in.Cells)).
		Text("wall", in.Wall).
		Text("free", in.Free).
		Text("ends", string(in.Ends)).
		Text("start", in.Start).
		Text("exit", in.Exit).
		Int("origin", int64(in.Origin)).
		List("later", laterInput(in)...).
		Sum()
}

// laterInput names the settings that the first release lacked, where they are not at their defaults.
func laterInput(in reference.InputFormat) (used []string) {
	for _, setting := range [][2]string{
		{"mazes", string(in.Mazes)},
		{"last-line", in.LastLine},
		{"ends-on-one-line", unless("false", strconv.FormatBool(in.EndsOnOneLine))},
		{"border", unless("false", strconv.FormatBool(in.Border))},
		{"file", in.File},
		{"argument", unless("false", strconv.FormatBool(in.Argument))},
	} {
		if setting[1] != "" {
			used = append(used, setting[:]...)
		}
	}
	return used
}

func outputKey(out reference.OutputFormat) key.Key {
	k := key.For("output")
	for _, part := range out.Parts {
		k.Text("part", string(part))
	}
	return k.
		Text("cell", out.Cell).
		Int("origin", int64(out.Origin)).
		Bool("without-start", !out.WithStart).
		Unless("other-text", string(out.OtherText), string(reference.RejectText)).
		Text("heading", out.Heading).
		Text("separator", out.Separator).
		List("no-path", out.NoPath...).
		List("encodings", out.Encodings...).
		Bool("alphabetical", out.Alphabetical).
		Text("length-in", string(out.LengthIn)).
		Bool("length-in-text", out.LengthInText).
		Text("label", out.Label).
		Text("mark", out.Mark).
		Bool("mark-ends", out.MarkEnds).
		Text("file", out.File).
		Bool("any-path", out.AnyPath).
		Sum()
}

func recipeKey(r reference.Recipe) key.Key {
	const defaultWalls = 25
	k := key.For("recipe").
		Text("kind", string(r.Kind)).
		Int("rows", int64(r.Rows)).
		Int("cols", int64(r.Cols)).
		Unless("ends", string(cmp.Or(r.Ends, reference.Far)), string(reference.Far)).
		Int("mazes", int64(r.Mazes))
	if r.Walls != defaultWalls {
		k.Int("walls", int64(r.Walls))
	}
	return k.Sum()
}

// key changes with the maze, and is known without generating it. A file must have been loaded.
func (c *Case) key() key.Key {
	if c.Recipe == nil {
		return c.digest
	}
	return key.For("generated").
		Key("recipe", recipeKey(*c.Recipe)).
		Key("input", inputKey(c.problem.Format.Input)).
		Text("seed", c.seed()).
		Sum()
}

// Fingerprint changes whenever the case's maze does. It is empty for a file that cannot be read.
func (c *Case) Fingerprint() string {
	if c.Recipe == nil {
		return string(c.fileDigest())
	}
	// Grading folders hold fingerprints, so this text is fixed. A new setting goes after it, where not at its default.
	r, in := c.Recipe, c.problem.Format.Input
	recipe := fmt.Sprintf("{%s %d %d %d %s}", r.Kind, r.Rows, r.Cols, r.Walls, r.Ends)
	input := fmt.Sprintf("{%s %s %s %s %s %s %s %d}",
		in.Size, in.Cells, in.Wall, in.Free, in.Ends, in.Start, in.Exit, in.Origin)
	texts := append([]string{recipe + " " + input, c.seed()}, laterInput(in)...)
	if r.Mazes != 0 {
		texts = append(texts, strconv.Itoa(r.Mazes))
	}
	return string(key.Of(texts...))
}

// Digest changes with anything in the problem that a student could notice, and not with its
// folder's name or with how its files are written. The problem should have passed [Problem.Validate].
func (p *Problem) Digest() string { return string(p.digest()) }

func (p *Problem) key() key.Key {
	k := key.For("problem").
		Unless("title", p.Title, p.Name).
		Text("statement", lineEnds.Replace(p.Statement)).
		Float("slip-credit", p.SlipCredit).
		Bool("standard-only", p.StandardOnly).
		Unless("hints", string(cmp.Or(p.Hints, HintLine)), string(HintLine)).
		Int("time", int64(p.Limits.Time)).
		Int("memory", p.Limits.Memory).
		Int("output-limit", p.Limits.Output).
		Int("rows", int64(p.Format.MaxRows)).
		Int("cols", int64(p.Format.MaxCols)).
		Int("min-rows", int64(p.Format.MinRows)).
		Int("min-cols", int64(p.Format.MinCols)).
		Key("input", inputKey(p.Format.Input)).
		Key("output", outputKey(p.Format.Output))
	for _, language := range slices.Sorted(maps.Keys(p.Drivers)) {
		for _, file := range p.Drivers[language] {
			k.List("driver", language, file.Name, lineEnds.Replace(string(file.Data)))
		}
		for _, file := range p.Starters[language] { // beside a driver, they help to choose the student's file
			k.List("starter", language, file.Name, lineEnds.Replace(string(file.Data)))
		}
	}
	for _, group := range p.Groups {
		k.Text("group", group.Name).Float("points", group.Points).Bool("hidden", group.Hidden)
		k.Text("scoring", string(group.Scoring)).Bool("own-rule", p.hasOwnRule(group))
		for _, c := range group.Cases {
			if c.Recipe == nil {
				c.fileDigest()
			}
			k.List("case", c.Name, string(c.key()))
		}
	}
	return k.Sum()
}

func limitsKey(limits sandbox.Limits) key.Key {
	return key.For("limits").
		Int("cpu", int64(limits.CPU)).
		Int("idle", int64(limits.Idle)).
		Int("memory", int64(limits.Memory)).
		Int("stack", int64(limits.Stack)).
		Int("output", int64(limits.Output)).
		Int("disk", int64(limits.Disk)).
		Sum()
}

// key changes with anything, other than the maze, that could change a result.
func (s *session) key() key.Key {
	k := key.For("session").
		Int("version", judgingVersion).
		Key("program", s.plan.RunKey()).
		Key("limits", limitsKey(s.limits)).
		Key("input", inputKey(s.problem.Format.Input)).
		Key("output", outputKey(s.problem.Format.Output))
	for _, ceiling := range s.ceilings {
		k.List("ceiling", ceiling.Flag, fmt.Sprint(ceiling.Value))
	}
	return k.Sum()
}

func (s *session) compilationKey() key.Key {
	return key.For("compilation").Key("session", s.identity).Sum()
}

// runKey is that of a run of one case, whose output is also judged with each of the slips undone.
func (s *session) runKey(c *Case, slips []check.Slip) key.Key {
	k := key.For("run").Key("session", s.identity).Key("maze", c.key()).Bool("one-maze", s.problem.isOneMaze)
	k.Bool("own-rule", s.problem.hasOwnRule(c.group))
	for _, slip := range slips {
		k.Key("slip", slipKey(slip))
	}
	return k.Sum()
}

func slipKey(slip check.Slip) key.Key {
	return key.For("slip").
		Text("notation", slip.Notation).
		Int("prose", int64(slip.Prose)).
		Int("shift", int64(slip.Shift)).
		Bool("swapped", slip.Swapped).
		Bool("reversed", slip.Reversed).
		Int("start", int64(slip.Start)).
		Int("exit", int64(slip.Exit)).
		Int("length", int64(slip.Length)).
		Bool("end-marks", slip.EndMarks).
		Sum()
}

// searchKey is that of the search which starts from a failure on one case.
func (s *session) searchKey(c *Case, failure clues) key.Key {
	slip, _ := json.Marshal(failure.slip()) // plain data cannot fail
	return key.For("search").
		Int("version", explainingVersion).
		Text("slip", string(slip)).
		Bool("one-maze", s.problem.isOneMaze).
		Key("session", s.identity).
		Key("maze", c.key()).
		Bool("hidden", c.group.Hidden).
		Bool("own-rule", s.problem.hasOwnRule(c.group)).
		Text("verdict", string(failure.Outcome.Verdict)).
		Text("reason", string(failure.Outcome.Reason)).
		Int("rows", int64(s.problem.Format.MaxRows)).
		Int("cols", int64(s.problem.Format.MaxCols)).
		Int("min-rows", int64(s.problem.Format.MinRows)).
		Int("min-cols", int64(s.problem.Format.MinCols)).
		Int("runs", int64(s.plan.Language.SearchRuns)).
		List("sanitize", s.plan.Language.Sanitize...).
		Sum()
}

// locateKey is that of the search for the line behind an explanation.
func (s *session) locateKey(e *Explanation) key.Key {
	return key.For("locate").
		Int("version", explainingVersion).
		Key("session", s.identity).
		Text("maze", e.Input).
		Bool("own-rule", e.Group != "").
		Text("mistake", e.Advice.Code).
		Int("rows", int64(s.problem.Format.MaxRows)).
		Int("cols", int64(s.problem.Format.MaxCols)).
		Int("min-rows", int64(s.problem.Format.MinRows)).
		Int("min-cols", int64(s.problem.Format.MinCols)).
		List("sanitize", s.plan.Language.Sanitize...).
		Sum()
}
