package source

import (
	"path"
	"runtime"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

var tooManySpellings = message.Define("source.too-many-spellings",
	"includes that differ from their file's name in letter case are over the limit of {count}, or of {mib} MiB; "+
		"write each name as its file has it")

// Limits on the copies that addSpellings makes.
const (
	maxCopies    = 200
	maxCopyBytes = 4 << 20
)

// stage lays out the program that begins in main. Other programs beside it are not built.
func (p *project) stage(main *unit) (*Program, error) {
	program := &Program{Language: p.Language, Names: map[string]string{}, Lead: main.plain, hasMain: main.isProgram}
	others := slices.DeleteFunc(slices.Clone(p.units), func(u *unit) bool { return u == main })
	taken := newLayout(runtime.GOOS)
	built := textSet{}
	for i, u := range slices.Concat([]*unit{main}, others) {
		name := taken.plainName(p.stagedName(u, i), p.Syntax)
		program.hasRenamedC = program.hasRenamedC || p.Syntax == C && name != u.name
		if err := taken.add(name); err != nil { // it may not be the name that checkTexts saw
			return nil, err
		}
		staged := program.add(name, u)
		if u == main || built.isNew(u) && p.isBuiltWith(u, main) {
			program.Sources = append(program.Sources, staged)
			built.add(u)
		}
		program.Legacy = max(program.Legacy, u.legacy)
		program.Plain = append(program.Plain, u.plain...)
		program.Plain = append(program.Plain, '\n')
	}
	program.Main = program.Sources[0]
	if err := p.finish(program, main, taken); err != nil {
		return nil, err
	}
	return program, nil
}

// finish does what only some languages need, and makes the last check.
func (p *project) finish(program *Program, main *unit, taken layout) error {
	var err error
	switch p.Syntax {
	case C:
		err = p.addSpellings(program, taken)
	case Java:
		program.Class = main.java.startingClass()
		err = checkJavaNames(p.units)
	}
	if err != nil {
		return err
	}
	return checkCommand(program)
}

func (program *Program) add(name string, u *unit) (staged string) {
	staged = Folder + name
	program.Files = append(program.Files, File{Name: staged, Data: u.text})
	program.Names[staged] = u.name
	return staged
}

// stagedName returns a file's name inside Folder. The main file has the index 0.
func (p *project) stagedName(u *unit, index int) string {
	switch {
	case p.Syntax == Java:
		return u.java.stagedName(index)
	case index == 0 && p.Syntax != C:
		return p.withKnownEnding(u.name)
	}
	return u.name
}

func (p *project) isBuiltWith(u, main *unit) bool {
	included := p.Syntax == C && p.isUsed(u)
	if !p.builds(u.name) || included {
		return false
	}
	isRival := u.isProgram() && !slices.Contains(u.users, main)
	return !isRival
}

// withKnownEnding respells a name for tools, such as Node, that refuse "MAZE.JS" or "maze.txt".
func (p *project) withKnownEnding(name string) string {
	known := name + p.Extensions[0]
	if slices.Contains(p.Extensions, extensionOf(name)) {
		known = strings.TrimSuffix(name, path.Ext(name)) + extensionOf(name)
	}
	if slices.ContainsFunc(p.units, func(u *unit) bool { return u.name == known }) {
		return name
	}
	return known
}

// addSpellings copies a header under the letter case that an #include gives it, as Windows would allow.
func (p *project) addSpellings(program *Program, taken layout) error {
	copies := 0
	size := 0
	for _, user := range p.units {
		for _, use := range user.uses {
			folder, _ := path.Split(use.used.name)
			for _, spelling := range use.spellings {
				name := taken.plainName(folder+spelling, C)
				if program.Names[Folder+name] != "" {
					continue
				}
				copies++
				size += len(use.used.text)
				if copies > maxCopies || size > maxCopyBytes {
					return tooManySpellings.Int("count", maxCopies).Int("mib", maxCopyBytes>>20).
						Err(message.BadSubmission)
				}
				if err := taken.addSpelling(name, taken.plainName(use.used.name, C)); err != nil {
					return err
				}
				program.add(name, use.used)
			}
		}
	}
	return nil
}
