package web

import (
	"net/http"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A route is one method on one path of the API. The office's table says who may do its action.
type route struct {
	method, path string
	action       office.Action
	mostBytes    int64
	serve        func(*exchange) error
}

const (
	course     = "/courses/{course}"
	person     = course + "/people/{person}"
	assignment = course + "/assignments/{assignment}"
	submission = "/submissions/{submission}"
)

var routes = []route{
	{http.MethodGet, "/me", office.SeeSelf, 0, (*exchange).getMe},
	{http.MethodGet, course, office.SeeCourse, 0, (*exchange).getCourse},
	{http.MethodPut, course, office.SaveCourse, api.MaxJSONBytes, (*exchange).putCourse},
	{http.MethodGet, course + "/roster", office.SeePeople, 0, (*exchange).getRoster},
	{http.MethodPut, course + "/roster", office.ChangePeople, api.MaxSheetBytes, (*exchange).putRoster},
	{http.MethodPut, person, office.ChangePeople, api.MaxJSONBytes, (*exchange).putPerson},
	{http.MethodDelete, person, office.ChangePeople, 0, (*exchange).deletePerson},
	{http.MethodPost, person + "/code", office.ChangePeople, 0, (*exchange).postCode},
	{http.MethodGet, assignment, office.SeeAssignment, 0, (*exchange).getAssignment},
	{http.MethodPut, assignment, office.SaveAssignment, api.MaxJSONBytes, (*exchange).putAssignment},
	{http.MethodGet, assignment + "/problem", office.SeeProblem, 0, (*exchange).getProblem},
	{http.MethodPut, assignment + "/problem", office.ChangeProblem, api.MaxProblemBytes, (*exchange).putProblem},
	{http.MethodGet, assignment + "/kit.zip", office.SeeAssignment, 0, (*exchange).getKit},
	{http.MethodGet, assignment + "/submissions", office.SeeOwnWork, 0, (*exchange).getSubmissions},
	{http.MethodPost, assignment + "/submissions", office.Submit, api.MaxSubmissionBytes, (*exchange).postSubmission},
	{http.MethodGet, assignment + "/decisions", office.SeeGrades, 0, (*exchange).getDecisions},
	{http.MethodPost, assignment + "/decisions", office.Decide, api.MaxSheetBytes, (*exchange).postDecisions},
	{http.MethodGet, assignment + "/grades.csv", office.SeeGrades, 0, (*exchange).getGrades},
	{http.MethodPost, assignment + "/upload.csv", office.SeeGrades, api.MaxSheetBytes, (*exchange).postUpload},
	{http.MethodGet, assignment + "/sources.zip", office.SeeAllWork, 0, (*exchange).getAllSources},
	{http.MethodGet, submission, office.SeeOwnWork, 0, (*exchange).getSubmission},
	{http.MethodGet, submission + "/text", office.SeeOwnWork, 0, (*exchange).getText},
	{http.MethodGet, submission + "/files.zip", office.SeeOwnWork, 0, (*exchange).getFiles},
}

func (d *door) apiRouter() http.Handler {
	mux := http.NewServeMux()
	methods := map[string][]string{}
	for _, r := range routes {
		mux.Handle(r.method+" "+api.Prefix+r.path, d.handler(r.admitThenServe))
		methods[r.path] = append(methods[r.path], r.method)
	}
	for path, allowed := range methods {
		mux.Handle(api.Prefix+path, d.handler(func(x *exchange) error { return x.refuseMethod(allowed) }))
	}
	mux.Handle("/", d.handler((*exchange).refusePath))
	return mux
}

// admitThenServe reads no body until it knows who sends it, and that they may.
func (r route) admitThenServe(x *exchange) error {
	identify := func() (store.Person, error) { return x.office.Identify(x.ctx, x.code(), x.from()) }
	if x.code() == "" && x.session != "" {
		identify = x.recognise
	}
	if err := x.admit(identify, r.action); err != nil {
		return err
	}
	if r.mostBytes == 0 {
		return r.serve(x)
	}
	done, err := x.uploads.begin(x.ctx, x.visitor.ID)
	if err != nil {
		return err
	}
	defer done()
	if err := x.readBody(r.mostBytes); err != nil {
		return err
	}
	return r.serve(x)
}
