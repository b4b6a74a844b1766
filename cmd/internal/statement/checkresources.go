package statement

import (
	"math"
	"slices"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	otherTime = message.Define("statement.other-time",
		"it says {written:quoted}, but the time limit for C is {limit}; {cure}")
	otherMemory = message.Define("statement.other-memory",
		"it says {written:quoted}, but the memory limit for C is {limit}; {cure}")
	cureByLimits = message.Define("statement.cure-by-limits",
		"correct it or problem.toml, or put the line {placeholder} in its place")
)

func limitsCure() message.Message { return cureByLimits.Text("placeholder", "{{limits}}") }

const (
	quantity    = `(?P<count>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?) -? `
	timeUnit    = `(?P<unit>(?:milliseconds?|seconds?|secs?|ms|s)\b|毫秒|秒)`
	memoryUnit  = `(?P<unit>(?:(?:kilo|kibi|mega|mebi|giga|gibi)?bytes?|[kmg]i?b?)\b|兆)`
	mustNotPass = `不(?:得|能|应)?超过`
	// afterName is what may stand between the name of a limit and its value.
	afterName = `(?:[\s:=|*_】\]()/` + "`" + `-]|c\+\+|均|为|是|每个测试点|` +
		`\b(?:is|of|per|for|each|one|a|test|case|maze|input|c)\b)*`
)

// A resource is time or memory.
type resource struct {
	patterns []lazyPattern
	// name matches a heading or a label that has the bare value below it.
	name, value lazyPattern
	// readings returns what a unit may stand for.
	readings func(unit string) []float64
}

func newResource(name, unit string, readings func(string) []float64, others ...string) resource {
	r := resource{
		patterns: []lazyPattern{pattern(`(?i)` + name + afterName + quantity + unit)},
		name:     pattern(`(?i)^[\s#【]*` + name + `[\s:】]*$`),
		value:    pattern(`(?i)^[\s*-]*` + quantity + unit),
		readings: readings,
	}
	for _, other := range others {
		r.patterns = append(r.patterns, pattern(`(?i)`+strings.Replace(other, "VALUE", quantity+unit, 1)))
	}
	return r
}

var (
	timeResource = newResource(`(?:time limits?|时间限制|时间上限|时限|限时|時間制限)`, timeUnit, secondsIn,
		`VALUE (?:of (?:cpu|processor) time|time limit)`,
		`\b(?:must|should) (?:run|finish|end) (?:within|in at most|in under|in less than|in) VALUE`,
		`(?:运行|CPU )时间`+mustNotPass+` VALUE`,
		`(?:必须|须|应[当该]?|需要?)在 VALUE 钟?[之以]?内(?:运行|结束|[给得求输]出)`)
	memoryResource = newResource(`(?:memory limits?|内存限制|内存上限|空间限制|メモリ制限)`, memoryUnit, bytesIn,
		`VALUE memory limit`,
		`\b(?:has|have|gets?|at most|up to|more than|and) VALUE of (?:memory|ram)\b`,
		`\bcpu time and VALUE`,
		`内存(?:占用|使用|用量)?`+mustNotPass+` VALUE`)
)

func secondsIn(unit string) []float64 {
	if strings.HasPrefix(unit, "m") || unit == "毫秒" {
		return []float64{0.001}
	}
	return []float64{1}
}

// bytesIn takes MB either way, since most authors mean MiB by it.
func bytesIn(unit string) []float64 {
	unit = strings.Replace(unit, "兆", "m", 1)
	power := float64(strings.IndexByte("bkmg", unit[0]))
	return []float64{math.Pow(1024, power), math.Pow(1000, power)}
}

var (
	otherLanguage = lazily(
		`(?i:\b(java|python\d?|pypy|rust|javascript|node|php|golang|cpp)\b|c\+\+)|\bGo\b`)
	lastLanguage = lazily(`(?s)^.*(?:(\bC\b)(?:[^+]|$)|` + otherLanguage().String() + `|(?i:other lang)|其[他它])`)
	cAndCpp      = lazily(`\bC\s*(/|,|and|or)\s*C\+\+`)
	// anotherLimit is one that problem.toml does not set.
	anotherLimit = lazily(`(?i)compil|\bbuild|\bwall\b|real time|\btotal|\btogether|\bstack\b|\bbonus|` +
		`\bextra\b|编译|栈|合计|总共|之和|加分|附加|选做`)
)

func checkResources(p *judge.Problem, written []sentence) (faults []fault) {
	namesLanguage := len(p.Drivers) > 0 || slices.ContainsFunc(written, func(s sentence) bool {
		return otherLanguage().MatchString(s.text)
	})
	for _, s := range written {
		for _, m := range timeResource.contradictions(s, p.Limits.Time.Seconds(), namesLanguage) {
			says := otherTime.Text("written", m.words()).Part("limit", seconds(p.Limits.Time)).Part("cure", limitsCure())
			faults = append(faults, fault{m.line(), says})
		}
		for _, m := range memoryResource.contradictions(s, float64(p.Limits.Memory), namesLanguage) {
			says := otherMemory.Text("written", m.words()).Part("limit", amount(p.Limits.Memory)).Part("cure", limitsCure())
			faults = append(faults, fault{m.line(), says})
		}
	}
	return faults
}

// contradictions returns at most one. Where a statement names another language, a value that is not said to be
// C's may be that language's, which is a multiple of the limit.
func (r resource) contradictions(s sentence, limit float64, namesLanguage bool) []match {
	matches := s.find(r.patterns...)
	if r.name().MatchString(s.before) {
		matches = append(matches, s.find(r.value)...)
	}
	if len(matches) == 0 || anotherLimit().MatchString(s.text) {
		return nil
	}
	for _, m := range matches {
		owner := lastLanguage().FindStringSubmatch(cAndCpp().ReplaceAllString(s.text[:m.end], "C "))
		isForC := owner != nil && owner[1] != ""
		agrees := func(unit float64) bool {
			ratio := m.number("count") * unit / limit
			factor := 1.0
			if namesLanguage && !isForC {
				factor = max(1, math.Round(ratio))
			}
			return math.Abs(ratio/factor-1) < 0.005 // 65535 KB is 64 MiB
		}
		isForOther := owner != nil && !isForC
		if !isForOther && !slices.ContainsFunc(r.readings(strings.ToLower(m.groups["unit"])), agrees) {
			return []match{m}
		}
	}
	return nil
}
