package source

import (
	"slices"
	"strings"
)

// This file takes out of a student's source what would stand in the driver's way. Every line keeps its number.

func (w *work) ownPatches(it *piece) []patch {
	switch w.kind.Syntax {
	case C:
		return append(it.withoutCMain(), w.withoutRepeats(it)...)
	case Go:
		return w.goPatches(it)
	case Java:
		return append(w.javaPatches(it), w.withoutJavaMain(it)...)
	case Rust:
		return w.rustPatches(it)
	case PHP:
		return slices.Concat(w.newScript(it).withoutIdle(), w.withoutRepeats(it), w.withoutPHPMain(it))
	case Python, JavaScript:
		return w.newScript(it).withoutIdle()
	}
	return it.renamingMain("mazejudge_main")
}

func (w *work) driverPatches(it *piece) (patches []patch) {
	if w.kind.Syntax == Java {
		return w.intoStudentsPackage(it)
	}
	for i := range it.tokens {
		// PHP looks for "./a.php" in the working folder, and for "a.php" beside the script too.
		isFromHere := w.kind.Syntax == PHP && strings.HasPrefix(it.unquoted(i), "./") && len(it.filesNamedAt(i)) > 0
		if isFromHere {
			patches = append(patches, it.replacing(i, strings.Replace(it.at(i), "./", "", 1)))
		}
	}
	return patches
}

// mains returns the tokens that name a main function where it is defined or declared.
func (o *outline) mains() (found []int) {
	for i := range o.tokens {
		isOuter := o.depth[i] == 0 || !o.isBalanced
		if isOuter && o.is(i, "main", "_tmain") && o.is(i+1, "(") && !o.is(i-1, "::", ".", "->", ")") {
			found = append(found, i)
		}
	}
	return found
}

func (o *outline) renamingMain(name string) (patches []patch) {
	for _, i := range o.mains() {
		patches = append(patches, o.replacing(i, name))
	}
	return patches
}

// withoutCMain takes the whole function out, since it may use what exists only on the student's machine.
func (o *outline) withoutCMain() (patches []patch) {
	for _, name := range o.mains() {
		body := o.bodyOf(name)
		if body == 0 || !o.isBalanced {
			patches = append(patches, o.replacing(name, "mazejudge_main"))
			continue
		}
		patches = append(patches, o.blanking(span{o.typeBefore(name), o.next(body)})...)
	}
	return patches
}

// typeBefore returns where a function's head begins. A word on an earlier line may be a macro that stands alone.
func (o *outline) typeBefore(name int) int {
	for from := name; ; from-- {
		isOnItsLine := from == name || !o.beginsLine(from)
		isOfTheType := o.isWord(from-1) && isOnItsLine || o.is(from-1, "::", "int", "signed", "static", "extern")
		if !isOfTheType {
			return from
		}
	}
}

// emptyingMain is for a language in which a main may stay, but may use what exists only on the student's machine.
func (o *outline) emptyingMain(keyword string) (patches []patch) {
	for i := range o.tokens {
		if o.isBalanced && o.is(i, "main") && o.is(i-1, keyword) && o.bodyOf(i) > 0 && !o.is(o.next(i+1), "->") {
			patches = append(patches, o.blanking(span{o.bodyOf(i) + 1, o.partner[o.bodyOf(i)]})...)
		}
	}
	return patches
}

// sharesScope reports whether a student's file becomes part of the driver's text, or as good as that.
func (w *work) sharesScope(it *piece) bool {
	isLoaded := w.wants(it) || it == w.lead && len(w.wanted) > 0 && !slices.ContainsFunc(w.own, w.wants)
	switch w.kind.Syntax {
	case C:
		return isLoaded
	case Rust:
		return isLoaded && w.mentions["include"].Line > 0
	}
	return true
}

// withoutRepeats takes out what was copied from the driver's main file, and would be defined twice.
func (w *work) withoutRepeats(it *piece) (patches []patch) {
	main := w.main()
	inDriver := map[string]bool{}
	for _, s := range main.declarations() {
		inDriver[strings.Join(main.words(s), " ")] = true
	}
	isShared := w.sharesScope(it)
	for _, s := range it.declarations() {
		if !it.isBalanced || !inDriver[strings.Join(it.words(s), " ")] {
			continue
		}
		body := it.find(s, "{")
		isFunction := it.is(s.to-1, "}") && body < s.to
		switch {
		case w.kind.Syntax == C && isFunction && it.is(body-1, ")") && (isShared || it.isLinked(span{s.from, body})):
			patches = append(patches, it.replacing(body, ";"))
			patches = append(patches, it.blanking(span{body, s.to})...)
		case w.kind.Syntax == Rust && isShared && it.find(s, "use") == s.to,
			w.kind.Syntax == PHP && it.is(s.from, "function", "class", "final"):
			patches = append(patches, it.blanking(s)...)
		}
	}
	return patches
}

// isLinked reports whether a function of C is one for all files, and may be declared without its body.
func (o *outline) isLinked(head span) bool {
	name := o.find(head, "(") - 1
	return !o.has(head, "static", "inline", "template", "constexpr") && !o.is(name-1, "::")
}

// withoutPHPMain is for a driver that has a function of that name too.
func (w *work) withoutPHPMain(it *piece) []patch {
	driver := w.main()
	if !slices.ContainsFunc(driver.mains(), func(i int) bool { return driver.is(i-1, "function") }) {
		return nil
	}
	return it.renamingMain("mazejudge_main")
}
