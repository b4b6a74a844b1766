// Package author makes problems, adds cases to them, and audits how strong the cases are.
package author

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge"
)

// refuse is an error that the author can mend.
func refuse(format string, args ...any) error {
	return &judge.InputError{Err: fmt.Errorf(format, args...)}
}

// Settings returns the text of a problem's problem.toml, without a byte-order mark.
func Settings(files fs.FS) (string, error) {
	data, err := fs.ReadFile(files, "problem.toml")
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text, err
}

// New copies a problem into a folder, with a secret seed and its graded groups hidden. A failure leaves nothing.
func New(folder string, from *judge.Problem, files fs.FS) (err error) {
	entries, readErr := os.ReadDir(folder)
	if len(entries) > 0 || readErr != nil && !errors.Is(readErr, fs.ErrNotExist) {
		return refuse("%s already exists; name a new or an empty folder", folder)
	}
	if err := from.Validate(); err != nil {
		return err
	}
	settings, err := Settings(files)
	if err != nil {
		return err
	}
	defer func() {
		for _, name := range []string{"cases", "statement.md", "problem.toml"} {
			if err != nil {
				_ = os.RemoveAll(filepath.Join(folder, name))
			}
		}
		if err != nil && readErr != nil {
			_ = os.Remove(folder)
		}
	}()
	for _, c := range from.Cases() {
		if c.Recipe == nil {
			if err := writeCase(filepath.Join(folder, "cases"), from, c); err != nil {
				return err
			}
		}
	}
	secret := make([]byte, 16)
	_, _ = rand.Read(secret) // it never fails
	seed := fmt.Sprintf("%x", secret)
	if err := errors.Join(disk.Write(filepath.Join(folder, "statement.md"), []byte(from.Statement)),
		disk.Write(filepath.Join(folder, "problem.toml"), []byte(makeSecret(settings, from, seed)))); err != nil {
		return err
	}
	if made, err := judge.Load(os.DirFS(folder), folder); err != nil || !isSecret(made, seed) {
		return refuse("%s/problem.toml cannot be edited line by line; write each of its groups under [[group]], and its seed on one line", from.Name)
	}
	return nil
}

var (
	groupHeader = regexp.MustCompile(`^\s*\[\[\s*group\s*\]\]`)
	anyHeader   = regexp.MustCompile(`^\s*\[\[?\s*[\w.]+\s*\]`)
	keyLine     = regexp.MustCompile(`^\s*(\w+)\s*=`)
)

// makeSecret edits the text of problem.toml, so that its comments stay.
func makeSecret(settings string, p *judge.Problem, seed string) string {
	var edited strings.Builder
	group, atTop, hiding := -1, true, false
	for line := range strings.Lines(strings.TrimRight(settings, "\r\n") + "\n") {
		if anyHeader.MatchString(line) {
			if atTop, hiding = false, groupHeader.MatchString(line); hiding {
				group++
				hiding = group < len(p.Groups) && p.Groups[group].Points > 0
			}
		}
		key := ""
		if match := keyLine.FindStringSubmatch(line); match != nil {
			key = match[1]
		}
		if atTop && key == "seed" || hiding && key == "hidden" {
			continue
		}
		edited.WriteString(line)
		switch {
		case atTop && key == "format_version":
			fmt.Fprintf(&edited, "seed = %q # secret: the generated cases follow from it\n", seed)
		case hiding && key == "points":
			edited.WriteString("hidden = true # students see only verdicts\n")
		}
	}
	return edited.String()
}

func isSecret(p *judge.Problem, seed string) bool {
	for _, group := range p.Groups {
		if group.Points > 0 && !group.Hidden {
			return false
		}
	}
	return p.Seed == seed
}
