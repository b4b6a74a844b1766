package statement

import (
	"math"
	"slices"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	otherPoints = message.Define("statement.other-points",
		"it gives the group {group} {written:point/points}, but the group has {points}; {cure}")
	biggerCase = message.Define("statement.bigger-case",
		"it says {written:quoted}, but the group {group} has a bigger maze; {cure}")
)

const (
	groupName   = `(?P<name>[\pL\pN_-]+)`
	pointsValue = `(?P<points>\d+(?:\.\d+)?) (?:(?:points?|pts?|marks?)\b|分)`
)

var (
	// A group's name may be a common word, so it counts only where it is set off as a name.
	namedGroups = []lazyPattern{
		lazily("[`\"“]" + groupName + "[`\"”]"),
		lazily(`(?i)\b(?:group|subtask)\s+` + groupName),
		lazily(`(?i)` + groupName + `\s+(?:tests|cases)\b`),
		lazily(`(?:测试组|子任务)\s*(?P<name>[\w-]+)`),
		lazily(`(?P<name>[\w-]+)\s*(?:测试)?组`),
		lazily(`^[\s|*+#-]*` + groupName + `\s*[,:(|—–]`),
	}
	pointsAfter = pattern(`(?i)^(?:[\s,:(|—–-]|\b(?:group|is|worth|gives|earns|has)\b|` +
		`(?:测试)?组|的?分值|满分|[共计占为])*` + pointsValue)
	pointsBefore = pattern(`(?i)` + pointsValue + ` (?:for|:) (?:the )?(?:group )?$`)
	perCase      = lazily(`(?i)^\W*(each|per|for each|a case)\b|^\s*[/每别]`)
	pointsColumn = lazily(`(?i)^\s*(points|score|marks|分值|分数|得分|满分)\s*$`)
	tableCell    = pattern(`(?i)^ (?P<points>\d+(?:\.\d+)?) (?:points?|分)? $`)
)

func namesAGroup(p *judge.Problem, s sentence) bool {
	return slices.ContainsFunc(s.find(namedGroups...), func(m match) bool {
		return groupNamed(p, m.groups["name"]) != nil
	})
}

func checkGroups(p *judge.Problem, written []sentence) (faults []fault) {
	column := -1 // of the points, in the table that is being read
	for _, s := range written {
		cells := strings.Split(s.text, "|")
		index := slices.IndexFunc(cells, pointsColumn().MatchString)
		if index >= 0 || len(cells) == 1 {
			column = index
		}
		mentions := slices.DeleteFunc(s.find(namedGroups...), func(m match) bool {
			return groupNamed(p, m.groups["name"]) == nil
		})
		for _, m := range mentions {
			group := groupNamed(p, m.groups["name"])
			faults = append(faults, checkPoints(group, m, column)...)
			if len(mentions) == 1 {
				faults = append(faults, checkGroupSize(p, group, s)...)
			}
		}
	}
	return faults
}

func checkPoints(group *judge.Group, mention match, column int) []fault {
	cells := strings.Split(mention.in.text, "|")
	claims := sentence{text: mention.textAfter()}.find(pointsAfter)
	switch {
	case len(cells) > 1 && column >= 0 && column < len(cells):
		claims = sentence{text: cells[column]}.find(tableCell)
	case len(claims) == 0:
		claims = sentence{text: mention.textBefore()}.find(pointsBefore)
	}
	if len(claims) == 0 || perCase().MatchString(claims[0].textAfter()) {
		return nil
	}
	written := claims[0].number("points")
	isRounded := math.Abs(written-group.Points) < 0.05
	if isRounded {
		return nil
	}
	says := otherPoints.Text("group", group.Name).Text("written", decimal(written)).
		Text("points", decimal(group.Points)).Part("cure", limitsCure())
	return []fault{{mention.line(), says}}
}

func checkGroupSize(p *judge.Problem, group *judge.Group, s sentence) []fault {
	bounds := s.find(product)
	if len(bounds) != 1 {
		return nil
	}
	cases, _ := extentOf(group.Cases) // a case that is no maze has a fault of its own
	first, second := int(bounds[0].number("rows")), int(bounds[0].number("cols"))
	rows, cols := cases.most[rowAxis], cases.most[colAxis]
	if p.Format.Input.Border { // which a handout may not count
		rows, cols = rows-2, cols-2
	}
	if rows <= first && cols <= second || rows <= second && cols <= first {
		return nil
	}
	says := biggerCase.Text("written", bounds[0].words()).Text("group", group.Name).Part("cure", limitsCure())
	return []fault{{bounds[0].line(), says}}
}

func groupNamed(p *judge.Problem, name string) *judge.Group {
	index := slices.IndexFunc(p.Groups, func(group *judge.Group) bool { return strings.EqualFold(group.Name, name) })
	if index < 0 {
		return nil
	}
	return p.Groups[index]
}
