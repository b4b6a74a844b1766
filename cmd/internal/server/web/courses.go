package web

import "example.com/mazejudge/cmd/internal/api"

func (x *exchange) getMe() error         { return answer(x, x.office.Me) }
func (x *exchange) getCourse() error     { return answer(x, x.office.Course) }
func (x *exchange) getRoster() error     { return answer(x, x.office.People) }
func (x *exchange) getAssignment() error { return answer(x, x.office.Assignment) }

func (x *exchange) putCourse() error {
	return relay(x, decode[api.CourseChange], x.office.SaveCourse)
}

func (x *exchange) putRoster() error { return relay(x, (*exchange).sheet, x.office.SaveRoster) }

func (x *exchange) personID() (string, error) { return x.r.PathValue("person"), nil }

func (x *exchange) putPerson() error {
	change, err := decode[api.PersonChange](x)
	if err != nil {
		return err
	}
	saved, err := x.office.SavePerson(x.ctx, x.visit, x.r.PathValue("person"), change)
	return reply200(x, saved, err)
}

func (x *exchange) deletePerson() error { return relay(x, (*exchange).personID, x.office.RemovePerson) }
func (x *exchange) postCode() error     { return relay(x, (*exchange).personID, x.office.ReplaceCode) }

func (x *exchange) putAssignment() error {
	return relay(x, decode[api.AssignmentChange], x.office.SaveAssignment)
}

func (x *exchange) getProblem() error {
	return x.answerWithFile(x.r.PathValue("assignment")+".zip", zipType, x.office.Problem)
}

func (x *exchange) putProblem() error { return relay(x, (*exchange).file, x.office.Publish) }
