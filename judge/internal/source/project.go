package source

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
)

// A project is a submission's files as one language sees them.
type project struct {
	Kind
	main  *regexp.Regexp
	units []*unit
	own   []*unit // those that the program may begin in
	uses  map[*unit][]*unit
}

func newProject(kind Kind, texts []File, owns func(string) bool, named encoding.Encoding) *project {
	p := &project{Kind: kind, main: regexp.MustCompile(kind.Main), uses: map[*unit][]*unit{}}
	for _, file := range texts {
		if owns(file.Name) || kind.Takes(file.Name) {
			u := newUnit(file.Name, file.Data, dialects[kind.Syntax], named)
			if p.units = append(p.units, u); owns(file.Name) {
				p.own = append(p.own, u)
			}
		}
	}
	for _, user := range p.units {
		if len(p.units) == 1 {
			break
		}
		mentions := p.mentions(user)
		for _, u := range p.units {
			base := path.Base(u.name)
			byName := mentions[strings.ToLower(base)] != ""
			if stem := strings.TrimSuffix(base, path.Ext(base)); u != user && (byName || p.Syntax != C && mentions[strings.ToLower(stem)] == stem) {
				p.uses[user] = append(p.uses[user], u)
			}
		}
	}
	return p
}

var word = lazily(`[\pL\pN_-]+`)

// mentions returns the file names and words that a file imports, keyed by their lower case.
func (p *project) mentions(u *unit) map[string]string {
	found, pattern := map[string]string{}, dialects[p.Syntax].uses
	if pattern == nil {
		return found
	}
	for _, match := range pattern().FindAllSubmatch(u.plain, -1) {
		text := string(bytes.Join(match[1:], nil))
		for _, name := range append(word().FindAllString(text, -1), path.Base(text)) {
			found[strings.ToLower(name)] = name
		}
	}
	if p.Syntax == Java { // a second version of a class does not use the first
		for _, declared := range scanJava(u.code).types {
			delete(found, strings.ToLower(declared))
		}
	}
	return found
}

func (p *project) isProgram(u *unit) bool { return p.main.Match(u.code) }

// usesProgram reports whether u is a script that leaves its reading to another file.
func (p *project) usesProgram(u *unit) bool {
	return p.Syntax != Java && slices.ContainsFunc(p.uses[u], p.isProgram)
}

func (p *project) isUsed(u *unit) bool {
	for user, used := range p.uses {
		if slices.Contains(used, u) && (p.Syntax != Java || p.isProgram(user)) {
			return true
		}
	}
	return false
}

// stage lays out the program that begins in main. Other programs beside it are not built.
func (p *project) stage(main *unit) *Program {
	program := &Program{Language: p.Language, Names: map[string]string{}, Lead: main.plain}
	others := slices.DeleteFunc(slices.Clone(p.units), func(u *unit) bool { return u == main })
	var built []*unit
	for i, u := range append([]*unit{main}, others...) {
		staged := Folder + u.name
		if p.Syntax == Java {
			staged = stageJava(program, u, i)
		} else if u == main && p.Syntax != C {
			staged = Folder + p.withKnownEnding(u.name)
		}
		included := p.Syntax == C && p.isUsed(u)
		rival := p.isProgram(u) && !slices.Contains(p.uses[main], u)
		copied := slices.ContainsFunc(built, func(b *unit) bool { return bytes.Equal(b.text, u.text) })
		if u == main || hasExtension(u.name, p.Extensions, p.Also) && !included && !rival && !copied && len(u.text) > 0 {
			program.Sources, built = append(program.Sources, staged), append(built, u)
		}
		program.Files = append(program.Files, File{staged, u.text})
		program.Names[staged] = u.name
		program.Legacy = max(program.Legacy, u.legacy)
		program.Plain = append(append(program.Plain, u.plain...), '\n')
	}
	program.Main = program.Sources[0]
	if p.Syntax == C {
		p.addSpellings(program)
	}
	return program
}

// withKnownEnding respells a name for tools, such as Node, that refuse "MAZE.JS" or "maze.txt".
func (p *project) withKnownEnding(name string) string {
	ending := path.Ext(name)
	known := name + p.Extensions[0]
	if hasExtension(name, p.Extensions) {
		known = strings.TrimSuffix(name, ending) + strings.ToLower(ending)
	}
	if slices.ContainsFunc(p.units, func(u *unit) bool { return u.name == known }) {
		return name
	}
	return known
}

// addSpellings copies a header under the letter case that an #include gives it, as Windows would allow.
func (p *project) addSpellings(program *Program) {
	for _, user := range p.units {
		for _, u := range p.uses[user] {
			spelt := p.mentions(user)[strings.ToLower(path.Base(u.name))]
			if staged := Folder + path.Join(path.Dir(u.name), spelt); program.Names[staged] == "" {
				program.Files, program.Names[staged] = append(program.Files, File{staged, u.text}), u.name
			}
		}
	}
}
