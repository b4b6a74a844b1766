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
	{regexp.MustCompile(`最长用时 [\d.]+ m?s，最大内存 \d+ MiB`), "最长用时 TIME，最大内存 MEMORY"},
	{regexp.MustCompile(`(isolation: |隔离：)\w+`), "${1}LEVEL"},
	{regexp.MustCompile(`(?m)^/\S*/small `), "ROOT/small "},
	{regexp.MustCompile(`\S*mazejudge-test-\d+`), "SCRATCH"},
	{regexp.MustCompile(`\d+ fresh mazes? \(\d+ a second\)`), "N fresh mazes"},
	{regexp.MustCompile(`(  |uses )\d+%`), "${1}N%"},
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
	files, _ := filepath.Glob(filepath.Join(folder, "*.ct"))
	if len(files) < 5 {
		t.Fatalf("only %d transcripts in %s", len(files), folder)
	}
	suite, err := cmdtest.Read(folder)
	must(t, err)
	suite.DisableLogging = true
	suite.Setup = setUpTranscript
	suite.Commands["mazejudge"] = scrubbed(runBinary(t))
	suite.Commands["cat"] = scrubbed(printFile)
	suite.Commands["cp"] = copyOneFile
	suite.Commands["lines"] = writeLines
	suite.Commands["download"] = download
	suite.Run(t, *update)
}

func setUpTranscript(root string) error {
	return errors.Join(
		copyFromRepository("testdata/small", filepath.Join(root, "small")),
		copyFromRepository("submissions/maze", root),
		copyFromRepository("testdata/classes", root),
	)
}

func runBinary(t *testing.T) cmdtest.CommandFunc {
	program := cmdtest.Program(binary)
	return func(args []string, input string) ([]byte, error) {
		output, err := program(args, input)
		_, ran := errors.AsType[*exec.ExitError](err)
		if err != nil && !ran { // or a missing binary would pass for exit 2
			t.Fatal(err)
		}
		return output, err
	}
}

// printFile is "cat FILE".
func printFile(args []string, _ string) ([]byte, error) { return os.ReadFile(args[0]) }

// copyOneFile is "cp FROM TO".
func copyOneFile(args []string, _ string) ([]byte, error) {
	data, err := os.ReadFile(args[0])
	if err != nil {
		return nil, err
	}
	return nil, writeWithFolders(args[1], string(data))
}

// writeLines is "lines FILE WORD...". It writes a line for each word, with spaces for its underscores.
func writeLines(args []string, _ string) ([]byte, error) {
	text := strings.Join(args[1:], "\n") + "\n"
	return nil, writeWithFolders(args[0], strings.ReplaceAll(text, "_", " "))
}

// download NAME makes NAME.zip from NAME.txt, whose lines are "entry | file to copy" or "entry | = text".
func download(args []string, _ string) ([]byte, error) {
	manifest, err := os.ReadFile(args[0] + ".txt")
	if err != nil {
		return nil, err
	}
	var pairs []string
	for line := range strings.Lines(string(manifest)) {
		name, source, _ := strings.Cut(strings.TrimSpace(line), " | ")
		content, isText := strings.CutPrefix(source, "= ")
		if !isText {
			data, err := os.ReadFile(source)
			if err != nil {
				return nil, err
			}
			content = string(data)
		}
		pairs = append(pairs, name, content)
	}
	return nil, writeWithFolders(args[0]+".zip", zipOf(pairs...))
}
