package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge/message"
)

// timeToAudit is how long the server may take over a new problem.
const timeToAudit = 5 * time.Minute

var (
	madeCourse     = message.Define("remote.made-course", "made the course {course}")
	madeAssignment = message.Define("remote.made-assignment", "made the assignment {assignment}")
	problemTooBig  = message.Define("remote.problem-too-big",
		"{problem} is over {most} MiB as a zip, which is more than a server takes; let recipes make the big cases")
)

// Publish puts a problem in force. It makes the assignment and the course if they are missing, and says so.
func (c Client) Publish(ctx context.Context, a Address, p *catalog.Problem) (api.Assignment, error) {
	if p.Path == "" { // by its name, a built-in problem gets a secret seed
		return c.publishBuiltIn(ctx, a, p.Name)
	}
	archive, err := packed(p)
	if err != nil {
		return api.Assignment{}, err
	}
	if err := c.ensureAssignment(ctx, a); err != nil {
		return api.Assignment{}, err
	}
	upload := request{
		method:      http.MethodPut,
		route:       a.assignmentRoute() + "/problem",
		contentType: "application/zip",
		body:        archive,
		extraTime:   timeToAudit,
	}
	return ask(ctx, c, upload, isAssignment)
}

func packed(p *catalog.Problem) ([]byte, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	if err := p.WriteCopy(&archive); err != nil {
		return nil, err
	}
	if archive.Len() > api.MaxProblemBytes {
		return nil, problemTooBig.Part("problem", p.Label).Int("most", api.MaxProblemBytes>>20).Err(message.BadInput)
	}
	return archive.Bytes(), nil
}

func (c Client) publishBuiltIn(ctx context.Context, a Address, name string) (api.Assignment, error) {
	change := api.AssignmentChange{Problem: api.Given(name)}
	_, err := ask(ctx, c, request{route: a.assignmentRoute()}, isAssignment)
	switch {
	case IsRefusal(err, api.NotFound):
		return c.makeAssignment(ctx, a, change)
	case err != nil:
		return api.Assignment{}, err
	}
	return put(ctx, c, a.assignmentRoute(), change, isAssignment)
}

func (c Client) ensureAssignment(ctx context.Context, a Address) error {
	_, err := ask(ctx, c, request{route: a.assignmentRoute()}, isAssignment)
	if IsRefusal(err, api.NotFound) {
		_, err = c.makeAssignment(ctx, a, api.AssignmentChange{})
	}
	return err
}

func (c Client) makeAssignment(ctx context.Context, a Address, change api.AssignmentChange) (api.Assignment, error) {
	if err := c.ensureCourse(ctx, a); err != nil {
		return api.Assignment{}, err
	}
	made, err := put(ctx, c, a.assignmentRoute(), change, isAssignment)
	if err == nil {
		c.Notice(madeAssignment.Text("assignment", a.Assignment))
	}
	return made, err
}

func (c Client) ensureCourse(ctx context.Context, a Address) error {
	_, err := ask(ctx, c, request{route: a.courseRoute()}, isCourse)
	if !IsRefusal(err, api.NotFound) {
		return err
	}
	_, err = put(ctx, c, a.courseRoute(), api.CourseChange{}, isCourse)
	if err == nil {
		c.Notice(madeCourse.Text("course", a.Course))
	}
	return err
}

func put[Change, T any](ctx context.Context, c Client, route string, change Change, isOurs func(T) bool) (T, error) {
	body, _ := json.Marshal(change) // the API's types can all be written
	r := request{method: http.MethodPut, route: route, contentType: "application/json", body: body, extraTime: timeToAudit}
	return ask(ctx, c, r, isOurs)
}

func isCourse(course api.Course) bool { return course.Slug != "" }

func isAssignment(assignment api.Assignment) bool { return assignment.Slug != "" }
