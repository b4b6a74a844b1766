package sandbox

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// systemPaths are what toolchains need of the system. The rest of /etc, /opt and /home stays out.
var systemPaths = []string{
	"/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store",
	"/etc/alternatives", "/etc/ld.so.*", "/etc/java*", "/etc/php*", "/etc/ssl/openssl.cnf", "/etc/crypto-policies",
}

var devices = []string{"/dev/null", "/dev/random", "/dev/urandom"}

// A view says which paths a program may read. Outer paths come before those inside them.
type view struct {
	rules []viewRule
	links map[string]string // visible paths that are, or pass through, links: where each leads
}

type viewRule struct {
	path    string
	visible bool
}

func newView(command *Command) view {
	v := view{links: map[string]string{}}
	var all []viewRule
	add := func(path string, visible bool) {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			all = append(all, viewRule{resolved, visible})
			if visible && resolved != path {
				v.links[path] = resolved
			}
		}
	}
	for _, pattern := range systemPaths {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		for _, path := range matches {
			add(path, true)
		}
	}
	for _, path := range command.Visible {
		add(path, true)
	}
	for _, path := range command.Hidden {
		add(path, false)
	}
	// This binary can solve mazes, so no program may run it.
	if self, err := os.Executable(); err == nil {
		add(self, false)
	}
	slices.SortStableFunc(all, func(a, b viewRule) int { return cmp.Compare(len(a.path), len(b.path)) })
	named := map[string]bool{} // a path that is both needed and hidden stays visible
	for _, rule := range all {
		if !named[rule.path] && rule.visible != v.shows(rule.path) {
			v.rules = append(v.rules, rule)
		}
		named[rule.path] = true
	}
	return v
}

// shows reports whether the innermost rule for a path makes it visible.
func (v view) shows(path string) (visible bool) {
	for _, rule := range v.rules {
		if within(path, rule.path) {
			visible = rule.visible
		}
	}
	return visible
}

func within(path, folder string) bool {
	return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
}
