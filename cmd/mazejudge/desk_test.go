package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// A desk is a folder in which commands are run. It holds the problem "small".
type desk struct {
	*testing.T
	folder string
	env    []string
	// prepare, if set, changes each command before it starts.
	prepare func(*exec.Cmd)
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	folder, err := os.MkdirTemp(scratch, "desk-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	must(t, os.Chmod(folder, 0o777))
	must(t, copyFromRepository("testdata/small", filepath.Join(folder, "small")))
	return &desk{T: t, folder: folder}
}

func copyFromRepository(folder, into string) error {
	return os.CopyFS(into, os.DirFS(filepath.Join(repository, folder)))
}

func writeWithFolders(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, []byte(text), 0o644)
}

func (d *desk) path(name string) string { return filepath.Join(d.folder, name) }

// write returns the name, so that it can stand among a command's arguments.
func (d *desk) write(name, text string) string {
	d.Helper()
	must(d.T, writeWithFolders(d.path(name), text))
	return name
}

func (d *desk) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(d.path(name))
	must(d.T, err)
	return string(data)
}

func (d *desk) edit(name string, pairs ...string) {
	d.Helper()
	d.write(name, changed(d.T, d.read(name), pairs...))
}

// changed makes replacements that must each apply.
func changed(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("%q is not in the text", pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// example returns a file under submissions/.
func example(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(repository, "submissions", name))
	must(t, err)
	return string(data)
}

// zipOf takes names and contents in turn. A content that begins with "-> " makes a link.
func zipOf(pairs ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for pair := range slices.Chunk(pairs, 2) {
		header := &zip.FileHeader{Name: pair[0], Method: zip.Deflate}
		content, isLink := strings.CutPrefix(pair[1], "-> ")
		if isLink {
			header.SetMode(os.ModeSymlink | 0o777)
		}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			panic(err)
		}
		_, _ = entry.Write([]byte(content)) // only a folder's entry refuses
	}
	_ = archive.Close()
	return data.String()
}

func (d *desk) command(args ...string) *exec.Cmd {
	command := exec.Command(binary, args...)
	command.Dir = d.folder
	command.Env = append(os.Environ(), d.env...)
	if d.prepare != nil {
		d.prepare(command)
	}
	return command
}

type outcome struct {
	stdout, stderr string
	code           int
}

func (d *desk) run(args ...string) outcome {
	d.Helper()
	var stdout, stderr strings.Builder
	command := d.command(args...)
	command.Stdout = &stdout
	command.Stderr = &stderr
	err := command.Run()
	if command.ProcessState == nil {
		d.Fatal(err)
	}
	return outcome{stdout: stdout.String(), stderr: stderr.String(), code: command.ProcessState.ExitCode()}
}

// expect runs a command, and checks its exit code and that it says something.
func (d *desk) expect(code int, says string, args ...string) outcome {
	d.Helper()
	got := d.run(args...)
	if got.code != code || !strings.Contains(squeeze(got.stdout+got.stderr), says) {
		d.Fatalf("mazejudge %s: want exit %d and %q, got exit %d and\n%.3000s%s",
			strings.Join(args, " "), code, says, got.code, got.stdout, got.stderr)
	}
	return got
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// judge is run --json.
func (d *desk) judge(args ...string) *judge.Report {
	d.Helper()
	got := d.run(append([]string{"run", "--json"}, args...)...)
	report := &judge.Report{}
	err := json.Unmarshal([]byte(got.stdout), report)
	wantCode := 1
	if report.Verdict == judge.Accepted {
		wantCode = 0
	}
	if err != nil || got.code != wantCode {
		d.Fatalf("run %v: exit %d, %v\n%.2000s%s", args, got.code, err, got.stdout, got.stderr)
	}
	return report
}

// wants checks a report's verdict, and that one of its explanations says something.
func (d *desk) wants(report *judge.Report, verdict judge.Verdict, says string) {
	d.Helper()
	said := report.CompileLog
	if failure := report.FirstFailure(); failure != nil {
		said += failure.Message + "\n" + failure.Output
	}
	if report.Diagnosis != nil {
		said += report.Diagnosis.Message
	}
	if report.Verdict != verdict || !strings.Contains(said, says) {
		d.Errorf("%s: want %s and %q, got %s and %.1500s", report.Build.Main, verdict, says, report.Verdict, said)
	}
}
