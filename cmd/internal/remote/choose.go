package remote

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
)

// ErrNoCode says that no code is kept for a server, and ErrOtherCourses that none of those kept is for the course.
var (
	ErrNoCode       = errors.New("no code for the server")
	ErrOtherCourses = errors.New("no code for the course")
)

var rank = map[api.Role]int{api.Student: 1, api.Assistant: 2, api.Teacher: 3}

// Choose returns the newest code for the client's server that has at least a role in a course.
// Failing that it returns any code of the course, so that the server can say what is wrong.
// Where a teacher is wanted, the course may be one that is yet to be made.
func (ls *Logins) Choose(ctx context.Context, c Client, course string, least api.Role) (Code, error) {
	kept := ls.of(c.Server)
	if len(kept) == 0 {
		return "", ErrNoCode
	}
	code := newestIn(kept, course, least)
	if code != "" {
		return code, nil
	}
	valid, err := ls.refresh(ctx, c, kept)
	if err != nil {
		return "", err
	}
	code = cmp.Or(newestIn(valid, course, least), newestIn(valid, course, api.Student))
	if code != "" {
		return code, nil
	}
	maker := slices.IndexFunc(valid, (*Login).mayMakeCourses)
	if least != api.Teacher || maker < 0 {
		return "", ErrOtherCourses
	}
	return valid[maker].Code, nil
}

func (ls *Logins) of(server Server) (kept []*Login) {
	for i := range ls.all {
		if ls.all[i].Server == server {
			kept = append(kept, &ls.all[i])
		}
	}
	return kept
}

func newestIn(logins []*Login, course string, least api.Role) Code {
	for _, login := range logins {
		for slug, role := range login.Courses {
			if strings.EqualFold(slug, course) && rank[role] >= rank[least] { // as the server compares them
				return login.Code
			}
		}
	}
	return ""
}

// mayMakeCourses is true of a teacher, who has no course at first.
func (l *Login) mayMakeCourses() bool {
	return len(l.Courses) == 0 || slices.Contains(slices.Collect(maps.Values(l.Courses)), api.Teacher)
}

// refresh asks the server about each code, and returns those that it takes. If it takes none, that is the error.
func (ls *Logins) refresh(ctx context.Context, c Client, kept []*Login) (valid []*Login, err error) {
	var refused error
	for _, login := range kept {
		c.Code = login.Code
		me, err := persist(ctx, c, func() (api.Me, error) { return c.Me(ctx) })
		switch {
		case IsRefusal(err, api.BadCode):
			refused = err
		case err != nil:
			return nil, err
		default:
			*login = newLogin(c.Server, c.Code, me)
			valid = append(valid, login)
		}
	}
	if len(valid) == 0 {
		return nil, refused
	}
	_ = ls.save() // it only spares the next command these questions
	return valid, nil
}
