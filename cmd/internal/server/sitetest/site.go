// Package sitetest runs a whole server inside a test: one course, one assignment, and workers on demand.
package sitetest

import (
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/queue"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/cmd/internal/server/web"
	"example.com/mazejudge/judge"
)

// repository is seen from a package in cmd/internal/server.
const repository = "../../../.."

// Main is for TestMain. It keeps the tests out of the user's own cache and languages.
func Main(m *testing.M) {
	scratch, err := os.MkdirTemp("", "mazejudge-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	languages := filepath.Join(scratch, "languages.toml")
	err = errors.Join(
		os.Chmod(scratch, 0o755),
		os.WriteFile(languages, []byte("format_version = 1"), 0o644),
		os.Setenv("MAZEJUDGE_LANGUAGES", languages),
		os.Setenv("MAZEJUDGE_CACHE", filepath.Join(scratch, "cache")),
	)
	if err != nil {
		panic(err)
	}
	m.Run()
}

// A Site is a server whose assignment has a small problem: 40 points that are shown, and 60 that are hidden.
type Site struct {
	*testing.T
	Store    *store.Store
	Office   *office.Office
	Teacher  rig.Client
	Students []rig.Client // s0, s1 and s2
	// Problem is a folder that the test may change, and publish again.
	Problem string

	queue *queue.Queue
	shelf *shelf.Shelf
	log   *journal
}

// Each runs a test on a new site with each kind of database.
func Each(t *testing.T, test func(*Site)) {
	storetest.Each(t, func(t *testing.T, where store.Location) { test(New(t, where)) })
}

// New returns a site with no worker.
func New(t *testing.T, where store.Location) *Site {
	s := Serve(t, where)
	s.Teacher = s.NewTeacher("ada")
	s.CopyProblem()
	var err error
	s.Students, err = s.Teacher.SetUp(t.Context(), s.Problem, 3)
	s.Must(err)
	return s
}

// CopyProblem fills the folder Problem.
func (s *Site) CopyProblem() {
	s.Problem = filepath.Join(s.TempDir(), "hw")
	s.Must(os.CopyFS(s.Problem, os.DirFS(repository+"/testdata/small")))
	s.EditProblem("problem.toml", "format_version = 1", "format_version = 2\nhints = \"none\"")
	s.EditProblem("problem.toml", `"300ms"`, `"2s"`) // the machine may be busy
}

// Serve returns a site with what the database has, and no more. Its teacher has no code.
func Serve(t *testing.T, where store.Location) *Site {
	s := &Site{T: t, Store: storetest.Open(t, where), log: &journal{}}
	s.shelf = shelf.New(s.Store)
	languages, err := judge.LoadLanguages()
	s.Must(err)
	s.queue, err = queue.New(s.Store, s.log.logger())
	s.Must(err)
	s.Office = office.New(s.Store, s.queue, s.shelf, languages, "https://judge.invalid")
	server := httptest.NewServer(web.New(t.Context(), s.Office, "", s.log.logger(), prometheus.NewRegistry()))
	t.Cleanup(server.Close)
	s.Teacher.Address = server.URL
	return s
}

// Must ends the test at an error.
func (s *Site) Must(err error) {
	s.Helper()
	storetest.Must(s.T, err)
}

// As returns whoever has a code.
func (s *Site) As(code string) rig.Client { return rig.Client{Address: s.Teacher.Address, Code: code} }

// NewTeacher does what the operator's command does.
func (s *Site) NewTeacher(id string) rig.Client {
	code, err := office.MakeTeacher(s.Context(), s.Store, id, "")
	s.Must(err)
	return s.As(code)
}

// EditProblem changes a file of the folder. The server learns of it through Publish.
func (s *Site) EditProblem(file, old, replacement string) {
	name := filepath.Join(s.Problem, file)
	text, err := os.ReadFile(name)
	s.Must(err)
	if !strings.Contains(string(text), old) {
		s.Fatalf("%s has no %q", file, old)
	}
	s.Must(os.WriteFile(name, []byte(strings.Replace(string(text), old, replacement, 1)), 0o644))
}

// Publish sends the folder.
func (s *Site) Publish() api.Assignment {
	archive, err := rig.Zip(s.Problem)
	s.Must(err)
	return Call[api.Assignment](s, s.Teacher, "PUT "+rig.Assignment+"/problem", string(archive))
}

// Execute changes the database behind the server's back.
func (s *Site) Execute(statement string) {
	s.Must(s.Store.Write(s.Context(), func(tx *store.Tx) error {
		_, err := tx.SQL.Exec(statement)
		return err
	}))
}
