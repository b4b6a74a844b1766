package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// A Tool is a language's compiler or interpreter on this machine.
type Tool struct {
	Path    string
	Version string // the first line of what it says of itself

	prefix   string   // the folder that it is installed in
	visible  []string // what it needs to see beyond the system's folders
	identity string   // changes when the tool does
}

// A MissingError says that a language's toolchain is not installed.
type MissingError struct {
	Language *Language
	Cause    error // why one that was found is of no use
}

func (e *MissingError) Error() string {
	text := fmt.Sprintf("%s needs %s, which is not on PATH", e.Language.Name, e.Language.Tool[0])
	if e.Cause != nil {
		text = fmt.Sprintf("%s needs a working %s (%v)", e.Language.Name, e.Language.Tool[0], e.Cause)
	}
	if command := e.Language.Install[runtime.GOOS]; command != "" {
		text += "; install it with: " + command
	}
	return text
}

func locate(l *Language) (*Tool, error) {
	missing := &MissingError{Language: l}
	for _, name := range l.Tool {
		for _, found := range onPath(name) {
			tool, err := examine(l, found)
			if err == nil {
				return tool, nil
			}
			missing.Cause = cmp.Or(missing.Cause, err)
		}
	}
	return nil, missing
}

// onPath returns every match, since the first may be a shim that does not work.
func onPath(name string) (found []string) {
	folders := filepath.SplitList(os.Getenv("PATH"))
	if filepath.IsAbs(name) {
		folders, name = []string{filepath.Dir(name)}, filepath.Base(name)
	}
	for _, folder := range folders {
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil && filepath.IsAbs(path) {
			found = append(found, path)
		}
	}
	return found
}

func examine(l *Language, path string) (*Tool, error) {
	if len(l.Locate) > 0 {
		said, err := ask(path, l.Locate, false)
		if err != nil {
			return nil, err
		}
		path = filepath.Join(said, strings.ReplaceAll(l.Located, "{exe}", exeSuffix()))
	}
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	if base := filepath.Base(resolved); base == "ccache" || base == "sccache" {
		return nil, fmt.Errorf("%s is a compiler cache", path)
	}
	// clang++ is a link to clang, and acts on the name that it is called by.
	tool := &Tool{Path: resolved, prefix: filepath.Dir(filepath.Dir(resolved))}
	if sibling := filepath.Join(filepath.Dir(resolved), filepath.Base(path)); sameFile(sibling, resolved) {
		tool.Path = sibling
	} else if strings.Contains(filepath.Base(path), "++") && !strings.Contains(filepath.Base(resolved), "++") {
		tool.Path = filepath.Join(filepath.Dir(resolved), "clang++")
	}
	info, err := os.Stat(tool.Path)
	if err != nil {
		return nil, err
	}
	said := ""
	if len(l.Version) > 0 {
		if said, err = ask(tool.Path, l.Version, true); err != nil {
			return nil, err
		}
	}
	tool.Version, _, _ = strings.Cut(said, "\n")
	tool.Version = strings.TrimSpace(tool.Version)
	tool.identity = fmt.Sprint(tool.Path, said, info.Size(), info.ModTime().Unix())
	tool.visible = append(installation(resolved), l.Expose...)
	return tool, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errors.Join(errA, errB) == nil && os.SameFile(infoA, infoB)
}

// installation returns the folders that hold a tool and its libraries, and never a whole home folder.
func installation(tool string) []string {
	bin := filepath.Dir(tool)
	prefix := filepath.Dir(bin)
	home, _ := os.UserHomeDir()
	switch {
	case sameFile(bin, home):
		return []string{tool}
	case filepath.Base(bin) != "bin":
		return []string{bin}
	case prefix == filepath.Dir(prefix), sameFile(prefix, home), filepath.Base(prefix) == ".local", prefix == "/opt":
		return []string{bin, filepath.Join(prefix, "lib"), filepath.Join(prefix, "libexec"), filepath.Join(prefix, "include")}
	}
	// Homebrew keeps a tool's libraries beside its cellar.
	if brew, _, found := strings.Cut(prefix, "/Cellar/"); found {
		return []string{brew}
	}
	return []string{prefix}
}

// ask runs a tool outside the sandbox, and away from the student's folder, where a file could steer a shim.
func ask(path string, args []string, withErrors bool) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, path, args...)
	command.Dir = filepath.VolumeName(path) + string(filepath.Separator)
	command.Env = append(os.Environ(), "LC_ALL=C", "JAVA_TOOL_OPTIONS=", "_JAVA_OPTIONS=", "GOTOOLCHAIN=local")
	run := command.Output
	if withErrors {
		run = command.CombinedOutput
	}
	said, err := run()
	if err != nil {
		return "", fmt.Errorf("%s fails: %w", path, err)
	}
	var lines []string
	for line := range strings.Lines(string(said)) {
		if !strings.HasPrefix(line, "Picked up ") { // the JVM, of the variables above
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "")), nil
}

func exeSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}
