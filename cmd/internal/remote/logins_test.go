package remote

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote/remotetest"
	"example.com/mazejudge/judge/message"
)

func member(id, course string, role api.Role) api.Me {
	return api.Me{ID: id, Courses: []api.Course{{Slug: course, Role: role}}}
}

func (s *session) logins() *Logins {
	logins, err := OpenLogins(filepath.Join(s.cache, "logins.toml"))
	must(s.T, err)
	return logins
}

// keep also has the mock take the code.
func (s *session) keep(code Code, me api.Me) {
	s.mock.Set(func(state *remotetest.State) { state.People[string(code)] = me })
	must(s.T, s.logins().Keep(s.Server, code, me))
}

func (s *session) wantsCode(course string, least api.Role, want Code, wantErr error) {
	s.Helper()
	got, err := s.logins().Choose(s.Context(), s.Client, course, least)
	if got != want || !errors.Is(err, wantErr) {
		s.Errorf("%s as %s: got %q, %v; want %q, %v", course, least, got, err, want, wantErr)
	}
}

func TestTheCourseChoosesAmongSeveralCodes(t *testing.T) {
	s := newSession(t)
	s.keep("TEACHER", member("tess", "cs101", api.Teacher))
	s.keep("OLD", member("ann", "cs101", api.Student))
	s.keep("OTHER", member("ann", "cs.202", api.Student))
	s.keep("NEW", member("ann", "cs101", api.Student))
	s.wantsCode("cs101", api.Student, "NEW", nil)
	s.wantsCode("cs.202", api.Student, "OTHER", nil)
	s.wantsCode("cs101", api.Teacher, "TEACHER", nil)
	if len(s.logins().all) != 3 || len(s.mock.State().Requests) > 0 {
		t.Error(s.logins().all, s.mock.State().Requests)
	}
	s.wantsCode("cs303", api.Student, "", ErrOtherCourses)
	s.wantsCode("cs303", api.Teacher, "TEACHER", nil)
	s.wantsCode("cs.202", api.Teacher, "OTHER", nil) // the server will say that the role is wrong
}

func TestAnUnlistedCourseIsAskedFor(t *testing.T) {
	s := newSession(t)
	s.keep("GROWN", api.Me{ID: "tess"})
	s.keep("REVOKED", member("ann", "cs101", api.Student))
	s.mock.Set(func(state *remotetest.State) {
		state.People = map[string]api.Me{"GROWN": member("tess", "new", api.Teacher)}
	})
	s.wantsCode("new", api.Student, "GROWN", nil)

	s.mock.Set(func(state *remotetest.State) { clear(state.People) })
	s.wantsCode("new", api.Student, "GROWN", nil) // the answer was saved
	_, err := s.logins().Choose(t.Context(), s.Client, "newer", api.Student)
	if !IsRefusal(err, api.BadCode) {
		t.Error(err)
	}
}

func TestACodeGoesOnlyToItsOwnServer(t *testing.T) {
	s := newSession(t)
	s.keep("ANN", member("ann", "cs101", api.Student))
	for _, other := range []string{remotetest.New(t).URL, strings.Replace(s.mock.URL, "http:", "https:", 1)} {
		s.Server = Server(other)
		s.wantsCode("cs101", api.Student, "", ErrNoCode)
	}
}

func TestOnlyTheOwnerMayReadTheCodes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	s := newSession(t)
	file := s.logins().file
	must(t, os.WriteFile(file, []byte("\ufeffformat_version = 1"), 0o644))
	s.keep("ANN", member("ann", "cs101", api.Student))
	info, err := os.Stat(file)
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Error(info.Mode())
	}
}

func TestAFileOfAnotherFormatIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "logins.toml")
	for text, want := range map[string]string{
		"format_version = 2\nlogin = 5": "needs a newer mazejudge",
		"[[login":                       "is damaged",
		"format_version = 1\n[[login]]\ncode = \"A\\u0000\"": "is damaged",
	} {
		must(t, os.WriteFile(file, []byte(text), 0o600))
		_, err := OpenLogins(file)
		wantsError(t, err, message.BadInput, want)
	}
}
