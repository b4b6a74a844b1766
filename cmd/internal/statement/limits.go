package statement

import (
	"slices"
	"strconv"
	"time"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	timeAndMemory = message.Define("statement.time-and-memory",
		"A C program has {time} of CPU time and {memory} of memory for each case.")
	otherLanguages = message.Define("statement.other-languages",
		"Other languages get more time, and most get more memory; `mazejudge doctor` shows how much.")
	outputLimit = message.Define("statement.output-limit", "The output may be at most {size} long.")
	inSeconds   = message.Define("statement.seconds", "{count:second/seconds}")
	inUnit      = message.Define("statement.in-unit", "{count} {unit}")
	inBytes     = message.Define("statement.bytes", "{count:byte/bytes}")

	mazeSizes = message.Define("statement.sizes",
		"A maze has from {least_rows} to {rows} rows, and from {least_cols} to {cols} columns.")
	squareSizes = message.Define("statement.square-sizes", "A maze is a square, with from {least} to {most} rows.")
	fixedSize   = message.Define("statement.fixed-size", "A maze always has {rows:row/rows} and {cols:column/columns}.")
	mostMazes   = message.Define("statement.most-mazes", "An input has at most {count} mazes.")

	totalPoints = message.Define("statement.total-points", "The cases are in groups, with {points:point/points} in all.")
	allMustPass = message.Define("statement.all-must-pass", "A group earns its points when all of its cases pass.")
	unlessSaid  = message.Define("statement.unless-said",
		"A group earns its points when all of its cases pass, unless its line says otherwise.")
	groupPoints = message.Define("statement.group",
		"{name}, {points:point/points}: at most {rows}×{cols}.")
	groupOfSeveral = message.Define("statement.group-of-several",
		"{name}, {points:point/points}: at most {rows}×{cols}, and at most {count} mazes in an input.")
	emptyGroup   = message.Define("statement.group-empty", "{name}, {points:point/points}.")
	equalShares  = message.Define("statement.equal-shares", "Each case that passes earns an equal share of the points.")
	takesAnyPath = message.Define("statement.takes-any-path", "Any path will do.")
	needsBest    = message.Define("statement.needs-best", "The path must be a shortest one.")
	isHidden     = message.Define("statement.is-hidden", "You are not shown the mazes of {groups}.")
	slipCredit   = message.Define("statement.slip-credit",
		"If your only fault is a slip in printing that the judge knows, you get {percent}% of the points that it costs.")
	hintsNone = message.Define("statement.hints-none",
		"If your program fails, the judge does not look for the faulty line.")
	hintsFix = message.Define("statement.hints-fix",
		"If your program fails, the judge may show the faulty line, and a change that works.")
	standardOnly = message.Define("statement.standard-only",
		"C and C++ must be standard: `scanf_s`, `conio.h`, `void main` and the like are refused.")
	passEveryCase = message.Define("statement.pass-every-case", "Your program must pass every case.")
)

func writeLimits(to *page, p *judge.Problem) error {
	to.paragraph(
		timeAndMemory.Part("time", seconds(p.Limits.Time)).Part("memory", amount(p.Limits.Memory)),
		otherLanguages,
		outputLimit.Part("size", amount(p.Limits.Output)),
	)
	if err := writeSizes(to, p); err != nil {
		return err
	}
	if err := writeGroups(to, p); err != nil {
		return err
	}
	to.paragraph(
		when(p.SlipCredit > 0, slipCredit.Text("percent", decimal(p.SlipCredit))),
		when(p.StandardOnly, standardOnly),
		when(p.Hints == judge.HintNone, hintsNone),
		when(p.Hints == judge.HintFix, hintsFix),
	)
	return nil
}

func writeContestLimits(to *page, p *judge.Problem) error {
	err := writeSizes(to, p)
	to.paragraph(passEveryCase)
	return err
}

func writeSizes(to *page, p *judge.Problem) error {
	all, err := extentOf(p.Cases())
	to.paragraph(sizeRange(p.Format), when(p.Format.Input.Several(), mostMazes.Int("count", roundedUp(all.mazes))))
	return err
}

func sizeRange(f *reference.Format) message.Message {
	least, most := sizeLimits(f)
	switch {
	case least == most:
		return fixedSize.Int("rows", most[rowAxis]).Int("cols", most[colAxis])
	case f.Input.Size == reference.SizeSide:
		return squareSizes.Int("least", least[rowAxis]).Int("most", most[rowAxis])
	}
	return mazeSizes.
		Int("least_rows", least[rowAxis]).Int("rows", most[rowAxis]).
		Int("least_cols", least[colAxis]).Int("cols", most[colAxis])
}

func writeGroups(to *page, p *judge.Problem) error {
	var items []sentences
	var hidden []string
	hasShares := false
	for _, group := range p.Groups {
		isOnlyExamples := group.Points == 0 && slices.Contains(sampleGroups(p), group)
		if isOnlyExamples {
			continue
		}
		item, err := groupItem(p.Format, group)
		if err != nil {
			return err
		}
		items = append(items, item)
		if group.Hidden {
			hidden = append(hidden, group.Name)
		}
		hasShares = hasShares || group.Scoring == judge.ScoreEach
	}
	if len(items) > 0 {
		total := totalPoints.Text("points", decimal(p.MaxScore()))
		to.paragraph(total, when(!hasShares, allMustPass), when(hasShares, unlessSaid))
		to.list(items)
		to.paragraph(when(len(hidden) > 0, isHidden.Part("groups", theGroups(hidden))))
	}
	return nil
}

func groupItem(f *reference.Format, group *judge.Group) (sentences, error) {
	cases, err := extentOf(group.Cases)
	_, most := sizeLimits(f)
	side := roundedUp(max(cases.most[rowAxis], cases.most[colAxis]))
	rows, cols := min(side, most[rowAxis]), min(side, most[colAxis])
	name, points := code(group.Name), decimal(group.Points)
	first := groupPoints.Text("name", name).Text("points", points).Int("rows", rows).Int("cols", cols)
	switch {
	case len(group.Cases) == 0:
		first = emptyGroup.Text("name", name).Text("points", points)
	case f.Input.Several():
		first = groupOfSeveral.Text("name", name).Text("points", points).
			Int("rows", rows).Int("cols", cols).Int("count", roundedUp(cases.mazes))
	}
	return sentences{
		first,
		traitsOf(f, group),
		when(group.AnyPath && !f.Output.AnyPath, takesAnyPath),
		when(!group.AnyPath && f.Output.AnyPath, needsBest),
		when(group.Scoring == judge.ScoreEach, equalShares),
	}, err
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func seconds(d time.Duration) message.Message {
	return inSeconds.Text("count", decimal(float64(d)/float64(time.Second)))
}

// amount is exact, in the largest unit that allows it.
func amount(bytes int64) message.Message {
	units := []struct {
		name  string
		bytes int64
	}{{"MiB", 1 << 20}, {"MB", 1e6}, {"KiB", 1 << 10}}
	for _, unit := range units {
		if bytes%unit.bytes == 0 {
			return inUnit.Text("count", strconv.FormatInt(bytes/unit.bytes, 10)).Text("unit", unit.name)
		}
	}
	return inBytes.Text("count", strconv.FormatInt(bytes, 10))
}
