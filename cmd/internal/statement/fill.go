package statement

import (
	"io/fs"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A filler writes what one placeholder stands for.
type filler func(*page, *judge.Problem) error

type fillers map[string]filler

func usualFillers(files fs.FS) fillers {
	examples := func(to *page, p *judge.Problem) error { return writeExamples(to, p, files) }
	return fillers{"input": writeInput, "output": writeOutput, "examples": examples, "limits": writeLimits}
}

// Fill returns the statement as students read it, in its own language. One with no placeholder is returned
// byte for byte. The error is that of a case which the text needs, and which is no valid input.
func Fill(p *judge.Problem, files fs.FS) (string, error) {
	return usualFillers(files).fill(p, p.Statement)
}

// FillForContest is [Fill] for a judge that states time and memory itself, and gives no points.
func FillForContest(p *judge.Problem, files fs.FS) (string, error) {
	contest := usualFillers(files)
	contest["limits"] = writeContestLimits
	return contest.fill(p, p.Statement)
}

var wholeLinePlaceholder = lazily(`^\{\{\s*(\pL[\pL\pN_ -]*?)\s*\}\}$`)

// placeholder returns the name in a line that is nothing but a placeholder, known or not.
func (l line) placeholder() string {
	found := wholeLinePlaceholder().FindStringSubmatch(strings.TrimSpace(l.text))
	if found == nil || l.isCodeAt(strings.Index(l.text, "{")) {
		return ""
	}
	return strings.ToLower(found[1])
}

// mostPlaceholders leaves room for a statement in several languages.
const mostPlaceholders = 40

var tooMany = message.Define("statement.too-many-placeholders",
	"a statement may have {most} placeholders; remove some")

func (f fillers) fill(p *judge.Problem, statement string) (string, error) {
	lines := parse(statement).lines
	own := LocaleOf(p)
	texts := map[string]string{}
	var filled []string
	count := 0
	for i, l := range lines {
		name := l.placeholder()
		if f[name] == nil {
			filled = append(filled, l.text)
			continue
		}
		count++
		if count > mostPlaceholders {
			return "", atLine.Int("line", i+1).Part("fault", tooMany.Int("most", mostPlaceholders)).Err(message.BadInput)
		}
		if texts[name] == "" {
			written := page{locale: own}
			if err := f[name](&written, p); err != nil {
				return "", err
			}
			texts[name] = written.String()
		}
		if i > 0 && strings.TrimSpace(filled[len(filled)-1]) != "" {
			filled = append(filled, "")
		}
		filled = append(filled, texts[name])
		if i+1 == len(lines) || !lines[i+1].isBlank() {
			filled = append(filled, "")
		}
	}
	if len(texts) == 0 {
		return statement, nil
	}
	return strings.Join(filled, "\n"), nil
}
