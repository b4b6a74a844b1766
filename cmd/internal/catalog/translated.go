package catalog

import (
	"cmp"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing/fstest"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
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
	translated := *p
	translated.Files = withStatement(p.builtIn, statement)
	loaded, err := judge.Load(translated.Files, p.Name)
	if err != nil {
		panic(err) // the files are built in, and a test loads them
	}
	translated.Problem = loaded
	return &translated
}

var titleLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^title = .*$`) })

// withStatement returns a built-in problem's files, with another statement and the title that heads it.
func withStatement(name, statement string) fs.FS {
	original, _ := problems.Open(name)
	files := fstest.MapFS{}
	_ = fs.WalkDir(original, ".", func(file string, entry fs.DirEntry, _ error) error { // what is built in can be read
		if !entry.IsDir() {
			data, _ := fs.ReadFile(original, file)
			files[file] = &fstest.MapFile{Data: data, Mode: 0o444}
		}
		return nil
	})
	title := strconv.Quote(titleOf(statement))
	settings := files["problem.toml"]
	settings.Data = titleLine().ReplaceAllLiteral(settings.Data, []byte("title = "+title))
	files["statement.md"].Data = []byte(statement)
	return files
}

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
