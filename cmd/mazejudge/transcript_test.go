package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmdtest"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

// scrubs hide what differs between machines and between runs.
var scrubs = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`at most [\d.]+ m?s and \d+ MiB`), "at most TIME and MEMORY"},
	{regexp.MustCompile(`isolation: \w+`), "isolation: LEVEL"},
	{regexp.MustCompile(`(?m)^/\S*/small `), "ROOT/small "},
	{regexp.MustCompile(`\S*mazejudge-test-\d+`), "SCRATCH"},
	{regexp.MustCompile(`\d+ fresh mazes? \(\d+ a second\)`), "N fresh mazes"},
	{regexp.MustCompile(`\b\d+%`), "N%"},
	{regexp.MustCompile(`LEVEL\) +`), "LEVEL) "},
	{regexp.MustCompile(`(?m)^([#$])`), " $1"}, // which cmdtest would take for its own
	{regexp.MustCompile(`\x{feff}|\r`), ""},
}

func scrubbed(command cmdtest.CommandFunc) cmdtest.CommandFunc {
	return func(args []string, input string) ([]byte, error) {
		output, err := command(args, input)
		for _, scrub := range scrubs {
			output = scrub.pattern.ReplaceAll(output, []byte(scrub.replacement))
		}
		return output, err
	}
}

func TestTranscripts(t *testing.T) {
	need(t, "gcc")
	folder := filepath.Join(repository, "testdata/transcripts")
	if files, _ := filepath.Glob(filepath.Join(folder, "*.ct")); len(files) < 5 {
		t.Fatalf("only %d transcripts in %s", len(files), folder)
	}
	suite, err := cmdtest.Read(folder)
	must(t, err)
	suite.DisableLogging = true
	suite.Setup = func(root string) error {
		return errors.Join(os.CopyFS(filepath.Join(root, "small"), os.DirFS(filepath.Join(repository, "testdata/small"))),
			os.CopyFS(root, os.DirFS(filepath.Join(repository, "submissions/maze"))),
			os.CopyFS(root, os.DirFS(filepath.Join(repository, "testdata/classes"))))
	}
	program := scrubbed(cmdtest.Program(binary))
	suite.Commands["mazejudge"] = func(args []string, input string) ([]byte, error) {
		output, err := program(args, input)
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran { // or a missing binary would pass for exit 2
			t.Fatal(err)
		}
		return output, err
	}
	suite.Commands["cat"] = scrubbed(func(args []string, _ string) ([]byte, error) { return os.ReadFile(args[0]) })
	suite.Commands["cp"] = func(args []string, _ string) ([]byte, error) {
		data, err := os.ReadFile(args[0])
		return nil, errors.Join(err, os.MkdirAll(filepath.Dir(args[1]), 0o755), os.WriteFile(args[1], data, 0o644))
	}
	// lines FILE WORD... writes a line for each word, with spaces for its underscores.
	suite.Commands["lines"] = func(args []string, _ string) ([]byte, error) {
		text := strings.ReplaceAll(strings.Join(args[1:], "\n"), "_", " ") + "\n"
		return nil, errors.Join(os.MkdirAll(filepath.Dir(args[0]), 0o755), os.WriteFile(args[0], []byte(text), 0o644))
	}
	suite.Commands["download"] = download
	suite.Run(t, *update)
}

// download NAME makes NAME.zip from NAME.txt, whose lines are "entry | file to copy" or "entry | = text".
func download(args []string, _ string) ([]byte, error) {
	manifest, err := os.ReadFile(args[0] + ".txt")
	var pairs []string
	for line := range strings.Lines(string(manifest)) {
		name, source, _ := strings.Cut(strings.TrimSpace(line), " | ")
		content, isText := strings.CutPrefix(source, "= ")
		if !isText {
			data, readErr := os.ReadFile(source)
			content, err = string(data), errors.Join(err, readErr)
		}
		pairs = append(pairs, name, content)
	}
	return nil, errors.Join(err, os.WriteFile(args[0]+".zip", []byte(zipOf(pairs...)), 0o644))
}
