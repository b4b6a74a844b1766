package source

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/mazejudge/judge/message"
)

var longClass = message.Define("source.long-class",
	"in {name} the name of the class, with its package, is over the limit of {bytes} bytes or {depth} dots; shorten it")

// javaFile is what must be known of a file to name it and to start it.
type javaFile struct {
	packagePrefix string // such as "a.b."
	publicType    string
	types         []string
	firstMain     string // the binary name, such as Outer$Inner, of the first type that has a main method
	publicHasMain bool
}

// name is that of the public class, as javac demands of a file.
func (f javaFile) name() string {
	return cmp.Or(f.publicType, f.firstMain, cmp.Or(f.types...), "Main")
}

// stagedName gives each file a folder of its own, since two may hold classes of one name.
func (f javaFile) stagedName(index int) string {
	const longestName = 200
	return fmt.Sprintf("%d/%s.java", index, cut(f.name(), longestName))
}

func (f javaFile) startingClass() string {
	if f.publicHasMain {
		return f.packagePrefix + f.publicType
	}
	return f.packagePrefix + cmp.Or(f.firstMain, f.name())
}

// checkJavaNames bounds what becomes an argument of java, and a path among the built files.
func checkJavaNames(units []*unit) error {
	for _, u := range units {
		class := u.java.startingClass()
		if len(class) > maxNameBytes || strings.Count(class, ".") > maxDepth {
			return longClass.Text("name", u.name).Int("bytes", maxNameBytes).Int("depth", maxDepth).
				Err(message.BadSubmission)
		}
	}
	return nil
}

// javaEscape takes a pair of backslashes too, since the second begins no escape.
var javaEscape = lazily(`\\\\|\\u+[[:xdigit:]]{4}`)

// javaCode returns a file's code as javac sees it. An escape such as \u0061 may spell a keyword, or end a comment.
func javaCode(u *unit) []byte {
	code := u.code
	if bytes.Contains(u.text, []byte(`\u`)) {
		text := javaEscape().ReplaceAllFunc(u.text, unescapeJava)
		code = without(text, dialects[Java].classify(text), func(c class) bool { return c != inCode })
	}
	return bytes.Map(dropIgnorable, code)
}

func unescapeJava(escape []byte) []byte {
	number, err := strconv.ParseUint(strings.TrimLeft(string(escape), `\u`), 16, 16)
	switch {
	case err != nil:
		return escape
	case number == '\r':
		return []byte("\n")
	}
	return utf8.AppendRune(nil, rune(number))
}

// dropIgnorable leaves out the characters that javac passes over inside a word.
func dropIgnorable(r rune) rune {
	if unicode.Is(unicode.Cf, r) || unicode.IsControl(r) && !strings.ContainsRune("\t\n\f", r) {
		return -1
	}
	return r
}

// A javaScanner sees each token once. A regular expression would look ahead from every "package".
type javaScanner struct {
	file             javaFile
	last, beforeLast string

	openTypes  []string // the types whose braces are open, up to the first brace that is no type's
	openBlocks int      // the open braces from that one on

	// What has been seen since the last brace or semicolon.
	declared    string
	isPublic    bool
	inPackage   bool
	packageName []byte
}

func scanJava(code []byte) javaFile {
	var s javaScanner
	for token := range javaTokens(string(code)) {
		s.take(token)
		s.beforeLast = s.last
		s.last = token
	}
	return s.file
}

func (s *javaScanner) take(token string) {
	switch {
	case token == "{":
		s.open()
	case token == "}":
		s.close()
	case token == ";":
		if s.inPackage {
			s.file.packagePrefix = string(s.packageName) + "."
		}
		s.endStatement()
	case s.inPackage && (token == "." || isJavaWord(token)):
		s.packageName = append(s.packageName, token...)
	case s.inPackage:
		s.endStatement() // it is no declaration after all
	case token == "package":
		s.inPackage = true
	case token == "public":
		s.isPublic = true
	case isJavaWord(token) && s.followsTypeKeyword():
		s.declare(token)
	case token == "(" && s.last == "main" && s.beforeLast == "void":
		s.noteMain()
	}
}

var typeKeywords = []string{"class", "interface", "enum", "record"}

func (s *javaScanner) followsTypeKeyword() bool {
	return slices.Contains(typeKeywords, s.last) && s.beforeLast != "." // not Maze.class
}

func (s *javaScanner) open() {
	if s.declared == "" || s.openBlocks > 0 {
		s.openBlocks++
	} else {
		s.openTypes = append(s.openTypes, s.declared)
	}
	s.endStatement()
}

func (s *javaScanner) close() {
	switch {
	case s.openBlocks > 0:
		s.openBlocks--
	case len(s.openTypes) > 0:
		s.openTypes = s.openTypes[:len(s.openTypes)-1]
	}
}

func (s *javaScanner) endStatement() {
	s.declared = ""
	s.isPublic = false
	s.inPackage = false
	s.packageName = nil
}

func (s *javaScanner) declare(name string) {
	s.declared = name
	s.file.types = append(s.file.types, name)
	isOutermost := len(s.openTypes) == 0 && s.openBlocks == 0
	if s.isPublic && isOutermost && s.file.publicType == "" {
		s.file.publicType = name
	}
}

func (s *javaScanner) noteMain() {
	if s.openBlocks > 0 { // a local class cannot be started
		return
	}
	if s.file.firstMain == "" {
		s.file.firstMain = strings.Join(s.openTypes, "$")
	}
	// No class file can have a longer name, and comparing one would cost its length for every main.
	if len(s.openTypes) == 1 && len(s.file.publicType) <= maxNameBytes && s.openTypes[0] == s.file.publicType {
		s.file.publicHasMain = true
	}
}

// javaTokens yields each word, and each other character that is not a space.
func javaTokens(code string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for code != "" {
			first, size := utf8.DecodeRuneInString(code)
			if isJavaLetter(first) {
				size = len(code) - len(strings.TrimLeftFunc(code, isJavaLetter))
			}
			if !unicode.IsSpace(first) && !yield(code[:size]) {
				return
			}
			code = code[size:]
		}
	}
}

func isJavaWord(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return isJavaLetter(first)
}

func isJavaLetter(r rune) bool {
	// Pc has "_", and Sc has "$". Each half of a letter that takes two escapes has become RuneError.
	return r == utf8.RuneError || unicode.In(r, unicode.L, unicode.Nd, unicode.Nl, unicode.M, unicode.Pc, unicode.Sc)
}
