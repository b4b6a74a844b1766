package statement

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	otherSize = message.Define("statement.other-size",
		"it says {written:quoted}, but the largest maze has {rows:row/rows} and {cols:column/columns}; {cure}")
	smallerCase = message.Define("statement.smaller-case",
		"it says {written:quoted}, but a case has a smaller maze; correct it, or remove that case")
)

// A sizeClaim is a written bound. It is true if one of its readings is.
type sizeClaim struct {
	match
	readings []size // of the largest maze, with 0 where it says nothing
	least    int
	isStrict bool // with <, which authors also write for ≤
}

const (
	sizeRangeWords = `(?:(?:from|between) (?P<least>\d+) (?:to|and)|at most|up to|no more than) ` +
		`(?P<most>` + wholeNumber + `)`
	chineseAtMost = `(?:不(?:会|得|能)?(?:超过|大于)|最多|至多|最大|小于或?等于)[为是有]?`
	// chineseRange is 不超过 50, or 在 1 到 50 之间.
	chineseRange = `[均都]?(?:` + chineseAtMost + `|(?:在|介于|的?(?:取值)?范围[均都]?[为是]) (?P<least>\d+) [到至~和与]) ` +
		`(?P<most>` + wholeNumber + `)`
	// chineseMaze must stand before a count of 行, which may also be lines of code or of output.
	chineseMaze = `(?:迷宫|地图|网格|矩阵)(?:的?(?:大小|规模))?(?:` + chineseAtMost + `|固定[为是有])`
	variable    = `(?:rows|cols|[A-Za-z])`
)

var (
	bothAxes = []lazyPattern{
		pattern(`(?i)\b(?:rows and (?:of |the number of )?columns|height and (?:the )?width),? ` +
			`(?:are |is )?\(?(?:each|both)? (?:are |is )?` + sizeRangeWords),
		pattern(`(?:行数? [和与及,]? 列数|长度?[和与]宽度?) [,(]? (?:它们|两者|二者)?` + chineseRange),
	}
	oneAxis = []lazyPattern{
		pattern(`(?i)\b` + sizeRangeWords + ` (?P<axis>rows|columns)\b`),
		pattern(`(?i)\bnumber of (?P<axis>rows|columns) (?:is|,|\() ` + sizeRangeWords),
		pattern(`(?i)\balways has (?P<most>\d+) (?P<axis>rows?)\b`),
		pattern(`(?i)\balways has \d+ rows? and (?P<most>\d+) (?P<axis>columns?)\b`),
		pattern(`(?P<axis>行|列)数 [A-Za-z]? \(?` + chineseRange),
		pattern(chineseMaze + ` (?P<most>` + wholeNumber + `) (?P<axis>行|列)`),
		pattern(chineseMaze + ` \d+ 行 ,? (?:` + chineseAtMost + `)? (?P<most>` + wholeNumber + `) (?P<axis>列)`),
	}
	inequality = pattern(`(?:(?P<least>\d+) (?P<above>[≤<]) )?\b(?P<names>` + variable + `(?: , ` + variable + `)*)` +
		` (?P<below>[≤<]) (?P<most>` + wholeNumber + `)`)
	product = pattern(`(?i)(?:\b(?:up to|at most|no (?:larger|bigger) than|(?:maximum|largest) (?:maze|grid|size)+` +
		`(?: size)?(?: is| of|:)?)|` + chineseAtMost + `) (?P<rows>\d+) (?:[×x*]|by) (?P<cols>\d+)`)

	// partial marks a bound for some of the cases, or for something else than the input.
	partial = lazily(`(?i)(^|\D)\d?\d\s*%|\b(subtasks?|groups?|points?|marks|some|half|examples?|samples?|` +
		`if|when|bonus|extra|tests? \d|small|easy|first \d+|only|arrays? of|screen|draw\w*|by hand|your own|` +
		`source|code|comments?|style)\b|^\s*\||` +
		`子任务|测试[点组]|部分|[样示]例|\d\s*分([^别]|$)|百分之|一半|[第前][\s\d一二两三四五~到至-]+组|` +
		`如果|假如|若[^干]|当[^前].*时|加分|附加|选做|小数据|小规模|数组|屏幕|手[工动算]|自己|代码|源程序|注释|报告`)
	everyCase      = lazily(`(所有|全部|每个)的?测试点`)
	partialHeading = lazily(`(?i)subtask|bonus|extra|challenge|example|sample|part \w\b|` +
		`子任务|[样示]例|加分|附加|选做|挑战|思考|[拓扩]展`)
	operatorBefore = lazily("([×+*·/^_\\\\]|\\bx|\\w -)[\\s`]*$")
	operatorAfter  = lazily(`^([A-Za-z^]|\.\d|\s*[×*^/+-]\s*\w)`)
)

func checkSizes(p *judge.Problem, written []sentence) (faults []fault) {
	_, most := sizeLimits(p.Format)
	claims := sizeClaims(p, written)
	var largest size
	for _, claim := range claims {
		for a, length := range claim.readings[0] {
			largest[a] = max(largest[a], length)
		}
	}
	var cases *extent
	for _, claim := range claims {
		holds := func(reading size) bool { return claim.holds(reading, most, largest, p.Format.Input.Border) }
		if !slices.ContainsFunc(claim.readings, holds) {
			says := otherSize.Text("written", claim.words()).
				Int("rows", most[rowAxis]).Int("cols", most[colAxis]).Part("cure", limitsCure())
			faults = append(faults, fault{claim.line(), says})
			continue
		}
		if claim.least > 1 && cases == nil {
			all, _ := extentOf(p.Cases()) // a case that is no maze has a fault of its own
			cases = &all
		}
		admitsCases := func(reading size) bool { return claim.admits(reading, cases.least) }
		if claim.least > 1 && !claim.isBelow(largest) && !slices.ContainsFunc(claim.readings, admitsCases) {
			faults = append(faults, fault{claim.line(), smallerCase.Text("written", claim.words())})
		}
	}
	return faults
}

// holds lets a bound stand that is below another of the statement's, since it may be for a part of the cases.
func (c sizeClaim) holds(reading, limit, largest size, hasBorder bool) bool {
	for a, length := range reading {
		isExact := length == limit[a] || c.isStrict && length == limit[a]+1
		isInsideBorder := hasBorder && length == limit[a]-2
		isForAPart := length < limit[a] && length < largest[a] && c.isBelow(largest)
		if length != 0 && !isExact && !isInsideBorder && !isForAPart {
			return false
		}
	}
	return true
}

func (c sizeClaim) isBelow(largest size) bool {
	first := c.readings[0]
	return first[rowAxis] != 0 && first[rowAxis] < largest[rowAxis] ||
		first[colAxis] != 0 && first[colAxis] < largest[colAxis]
}

func (c sizeClaim) admits(reading, smallest size) bool {
	return (reading[rowAxis] == 0 || smallest[rowAxis] >= c.least) &&
		(reading[colAxis] == 0 || smallest[colAxis] >= c.least)
}

func sizeClaims(p *judge.Problem, written []sentence) (claims []sizeClaim) {
	names := sizeNames(written, p.Format.Input.Several())
	for _, s := range written {
		if isForAPart(p, s) {
			continue
		}
		claims = append(claims, claimsInWords(s)...)
		for _, m := range s.find(inequality) {
			readings := names.readings(m)
			isBare := !operatorBefore().MatchString(m.textBefore()) || strings.Trim(m.textBefore(), " *+-`\n") == ""
			if readings != nil && isBare {
				claims = append(claims, newSizeClaim(m, readings...))
			}
		}
	}
	return slices.DeleteFunc(claims, func(c sizeClaim) bool { return operatorAfter().MatchString(c.textAfter()) })
}

// isForAPart reports whether a sentence may speak of only some of the cases, or of something else.
func isForAPart(p *judge.Problem, s sentence) bool {
	isPartial := func(text string) bool { return partial().MatchString(everyCase().ReplaceAllString(text, "")) }
	leadsIn := strings.HasSuffix(strings.TrimSpace(s.before), ":") && isPartial(s.before)
	return isPartial(s.text) || partialHeading().MatchString(s.heading) || leadsIn || namesAGroup(p, s)
}

func newSizeClaim(m match, readings ...size) sizeClaim {
	return sizeClaim{match: m, readings: readings, least: int(m.number("least")), isStrict: m.groups["below"] == "<"}
}

func claimsInWords(s sentence) (claims []sizeClaim) {
	for _, m := range s.find(bothAxes...) {
		most := int(m.number("most"))
		claims = append(claims, newSizeClaim(m, size{most, most}))
	}
	for _, m := range s.find(oneAxis...) {
		isOfBoth := slices.ContainsFunc(claims, func(c sizeClaim) bool { return c.end == m.end })
		if isOfBoth {
			continue
		}
		var reading size
		reading[axisNamed(m.groups["axis"])] = int(m.number("most"))
		claims = append(claims, newSizeClaim(m, reading))
	}
	for _, m := range s.find(product) {
		rows, cols := int(m.number("rows")), int(m.number("cols"))
		claims = append(claims, newSizeClaim(m, size{rows, cols}, size{cols, rows}))
	}
	return claims
}

func axisNamed(word string) axis {
	word = strings.ToLower(word)
	if strings.HasPrefix(word, "col") || word == "列" || word == "width" {
		return colAxis
	}
	return rowAxis
}

// variables holds the axes that each of a statement's letters is said to count.
type variables map[string][]axis

var (
	namesAxis = []lazyPattern{
		pattern(`\b(?P<name>[A-Za-z])\b (?P<axis>rows\b|columns\b|列)`),
		pattern(`\b(?P<name>[A-Za-z])\b (?P<axis>lines (?:of|with|each)\b|行 ,? (?:每行|[A-Za-z] 列))`),
		pattern(`(?P<axis>number of rows|行数|\bheight) ,? \b(?P<name>[A-Za-z])\b`),
		pattern(`(?:number of )?(?P<axis>columns|列数|\bwidth) ,? \b(?P<name>[A-Za-z])\b`),
	}
	namesBoth = pattern(`\b(?P<first>[A-Za-z]) (?:[×*]|x\s|by\s) (?P<second>[A-Za-z])\b (?:maze|grid|matrix|array|的)`)
	// usualPairs need no words to say that they are the size.
	usualPairs = []string{"m n", "M N", "h w", "H W", "C R", "cols rows"}
)

func sizeNames(written []sentence, hasSeveral bool) variables {
	names := variables{"rows": {rowAxis}, "cols": {colAxis}}
	for _, s := range written {
		for _, m := range s.find(namesAxis...) {
			word := m.groups["axis"]
			isUsualForRows := strings.ContainsAny(m.groups["name"], "nmNMhHR")
			isCountOfAnswers := hasSeveral && strings.HasPrefix(word, "lines") && !isUsualForRows
			if !isCountOfAnswers {
				names[m.groups["name"]] = append(names[m.groups["name"]], axisNamed(strings.TrimSuffix(word, "数")))
			}
		}
	}
	for _, s := range written {
		for _, m := range s.find(namesBoth) {
			for _, name := range []string{m.groups["first"], m.groups["second"]} {
				if names[name] == nil {
					names[name] = []axis{rowAxis, colAxis}
				}
			}
		}
	}
	names.addUsualPairs(written)
	return names
}

// addUsualPairs takes two letters such as R and C for the size, if each has a bound and nothing says what they are.
func (v variables) addUsualPairs(written []sentence) {
	isBounded := map[string]bool{}
	for _, s := range written {
		for _, m := range s.find(inequality) {
			isBounded[m.groups["names"]] = true
		}
	}
	for _, pair := range usualPairs {
		first, second, _ := strings.Cut(pair, " ")
		if isBounded[first] && isBounded[second] && v[first] == nil && v[second] == nil {
			v[first] = []axis{rowAxis, colAxis}
			v[second] = v[first]
		}
	}
}

var variableName = lazily(variable)

// readings returns what an inequality may say of the largest maze, or nil if it is about something else.
func (v variables) readings(m match) (readings []size) {
	most := int(m.number("most"))
	names := variableName().FindAllString(m.groups["names"], -1)
	slices.Sort(names)
	areBothKnown := len(names) == 2 && v[names[0]] != nil && v[names[1]] != nil
	if areBothKnown || slices.Contains(usualPairs, strings.Join(names, " ")) {
		return []size{{most, most}}
	}
	for _, name := range names {
		for _, a := range v[name] {
			var reading size
			reading[a] = most
			readings = append(readings, reading)
		}
	}
	return readings
}
