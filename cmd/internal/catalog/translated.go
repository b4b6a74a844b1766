package catalog

import (
	"cmp"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

// In returns a built-in problem with its title and its statement in a reader's language, and any other as it is.
//
// Use it to show, copy or export a problem. Do not grade with it: the cases and the
// keys of their runs are the same, but a grading folder also holds the title and the digest.
func (p *Problem) In(l locale.Locale) *Problem {
	statement := l.Statement(p.builtIn)
	if statement == "" {
		return p
	}
	settings, _ := fs.ReadFile(p.Files, "problem.toml") // what is built in can be read
	title := []byte("title = " + strconv.Quote(titleOf(statement)))
	translated, err := p.With(map[string][]byte{
		"problem.toml": titleLine().ReplaceAllLiteral(settings, title),
		"statement.md": []byte(statement),
	})
	if err != nil {
		panic(err) // the files are built in, and a test loads them
	}
	translated.builtIn = p.builtIn
	return translated
}

var titleLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^title = .*$`) })

func titleOf(statement string) string {
	heading, _, _ := strings.Cut(statement, "\n")
	return strings.TrimSpace(strings.TrimPrefix(heading, "#"))
}

// TitleIn returns a built-in problem's title in a reader's language, and any other's as it is.
func TitleIn(l locale.Locale, label message.Message, name, title string) string {
	if label.ID() != builtInLabel.ID() {
		return title
	}
	return cmp.Or(titleOf(l.Statement(name)), title)
}
