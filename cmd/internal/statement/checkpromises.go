package statement

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// This file checks what a statement promises of the number of mazes, and of mazes with no path.

var (
	moreMazes = message.Define("statement.more-mazes",
		"it says {written:quoted}, but a case has {mazes} mazes; correct it, or give that case fewer")
	lacksPath = message.Define("statement.lacks-path",
		"it says {written:quoted}, but {case} has a maze with no path; correct it, or remove that case")
	otherPhrase = message.Define("statement.other-phrase",
		"it says to print {written:quoted} where there is no path, but the problem wants {phrase:quoted}; "+
			"correct it or problem.toml, or put the line {placeholder} in its place")
)

const (
	mazesWord    = `(?:mazes|test cases|datasets|data sets)`
	quotedPhrase = "[`\"“](?P<phrase>[^`\"”\\n]+)[`\"”]"
)

var (
	namesCount = []lazyPattern{
		pattern(`\b(?P<name>[A-Za-z])\b (?:\([^)]*\))? ,? (?:(?:is |which is )?the number of ` + mazesWord +
			`|表示(?:有)?(?:测试)?(?:数据|用例|迷宫)的?(?:组数|个数|数量))`),
		pattern(`number of ` + mazesWord + ` ,? \b(?P<name>[A-Z])\b`),
	}
	countInWords = []lazyPattern{
		pattern(`(?i)\b(?:at most|up to|no more than) (?P<most>` + wholeNumber + `) ` + mazesWord),
		pattern(chineseAtMost + `(?:包含)? (?P<most>` + wholeNumber + `) (?:个迷宫|组(?:测试)?数据)`),
	}
	promisesPath = pattern(`(?i)\bthere is always an? (?:path|way|route|solution)|` +
		`\b(?:path|route|solution) always exists|\bevery maze has a (?:path|solution)|` +
		`保证(?:迷宫|从?起点到终点)?(?:一定|总是?|至少)?(?:有解|(?:存在|有)(?:一条)?(?:通路|路))`)
	denies      = lazily(`(?i)\b(not|never|no)\b|n't|不`)
	saysToPrint = []lazyPattern{
		lazily(`(?i)\bif (?:there is no (?:path|way|route)|no (?:path|route) exists)\s*,?\s*` +
			`(?:print|output|write)\s+` + quotedPhrase),
		lazily(`(?:(?:不存在|没有|找不到)(?:路径|通路)|无解|无法到达(?:终点)?)时?\s*,?\s*[则就请]?输出\s*` + quotedPhrase),
	}
)

func checkCount(p *judge.Problem, written []sentence) (faults []fault) {
	if !p.Format.Input.Several() {
		return nil
	}
	var names []string
	for _, s := range written {
		for _, m := range s.find(namesCount...) {
			names = append(names, m.groups["name"])
		}
	}
	isOfAnother := func(m match) bool { return !slices.Contains(names, m.groups["names"]) }
	cases, _ := extentOf(p.Cases()) // a case that is no maze has a fault of its own
	for _, s := range written {
		if isForAPart(p, s) {
			continue
		}
		for _, m := range slices.Concat(slices.DeleteFunc(s.find(inequality), isOfAnother), s.find(countInWords...)) {
			if int(m.number("most")) < cases.mazes && !operatorAfter().MatchString(m.textAfter()) {
				faults = append(faults, fault{m.line(), moreMazes.Text("written", m.words()).Int("mazes", cases.mazes)})
			}
		}
	}
	return faults
}

// checkNoPath leaves the phrase alone where a driver prints it.
func checkNoPath(p *judge.Problem, written []sentence) (faults []fault) {
	phrases := p.Format.Output.NoPath
	if len(phrases) == 0 {
		return nil
	}
	for _, s := range written {
		for _, m := range s.find(saysToPrint...) {
			said := m.groups["phrase"]
			isIn := func(phrase string) bool { return strings.Contains(plainPhrase(said), plainPhrase(phrase)) }
			if len(p.Drivers) == 0 && !slices.ContainsFunc(phrases, isIn) {
				says := otherPhrase.Text("written", said).Text("phrase", phrases[0]).Text("placeholder", "{{output}}")
				faults = append(faults, fault{m.line(), says})
			}
		}
	}
	return append(faults, checkAlwaysAPath(p, written)...)
}

// plainPhrase spells a phrase as prose is spelt here, where no full-width comma is left.
func plainPhrase(phrase string) string {
	return oneLine(strings.ToLower(plainSpelling.Replace(phrase)))
}

func checkAlwaysAPath(p *judge.Problem, written []sentence) []fault {
	for _, s := range written {
		promises := s.find(promisesPath)
		if len(promises) == 0 || denies().MatchString(s.text) || isForAPart(p, s) {
			continue
		}
		at := slices.IndexFunc(p.Cases(), hasMazeWithoutPath)
		if at < 0 {
			return nil
		}
		says := lacksPath.Text("written", promises[0].words()).Text("case", p.Cases()[at].Name)
		return []fault{{promises[0].line(), says}}
	}
	return nil
}

func hasMazeWithoutPath(c *judge.Case) bool {
	if c.Recipe != nil {
		return c.Recipe.Kind == reference.Walled
	}
	mazes, _ := c.Mazes() // a case that is no maze has a fault of its own
	return slices.ContainsFunc(mazes, func(maze reference.Maze) bool { return maze.Best == nil })
}
