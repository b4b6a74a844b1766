package toolchain

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/mazejudge/judge/internal/paths"
)

// This file finds the compiler behind a shim: a script or a small program on PATH that only starts the real one.
// Interpreters say where they are by themselves, through the key locate.

// behindJavac returns the JDK's own javac, which has java beside it. Any other path comes back as it is.
func behindJavac(path string) string {
	isJavac := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) == "javac"
	if !isJavac || hasInLib(path, "modules", "tools.jar") {
		return path
	}
	said, _ := ask(path, []string{"-J-XshowSettings:properties", "-version"}, (*exec.Cmd).CombinedOutput)
	home := search(`(?m)^\s*java\.home = (?<home>.*\S)`, said)["home"]
	for _, jdk := range []string{home, filepath.Dir(home)} { // Java 8 names the folder jre inside its JDK
		javac, err := paths.Real(filepath.Join(jdk, "bin", "javac"+exeSuffix()))
		if home != "" && err == nil {
			return javac
		}
	}
	return path
}

// behindCC returns the compiler that a shim for GCC or Clang starts, or "". The shim is still
// the one to call, since it may add flags; but the real one needs its own folders.
func behindCC(path string) string {
	if hasInLib(path, "gcc", "clang") && !paths.IsScript(path) {
		return ""
	}
	said, _ := ask(path, []string{"-v"}, (*exec.Cmd).CombinedOutput)
	found := search(`(?m)^COLLECT_GCC=(?<gcc>.*\S)|^InstalledDir: (?<folder>.*\S)`, said)
	compiler := found["gcc"]
	if found["folder"] != "" {
		compiler = filepath.Join(found["folder"], "clang"+exeSuffix())
	}
	resolved, err := paths.Real(compiler)
	if !filepath.IsAbs(compiler) || err != nil {
		return ""
	}
	return resolved
}

// hasInLib reports whether the folder lib, beside a tool's own, has one of the names.
func hasInLib(tool string, names ...string) bool {
	for _, name := range names {
		if exists(filepath.Join(filepath.Dir(filepath.Dir(tool)), "lib", name)) {
			return true
		}
	}
	return false
}

// searchPath returns the folders that go first on the PATH of its builds and its programs.
// Windows finds a compiler's libraries by that.
func (t *Tool) searchPath() string {
	folders := filepath.Dir(t.Path)
	if t.behind != "" && runtime.GOOS == "windows" {
		folders += string(filepath.ListSeparator) + filepath.Dir(t.behind)
	}
	return folders
}
