package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// These tests use the built binary, as its users do.
var (
	binary     string
	repository string
	scratch    string // open to all, since some tests run as another user
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "mazejudge-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	repository, _ = filepath.Abs("../..")
	if binary = filepath.Join(scratch, "mazejudge"); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if said, err := exec.Command("go", "build", "-ldflags", "-s -w -X main.version=test", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, said))
	}
	if err := errors.Join(os.Chmod(scratch, 0o755), os.WriteFile(filepath.Join(scratch, "languages.toml"), []byte("format_version = 1"), 0o644),
		os.Setenv("MAZEJUDGE_CACHE", filepath.Join(scratch, "cache")), os.Setenv("MAZEJUDGE_LANGUAGES", filepath.Join(scratch, "languages.toml"))); err != nil {
		panic(err)
	}
	m.Run()
}

// lacking skips a test that this machine cannot run. CI must be able to run them all.
func lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("CI lacks " + what)
	}
	t.Skip("this test needs " + what)
}

var toolOf = map[string]string{".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".go": "go", ".rs": "rustc", ".js": "node", ".php": "php"}

// need makes sure of some programs, each given by its name or by the name of a source that needs it.
func need(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		if tool := toolOf[strings.ToLower(filepath.Ext(name))]; tool != "" {
			name = tool
		}
		if _, err := exec.LookPath(name); err != nil {
			lacking(t, name)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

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
	must(t, errors.Join(os.Chmod(folder, 0o777), os.CopyFS(filepath.Join(folder, "small"), os.DirFS(filepath.Join(repository, "testdata/small")))))
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return &desk{T: t, folder: folder}
}

func (d *desk) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desk) write(name, text string) string {
	d.Helper()
	must(d.T, errors.Join(os.MkdirAll(filepath.Dir(d.path(name)), 0o755), os.WriteFile(d.path(name), []byte(text), 0o644)))
	return name
}

func (d *desk) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(d.path(name))
	must(d.T, err)
	return string(data)
}

func (d *desk) edit(name string, pairs ...string) {
	d.write(name, changed(d.T, d.read(name), pairs...))
}

// changed makes replacements that must each apply.
func changed(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("%q is not in the text", pairs[i])
		}
		text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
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
	for i := 0; i < len(pairs); i += 2 {
		header := &zip.FileHeader{Name: pairs[i], Method: zip.Deflate}
		content, isLink := strings.CutPrefix(pairs[i+1], "-> ")
		if isLink {
			header.SetMode(os.ModeSymlink | 0o777)
		}
		if w, err := archive.CreateHeader(header); err == nil {
			_, _ = w.Write([]byte(content))
		}
	}
	_ = archive.Close()
	return data.String()
}

func (d *desk) command(args ...string) *exec.Cmd {
	command := exec.Command(binary, args...)
	command.Dir, command.Env = d.folder, append(os.Environ(), d.env...)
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
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		d.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// expect runs a command, and checks its exit code and that it says something.
func (d *desk) expect(code int, says string, args ...string) outcome {
	d.Helper()
	got := d.run(args...)
	if got.code != code || !strings.Contains(squeeze(got.stdout+got.stderr), says) {
		d.Fatalf("mazejudge %s: want exit %d and %q, got exit %d and\n%.3000s%s", strings.Join(args, " "), code, says, got.code, got.stdout, got.stderr)
	}
	return got
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// judge is run --json.
func (d *desk) judge(args ...string) *judge.Report {
	d.Helper()
	got, report := d.run(append([]string{"run", "--json"}, args...)...), &judge.Report{}
	if err := json.Unmarshal([]byte(got.stdout), report); err != nil || (got.code == 0) != (report.Verdict == judge.Accepted) || got.code > 1 {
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
