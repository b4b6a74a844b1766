package source

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
)

// A project is a submission's files as one language sees them. Each file is scanned once.
type project struct {
	Kind
	units []*unit
	own   []*unit // those that the program may begin in
}

// A use is one file's mention of another.
type use struct {
	used      *unit
	spellings []string // of its whole name
}

func newProject(kind Kind, texts []File, owns func(name string) bool, named encoding.Encoding) *project {
	p := &project{Kind: kind}
	main := lazily(kind.Main)
	for _, file := range texts {
		if !owns(file.Name) && !kind.Takes(file.Name) {
			continue
		}
		u := newUnit(file, dialects[kind.Syntax], named)
		u.isProgram = sync.OnceValue(func() bool { return main().Match(u.code) })
		if kind.Syntax == Java {
			u.java = scanJava(javaCode(u))
		}
		p.units = append(p.units, u)
		if owns(file.Name) {
			p.own = append(p.own, u)
		}
	}
	if len(p.units) > 1 {
		p.findUses()
	}
	return p
}

// findUses links each file to those that it names: by their whole name in any letter case, or by their exact stem.
func (p *project) findUses() {
	byBase := map[string][]*unit{}
	byStem := map[string][]*unit{}
	for _, u := range p.units {
		base := path.Base(u.name)
		lower := strings.ToLower(base)
		byBase[lower] = append(byBase[lower], u)
		if p.Syntax != C {
			stem := strings.TrimSuffix(base, path.Ext(base))
			byStem[stem] = append(byStem[stem], u)
		}
	}
	for _, user := range p.units {
		spellings := map[string][]string{}
		for _, name := range p.mentions(user) {
			lower := strings.ToLower(name)
			spellings[lower] = append(spellings[lower], name)
			user.link(byStem[name], nil)
		}
		for _, lower := range slices.Sorted(maps.Keys(spellings)) {
			user.link(byBase[lower], spellings[lower])
		}
	}
}

func (u *unit) link(others []*unit, spellings []string) {
	for _, other := range others {
		if other != u {
			u.uses = append(u.uses, use{used: other, spellings: spellings})
			other.users = append(other.users, u)
		}
	}
}

var word = lazily(`[\pL\pN_-]+`)

// mentions returns the file names and words that a file imports, in order and once each.
func (p *project) mentions(u *unit) []string {
	pattern := dialects[p.Syntax].uses
	if pattern == nil {
		return nil
	}
	found := map[string]bool{}
	for text := range captures(pattern(), u.plain) {
		found[path.Base(text)] = true
		for _, name := range word().FindAllString(text, -1) {
			found[name] = true
		}
	}
	for _, declared := range u.java.types { // a second version of a class does not use the first
		delete(found, declared)
	}
	return slices.Sorted(maps.Keys(found))
}

// captures returns the different texts that a pattern's groups match.
func captures(pattern *regexp.Regexp, text []byte) map[string]bool {
	found := map[string]bool{}
	for _, match := range pattern.FindAllSubmatch(text, -1) {
		found[string(bytes.Join(match[1:], nil))] = true
	}
	return found
}

// usesProgram reports whether u is a script that leaves its reading to another file.
func (p *project) usesProgram(u *unit) bool {
	return p.Syntax != Java && slices.ContainsFunc(u.uses, func(use use) bool { return use.used.isProgram() })
}

func (p *project) isUsed(u *unit) bool {
	return slices.ContainsFunc(u.users, func(user *unit) bool { return p.Syntax != Java || user.isProgram() })
}
