package habits

import (
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/lexer"
	"example.com/mazejudge/judge/message"
)

// Find returns what a program in C or C++ takes from Windows, or nil if it takes nothing.
func Find(program *source.Program, isCPlusPlus bool) *Set {
	f := &finder{program: program, byBase: map[string][]*file{}, own: map[string]likelihood{}}
	if !isCPlusPlus { // C still links it
		f.own["gets"] = certainly
	}
	var files []*file
	for _, staged := range program.Files {
		it := newFile(staged)
		files = append(files, it)
		base := strings.ToLower(path.Base(program.Names[staged.Name]))
		f.byBase[base] = append(f.byBase[base], it)
	}
	for _, it := range files {
		if slices.Contains(program.Sources, it.staged) {
			f.reach(it, certainly)
		}
	}
	files = slices.DeleteFunc(files, func(it *file) bool { return it.reached == never })
	for _, it := range files {
		f.noteOwnNames(it)
	}
	for _, it := range files {
		f.scan(it)
	}
	if f.count() == 0 && f.main == nil {
		return nil
	}
	f.sure.main = f.main
	f.sure.defined = f.defined
	f.hasWideFormat = f.hasI64 && slices.Contains(f.names, "__int64")
	f.sure.hasWideFormat = f.hasI64 && slices.Contains(f.sure.names, "__int64")
	return &f.Set
}

type finder struct {
	Set
	program *source.Program
	byBase  map[string][]*file    // by the name in lower case, without its folders
	own     map[string]likelihood // whether the program defines a name for itself
	hasI64  bool
}

// reach marks a file, and those that it includes, as compiled.
func (f *finder) reach(it *file, how likelihood) {
	if it.reached >= how {
		return
	}
	it.reached = how
	for i := range it.tokens {
		name := it.includeAt(i)
		if name == "" {
			continue
		}
		for _, included := range f.byBase[strings.ToLower(path.Base(name))] {
			f.reach(included, min(how, it.likelihoods[i]))
		}
	}
}

func (f *finder) noteOwnNames(it *file) {
	for i, t := range it.tokens {
		known, isKnown := names[t.Text]
		if !isKnown || t.Text == "_tmain" {
			continue
		}
		how := min(it.reached, it.likelihoods[i], it.definesAt(i, known.kind))
		f.own[t.Text] = max(f.own[t.Text], how)
		if how == certainly {
			f.defined = with(f.defined, t.Text)
		}
	}
}

func (f *finder) scan(it *file) {
	for i, t := range it.tokens {
		_, isName := names[t.Text]
		switch {
		case t.Text == "#":
			f.scanInclude(it, i)
		case t.Kind == lexer.Quoted:
			f.hasI64 = f.hasI64 || strings.Contains(t.Text, "I64")
		case isName && f.own[t.Text] != certainly && !it.isMemberAt(i):
			f.scanName(it, i)
		}
		if it.isVoidMainAt(i) && it.isCertainAt(i) {
			f.main = &voidMain{staged: it.staged, hasParameters: it.hasParametersAt(i)}
			f.note(it, i, "void main", VoidMain)
		}
	}
}

func (f *finder) scanInclude(it *file, at int) {
	spelling := it.includeAt(at)
	lower := strings.ToLower(spelling)
	known, isKnown := headers[lower]
	if !isKnown || len(f.byBase[lower]) > 0 {
		return
	}
	const mostSpellings = 40 // each is a file to stage
	if len(f.headers) >= mostSpellings {
		return
	}
	f.headers = with(f.headers, spelling)
	if it.isCertainAt(at) {
		f.sure.headers = with(f.sure.headers, spelling)
	}
	f.note(it, at, lower, known.cure(spelling))
}

func (f *finder) scanName(it *file, at int) {
	text := it.text(at)
	if text == "fflush" && it.text(at+2) != "stdin" {
		return
	}
	f.names = with(f.names, text)
	if f.own[text] != never || !it.isCertainAt(at) {
		return
	}
	f.sure.names = with(f.sure.names, text)
	stem, isSecure := strings.CutSuffix(text, "_s")
	switch {
	case text == "system":
		f.scanCommand(it, at)
	case text == "fflush": // it is undefined, and not Windows' own
	case names[text].instead != "":
		f.note(it, at, text, useInstead.Text("name", text).Text("instead", names[text].instead))
	case text == "_tmain":
		f.note(it, at, text, renameMain)
	case isSecure && !strings.HasPrefix(stem, "_"):
		f.note(it, at, text, SecureFunction.Text("name", stem))
	default:
		f.note(it, at, text, windowsName.Text("name", text))
	}
}

func (f *finder) scanCommand(it *file, at int) {
	isInCommand := func(r rune) bool { return r >= 'a' && r <= 'z' }
	words := strings.FieldsFunc(strings.ToLower(it.text(at+2)), func(r rune) bool { return !isInCommand(r) })
	isLiteral := strings.HasPrefix(it.text(at+2), `"`)
	if isLiteral && len(words) > 0 && slices.Contains(consoleCommands, words[0]) {
		call := `system("` + words[0] + `")`
		f.note(it, at, call, removeCall.Text("call", call))
	}
}

func (f *finder) note(it *file, at int, text string, cure message.Message) {
	isNew := !slices.ContainsFunc(f.certain, func(u use) bool { return u.text == text })
	if isNew && it.isCertainAt(at) && f.program.IsOwn(it.staged) {
		f.certain = append(f.certain, use{text: text, file: f.program.Names[it.staged], line: it.tokens[at].Line, cure: cure})
	}
}

func with(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
