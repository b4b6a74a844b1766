package statement

import (
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var wallIsFree = message.Define("statement.wall-is-free",
	"it says that {free} is a wall, but {free} is free and {wall} is a wall; "+
		"correct it or problem.toml, or put the line {placeholder} in its place")

var (
	saysWall = lazily("(?:^|[\\s,(]|\\p{Han})[`'\"‘“]?(?P<symbol>[[:graph:]]+?)[`'\"’”]?" +
		`(?:\s+(?:is|means|marks|represents|denotes)\s+a\s+wall\b|\s*(?:表示|代表|是|为)(?:墙|障碍))`)
	aboutPicture = lazily(`(?i)picture|drawing|figure|\b(if|not|unlike|whether)\b|图中|示意图|如果|若|是否`)
)

// checkSymbols finds a wall and a floor that have changed places. A driver may hand on other symbols than it reads.
func checkSymbols(p *judge.Problem, written []sentence) (faults []fault) {
	in := &p.Format.Input
	for _, s := range written {
		for _, m := range s.find(saysWall) {
			if m.groups["symbol"] == in.Free && len(p.Drivers) == 0 && !aboutPicture().MatchString(s.text) {
				says := wallIsFree.Text("free", in.Free).Text("wall", in.Wall).Text("placeholder", "{{input}}")
				faults = append(faults, fault{m.line(), says})
			}
		}
	}
	return faults
}
