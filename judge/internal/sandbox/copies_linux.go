package sandbox

import (
	"bytes"
	"debug/elf"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// Any program built from this module can solve mazes, whatever its name or version. Searching all that a program
// can read would take seconds, so the judge searches the folders in which programs are installed.

var systemBinFolders = []string{"/usr/bin", "/usr/sbin", "/usr/local/bin", "/usr/local/sbin"}

// copies is shared by all pools, since the folders are.
var copies = copyFinder{listings: map[string]*listing{}}

// withCopiesHidden returns the command with the copies of the judge that it could see among its hidden paths.
func withCopiesHidden(command Command, level Level) *Command {
	if level == LimitsOnly {
		return &command
	}
	folders := slices.Clone(systemBinFolders)
	for _, folder := range command.Visible {
		if filepath.Base(folder) != "bin" {
			folder = filepath.Join(folder, "bin")
		}
		folders = append(folders, folder)
	}
	command.Hidden = slices.Concat(command.Hidden, copies.in(folders, time.Now()))
	return &command
}

// A copyFinder remembers what it found in each folder.
type copyFinder struct {
	mu       sync.Mutex
	listings map[string]*listing
}

type listing struct {
	copies   []string
	modified time.Time // the folder's own time
	checked  time.Time
	searched time.Time
}

func (f *copyFinder) in(folders []string, now time.Time) []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	const maxListings = 4096 // every build adds one
	if len(f.listings) > maxListings {
		clear(f.listings)
	}
	var found []string
	for _, folder := range folders {
		if f.listings[folder] == nil {
			f.listings[folder] = &listing{}
		}
		f.listings[folder].refresh(folder, now)
		found = append(found, f.listings[folder].copies...)
	}
	return found
}

// refresh looks at the folder's time once a second at most. That does not
// show a file which was still being written, so no search is trusted for long.
func (l *listing) refresh(folder string, now time.Time) {
	if now.Sub(l.checked) < time.Second {
		return
	}
	l.checked = now
	info, err := os.Stat(folder)
	if err != nil {
		l.copies = nil
		return
	}
	if info.ModTime().Equal(l.modified) && now.Sub(l.searched) < time.Minute {
		return
	}
	l.modified = info.ModTime()
	l.searched = now
	l.copies = searchForCopies(folder)
}

// searchForCopies is on the way to every judge's first run, and /usr/bin has
// thousands of entries. So it asks for no more than each one's size, and opens few.
func searchForCopies(folder string) []string {
	const smallestCopy = 2 * MiB
	listing, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer listing.Close()
	names, _ := listing.Readdirnames(0) // what could be listed is searched
	fd := int(listing.Fd())
	var found []string
	var file unix.Stat_t
	for _, name := range names {
		err := unix.Fstatat(fd, name, &file, 0)
		candidate := err == nil && file.Mode&unix.S_IFMT == unix.S_IFREG && Bytes(file.Size) >= smallestCopy
		if candidate && isCopy(filepath.Join(folder, name)) {
			found = append(found, filepath.Join(folder, name))
		}
	}
	return found
}

func isCopy(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	// The package debug/buildinfo would read through all the data of a program that has no such section.
	program, err := elf.NewFile(file)
	if err != nil {
		return false
	}
	section := program.Section(".go.buildinfo")
	if section == nil {
		return false
	}
	const longest = 1 << 20
	build, _ := io.ReadAll(io.LimitReader(section.Open(), longest))
	module := strings.TrimSuffix(reflect.TypeFor[Command]().PkgPath(), "/judge/internal/sandbox")
	// Each module has a line there, as "go version -m" shows: "mod" or "dep", its path, its version.
	return bytes.Contains(build, []byte("\t"+module+"\t"))
}
