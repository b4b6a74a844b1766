package remote

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge/message"
)

const loginsVersion = 1

var (
	noConfigFolder = message.Define("remote.no-config-folder",
		"there is no folder to keep a code in ({cause}); set MAZEJUDGE_CODE in place of logging in")
	damagedLogins = message.Define("remote.damaged-logins", "{file} is damaged; delete it, and log in again")
	newerLogins   = message.Define("remote.newer-logins",
		"{file} has format_version {version}, which needs a newer mazejudge; use that, or set MAZEJUDGE_CODE")
)

// A Login is a code, with what its server last said of it.
type Login struct {
	Server  Server              `toml:"server"`
	Code    Code                `toml:"code"`
	ID      string              `toml:"id"`
	Courses map[string]api.Role `toml:"courses,inline"`
}

func newLogin(server Server, code Code, me api.Me) Login {
	login := Login{Server: server, Code: code, ID: me.ID, Courses: map[string]api.Role{}}
	for _, course := range me.Courses {
		login.Courses[course.Slug] = course.Role
	}
	return login
}

// replaces is true of the same code, and of a person's new code for a course.
func (l Login) replaces(old Login) bool {
	sharesCourse := false
	for course := range l.Courses {
		sharesCourse = sharesCourse || old.Courses[course] != ""
	}
	return l.Server == old.Server && (l.Code == old.Code || l.ID == old.ID && sharesCourse)
}

// Logins are the codes that a user keeps, the newest first.
type Logins struct {
	file string
	all  []Login
}

type storedLogins struct {
	FormatVersion int     `toml:"format_version"`
	Logins        []Login `toml:"login"`
}

// LoginsFile returns where the user's codes are kept.
func LoginsFile() (string, error) {
	base, err := os.UserConfigDir()
	if err != nil {
		return "", noConfigFolder.Wrap(message.BadInput, err)
	}
	return filepath.Join(base, "mazejudge", "logins.toml"), nil
}

// OpenLogins reads a file, which need not exist.
func OpenLogins(file string) (*Logins, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return &Logins{file: file}, nil
	}
	if err != nil {
		return nil, disk.Blame(err)
	}
	all, err := parseLogins(file, bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, err
	}
	return &Logins{file: file, all: all}, nil
}

// parseLogins never passes on the parser's error, which may quote a code.
func parseLogins(file string, data []byte) ([]Login, error) {
	damaged := damagedLogins.Text("file", file).Err(message.BadInput)
	var header struct {
		FormatVersion int `toml:"format_version"`
	}
	err := toml.Unmarshal(data, &header)
	if err == nil && header.FormatVersion > loginsVersion {
		return nil, newerLogins.Text("file", file).Int("version", header.FormatVersion).Err(message.BadInput)
	}
	var stored storedLogins
	err = toml.Unmarshal(data, &stored)
	if err != nil || stored.FormatVersion != loginsVersion {
		return nil, damaged
	}
	for i, login := range stored.Logins {
		stored.Logins[i].Code, err = ParseCode(string(login.Code))
		if err != nil {
			return nil, damaged
		}
	}
	return stored.Logins, nil
}

// Keep saves a code that its server has accepted.
func (ls *Logins) Keep(server Server, code Code, me api.Me) error {
	login := newLogin(server, code, me)
	ls.all = slices.Insert(slices.DeleteFunc(ls.all, login.replaces), 0, login)
	return ls.save()
}

func (ls *Logins) save() error {
	return disk.StreamSecret(ls.file, func(w io.Writer) error {
		return toml.NewEncoder(w).Encode(storedLogins{FormatVersion: loginsVersion, Logins: ls.all})
	})
}
