package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/locale"
)

// These tests use the built binary, as its users do.
var (
	binary     string
	repository string
	scratch    string // open to all, since some tests run as another user
)

const exitInterrupted = 130

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "mazejudge-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	if err := setUpScratch(); err != nil {
		panic(err)
	}
	m.Run()
}

// setUpScratch builds the binary, and keeps it away from the user's own cache, languages and locale.
func setUpScratch() error {
	var err error
	repository, err = filepath.Abs("../..")
	if err != nil {
		return err
	}
	binary = filepath.Join(scratch, "mazejudge")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	languages := filepath.Join(scratch, "languages.toml")
	return errors.Join(
		buildBinary(),
		os.Chmod(scratch, 0o755),
		os.WriteFile(languages, []byte("format_version = 1"), 0o644),
		os.Setenv("MAZEJUDGE_LANGUAGES", languages),
		os.Setenv(locale.Variable, "en"),
		os.Setenv("MAZEJUDGE_CACHE", filepath.Join(scratch, "cache")),
	)
}

func buildBinary() error {
	race := fmt.Sprint("-race=", underRaceDetector())
	build := exec.Command("go", "build", race, "-ldflags", "-s -w -X main.version=test", "-o", binary, ".")
	said, err := build.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	return nil
}

// underRaceDetector reports whether the tests were built with -race, in which case the binary is too.
// A race in a supervisor shows only in the detector's log, which .ci/race reads.
func underRaceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// lacking skips a test that this machine cannot run. CI must be able to run them all.
func lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("CI lacks " + what)
	}
	t.Skip("this test needs " + what)
}

var toolOf = map[string]string{
	".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac",
	".go": "go", ".rs": "rustc", ".js": "node", ".php": "php",
}

// need makes sure of some programs, each given by its name or by the name of a source that needs it.
func need(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		if tool, ok := toolOf[strings.ToLower(filepath.Ext(name))]; ok {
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
