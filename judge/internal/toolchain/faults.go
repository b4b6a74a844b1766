package toolchain

import (
	"regexp"
	"slices"
	"strconv"

	"example.com/mazejudge/judge/internal/source"
)

// A fault is one error in a compiler's text. A linker's has no place.
type fault struct {
	Place
	text  string
	notes string // what follows it, up to the next
}

const placed = `(?<file>[^\s:][^:\n]*):(?<line>\d{1,9})`

var faultPatterns = map[source.Syntax]string{
	source.C: `(?m)^` + placed + `:\d+: (?:fatal )?error: (?<text>.*)|` +
		`(?<text>(?:undefined reference to|undefined symbol|multiple definition of|duplicate symbol).*|` +
		`Undefined symbols for architecture.*\n.*)`,
	source.Java:       `(?m)^` + placed + `: error: (?<text>.*(?:\n.*\n.*\n +symbol: .*)?)`,
	source.Go:         `(?m)^` + placed + `:\d+: (?<text>.*)`,
	source.Rust:       `(?m)^error(?<text>.*)\n +--> ` + placed,
	source.Python:     `File "(?<file>[^"\n]+)", line (?<line>\d{1,9})`,
	source.JavaScript: `\A(?:file://)?(?:/box/|/work/)?` + placed,
	source.PHP:        `error: (?<text>.*) in (?<file>.+) on line (?<line>\d{1,9})`,
}

// faultsIn reads a text that has the student's file names.
func (p *Plan) faultsIn(log string) (faults []fault) {
	written, isKnown := faultPatterns[p.Language.Syntax]
	if !isKnown {
		return nil
	}
	pattern := regexp.MustCompile(written)
	matches := pattern.FindAllStringSubmatchIndex(log, -1)
	for n, match := range matches {
		groups := namedGroups(pattern, log, match)
		line, _ := strconv.Atoi(groups["line"]) // a few digits, or none
		end := len(log)
		if n+1 < len(matches) {
			end = matches[n+1][0]
		}
		place := Place{File: groups["file"], Line: line}
		faults = append(faults, fault{Place: place, text: groups["text"], notes: log[match[1]:end]})
	}
	return faults
}

// namedGroups joins groups of the same name, since only one side of an alternative matches.
func namedGroups(pattern *regexp.Regexp, text string, match []int) map[string]string {
	groups := map[string]string{}
	for i, name := range pattern.SubexpNames() {
		if name != "" && match[2*i] >= 0 {
			groups[name] += text[match[2*i]:match[2*i+1]]
		}
	}
	return groups
}

// search returns the named groups of a pattern's first match, or nil. An empty pattern matches nothing.
func search(written, text string) map[string]string {
	pattern := regexp.MustCompile(written)
	match := pattern.FindStringSubmatchIndex(text)
	if written == "" || match == nil {
		return nil
	}
	return namedGroups(pattern, text, match)
}

// firstFault prefers one in the student's files, since those in the driver may follow from it. It may return nil.
func (p *Plan) firstFault(log string) *fault {
	faults := p.faultsIn(log)
	if len(faults) == 0 {
		return nil
	}
	own := p.Source.OwnNames()
	first := slices.IndexFunc(faults, func(f fault) bool { return slices.Contains(own, f.File) })
	return &faults[max(first, 0)]
}
