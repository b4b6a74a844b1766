package sandbox

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// systemPaths are what toolchains need of the system. The rest of /etc, /opt and /home stays out.
var systemPaths = []string{
	"/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store",
	"/etc/alternatives", "/etc/ld.so.*", "/etc/java*", "/etc/php*", "/etc/ssl/openssl.cnf", "/etc/crypto-policies",
}

var devices = []string{"/dev/null", "/dev/random", "/dev/urandom"}

// A view says which paths a program may read.
type view struct {
	visible, hidden []string // as the command gave them

	rules []viewRule        // outer paths come before those inside them
	links map[string]string // visible paths that are, or pass through, links: where each leads
	// Mounts and Landlock's rules hold on to files, not to names, so a view lasts only while these stay true.
	stamps []stamp
}

type viewRule struct {
	path    string
	visible bool
}

func newView(command *Command) *view {
	v := &view{visible: command.Visible, hidden: command.Hidden, links: map[string]string{}}
	v.stamps = append(v.stamps, stampOf("/etc", true)) // an upgrade replaces files there
	for _, path := range command.Visible {
		v.stamps = append(v.stamps, stampOf(path, true))
	}
	for _, path := range command.Hidden {
		v.stamps = append(v.stamps, stampOf(path, false))
	}
	v.addRules()
	v.stampAroundHidden()
	return v
}

func (v *view) addRules() {
	var wanted []viewRule
	for _, path := range slices.Concat(presentSystemPaths(), v.visible) {
		resolved, err := filepath.EvalSymlinks(path)
		if err != nil {
			continue
		}
		wanted = append(wanted, viewRule{path: resolved, visible: true})
		if resolved != path {
			v.links[path] = resolved
		}
	}
	// This binary can solve mazes, so no program may run it.
	self, _ := os.Executable()
	for _, path := range slices.Concat(v.hidden, []string{self}) {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			wanted = append(wanted, viewRule{path: resolved})
		}
	}
	slices.SortStableFunc(wanted, func(a, b viewRule) int { return cmp.Compare(len(a.path), len(b.path)) })
	named := map[string]bool{} // a path that is both needed and hidden stays visible
	for _, rule := range wanted {
		if !named[rule.path] && rule.visible != v.shows(rule.path) {
			v.rules = append(v.rules, rule)
		}
		named[rule.path] = true
	}
}

func presentSystemPaths() []string {
	var paths []string
	for _, pattern := range systemPaths {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		paths = append(paths, matches...)
	}
	return paths
}

// stampAroundHidden watches the folders that Landlock grants entry by entry, where a new entry would be refused.
func (v *view) stampAroundHidden() {
	for _, rule := range v.rules {
		if rule.visible {
			continue
		}
		for folder := filepath.Dir(rule.path); folder != "/" && v.shows(folder); folder = filepath.Dir(folder) {
			next := stampOf(folder, true)
			if !slices.Contains(v.stamps, next) {
				v.stamps = append(v.stamps, next)
			}
		}
	}
}

// serves reports whether the view is the one that a command needs now. A nil view serves none.
func (v *view) serves(command *Command) bool {
	if v == nil || !slices.Equal(v.visible, command.Visible) || !slices.Equal(v.hidden, command.Hidden) {
		return false
	}
	return !slices.ContainsFunc(v.stamps, stamp.isStale)
}

// shows reports whether the innermost rule for a path makes it visible.
func (v *view) shows(path string) bool {
	for _, rule := range slices.Backward(v.rules) {
		if within(path, rule.path) {
			return rule.visible
		}
	}
	return false
}

func (v *view) hidesInside(folder string) bool {
	return slices.ContainsFunc(v.rules, func(rule viewRule) bool { return !rule.visible && within(rule.path, folder) })
}

// A stamp says which file a path leads to, if any.
type stamp struct {
	path        string
	withEntries bool // a change to a folder's entries counts too

	device, inode uint64
	born          unix.StatxTimestamp // an inode's number is soon used again
	modified      unix.StatxTimestamp
}

func stampOf(path string, withEntries bool) stamp {
	s := stamp{path: path, withEntries: withEntries}
	var file unix.Statx_t
	if err := unix.Statx(unix.AT_FDCWD, path, 0, unix.STATX_INO|unix.STATX_BTIME|unix.STATX_MTIME, &file); err != nil {
		return s
	}
	s.device = unix.Mkdev(file.Dev_major, file.Dev_minor)
	s.inode = file.Ino
	s.born = file.Btime
	if withEntries {
		s.modified = file.Mtime
	}
	return s
}

func (s stamp) isStale() bool { return s != stampOf(s.path, s.withEntries) }
