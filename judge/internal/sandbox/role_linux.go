package sandbox

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/paths"
)

// interpreters are known to run a student's code in their own process, with no execve on the way.
var interpreters = []string{"python", "pypy", "node", "nodejs", "php"}

// roleOf says how much a step may start. A filter cannot tell a starter's own execve from a student's,
// so whatever may be one keeps the call: a script, Java's launcher, env, or a tool that is not known here.
func roleOf(command *Command, args []string) role {
	if command.Processes {
		return asCompiler
	}
	// A starter needs arguments, to be told what to start.
	standsAlone := len(args) == 1
	if (standsAlone || isInterpreter(args[0])) && !paths.IsScript(args[0]) {
		return asSolver
	}
	return asStarter
}

func isInterpreter(program string) bool {
	name := strings.TrimRight(filepath.Base(program), "0123456789.")
	if !slices.Contains(interpreters, name) {
		return false
	}
	// The name may be a link to a version manager, and Nix wraps programs in others of the same name.
	resolved, _ := filepath.EvalSymlinks(program)
	return strings.HasPrefix(filepath.Base(resolved), strings.TrimSuffix(name, "js")) && !within(resolved, "/nix/store")
}
