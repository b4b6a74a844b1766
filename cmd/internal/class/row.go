package class

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

var statuses = []grading.Status{grading.Graded, grading.Review, grading.Error, gradebook.Missing}

// A result is a student's grade, with all that the sheets say of it.
type result struct {
	*student
	grade   gradebook.Grade
	counted *claim // nil if no attempt counts
	// outcome is empty unless the attempt that counts has one that stands.
	outcome outcome
	notes   []note
	// questions stand for the notes that ask about the work.
	questions []string
	page      string
}

var (
	sayWhich = message.Define("row.say-which",
		"it is not known which of {attempts} came last; choose a file of it with --file")
	sayIfRight = message.Define("row.say-if-right",
		"it does not run, but {doubt}; if the fault is its own, say so with --file")
	needsRegrade  = message.Define("row.needs-regrade", "it is still to be judged; run mazejudge grade again")
	judgedEarlier = message.Define("row.judged-earlier",
		"it was judged on an earlier form of the problem, and its files are not here; grade its download again")

	fileChosen    = message.Define("row.file-chosen", "the teacher chose {file}")
	choiceIsOlder = message.Define("row.choice-is-older", "that was for an earlier attempt")
	cameByMail    = message.Define("row.came-by-mail", "handed in through the teacher")
	newerThanMail = message.Define("row.newer-than-mail",
		"other work has come through the platform since; to count that, give --file {file}")
	mailIsLost = message.Define("row.mail-is-lost",
		"the work that was given with --submit is not in this folder")
	workOfTeam     = message.Define("row.team", "handed in by {team}")
	submittedAs    = message.Define("match.submitted-as", "submitted as {id}")
	lastCounts     = message.Define("download.several-attempts", "the last of {count} attempts counts ({date})")
	bestCounts     = message.Define("row.best-counts", "attempt {number} of {count} is the best, and counts")
	workTakenAway  = message.Define("row.work-taken-away", "the work that was here is not theirs")
	notOnRoster    = message.Define("row.not-on-roster", "not on the roster")
	severalInSheet = message.Define("row.several-in-sheet",
		"has several rows in the sheet of --adjust; the last counts")
)

// A marker turns students into results.
type marker struct {
	*course
	choices         map[*handIn]*entry
	sheetGivesHours bool
}

func (c *course) marker() marker {
	return marker{course: c, choices: c.choices(), sheetGivesHours: c.state.Adjust.givesHours()}
}

// forBook returns what the grade book needs of a student.
func (m marker) forBook(s *student) gradebook.Student {
	booked := gradebook.Student{InDoubt: !s.doubt().IsZero()}
	for _, c := range s.claims {
		attempt := gradebook.Attempt{Work: c.Digest, Status: grading.Review, Excused: c.IsMailed}
		attempt.Arrival, _ = m.arrivalOf(s, c.handIn)
		if m.heldBack(c.handIn).IsZero() {
			attempt.Status = c.Outcome.Status
			attempt.Score = gradebook.PointsOf(c.Outcome.Score)
		}
		booked.Attempts = append(booked.Attempts, attempt)
	}
	for _, d := range s.decisions {
		booked.Decisions = append(booked.Decisions, d.Decision)
	}
	for _, row := range s.sheet {
		booked.Sheet = row.Adjustment
	}
	return booked
}

// doubt says why it is not known which work counts, if it is not.
func (s *student) doubt() message.Message {
	for _, c := range s.claims {
		if !c.doubt.IsZero() {
			return c.doubt
		}
	}
	rivals := s.rivals()
	if rivals == nil {
		return message.Message{}
	}
	var labels []string
	for _, rival := range rivals {
		labels = append(labels, s.labelOf(rival))
	}
	return sayWhich.Text("attempts", strings.Join(labels, " and "))
}

// heldBack says why a hand-in's outcome does not stand, if it does not.
func (m marker) heldBack(h *handIn) message.Message {
	o := h.Outcome
	choice := m.choices[h]
	switch {
	case o == nil || o.Chosen != chosenFile(choice):
		return needsRegrade
	case o.MaxScore != m.state.MaxScore && h.lacksWork():
		return judgedEarlier
	case o.Problem != m.state.Problem.Digest && !h.lacksWork():
		return needsRegrade
	case !h.Unsure.IsZero() && o.neverRan() && choice == nil:
		return sayIfRight.Part("doubt", h.Unsure)
	}
	return message.Message{}
}

func (m marker) resultOf(s *student) *result {
	r := &result{student: s, grade: m.state.book().Grade(m.forBook(s))}
	if r.grade.Counted != gradebook.NoAttempt {
		r.counted = &s.claims[r.grade.Counted]
	}
	r.ask(s.doubt())
	if r.counted != nil {
		m.noteOutcome(r)
		m.noteChoice(r)
		r.noteAttempt(m.state.Policy)
	}
	if m.state.Policy.Counts != gradebook.Best {
		r.ask(s.doubtOfOrder())
	}
	r.noteWorksheet()
	m.noteLateness(r)
	r.noteTeachersWork()
	r.putGradeNotesFirst()
	m.noteSheets(r)
	return r
}

// add passes over a note that says nothing.
func (r *result) add(n note) {
	if !n.Message.IsZero() {
		r.notes = append(r.notes, n)
	}
}

func (r *result) tell(m message.Message) { r.add(note{Message: m}) }

func (r *result) ask(m message.Message) {
	r.add(note{Message: m, IsPrivate: true, Urgency: gradebook.Asks})
}

func (m marker) noteOutcome(r *result) {
	why := m.heldBack(r.counted.handIn)
	if !why.IsZero() {
		r.ask(why)
		return
	}
	r.outcome = *r.counted.Outcome
	for _, n := range r.outcome.Notes {
		if r.grade.IsSet { // the grade book asks if the work or its score has changed
			n.Urgency = gradebook.Informs
		}
		r.add(n)
	}
	if r.outcome.Problem != m.state.Problem.Digest {
		r.outcome.Groups = nil // they may be others now
		r.ask(judgedEarlier)
	}
}

func (m marker) noteChoice(r *result) {
	choice := m.choices[r.counted.handIn]
	if choice == nil {
		return
	}
	r.tell(choice.WithReason(fileChosen.Text("file", choice.File)))
	if len(choice.Work) > 0 && !slices.Contains(choice.Work, r.counted.Digest) {
		r.ask(choiceIsOlder)
	}
}

func (r *result) noteAttempt(policy gradebook.Policy) {
	c := r.counted
	switch {
	case c.IsMailed:
		r.tell(c.mail.WithReason(cameByMail))
	case c.team != nil:
		r.tell(workOfTeam.Text("team", c.Sender.Name))
	case !strings.EqualFold(c.Sender.ID, r.id) && r.member != nil:
		r.tell(submittedAs.Text("id", c.Sender.ID))
	}
	for _, m := range c.Notes {
		r.tell(m)
	}
	switch {
	case len(r.claims) == 1:
	case policy.Counts == gradebook.Best:
		r.tell(bestCounts.Int("number", r.grade.Counted+1).Int("count", len(r.claims)))
	case !c.Clock.IsZero():
		r.tell(lastCounts.Int("count", len(r.claims)).Text("date", c.Stamp))
	}
}

func (r *result) noteTeachersWork() {
	isMailed := func(c claim) bool { return c.IsMailed }
	downloaded := r.lastDownloaded()
	switch {
	case r.lostWork && len(r.claims) == 0:
		r.add(note{Message: workTakenAway, IsPrivate: true})
	case r.last(submit) != nil && !r.lostWork && !slices.ContainsFunc(r.claims, isMailed):
		r.ask(mailIsLost)
	case r.counted == nil || !r.counted.IsMailed || downloaded == nil || r.chosenAttempt() >= 0:
	case downloaded.Batch > r.counted.Batch && downloaded.Digest != r.counted.Digest:
		r.ask(newerThanMail.Text("file", r.mainFileOf(*downloaded)))
	}
}

// putGradeNotesFirst also lets a score that the teacher set answer the questions that were open then.
func (r *result) putGradeNotesFirst() {
	var notes []note
	for _, n := range r.grade.Notes { // the page has the grade's lines instead
		notes = append(notes, note{Message: n.Message, IsPrivate: true, Urgency: n.Urgency})
	}
	for _, n := range r.notes {
		stored, _ := json.Marshal(n.Message) // its id and arguments, which outlast its wording
		question := fingerprint(stored)
		if n.Urgency == gradebook.Asks {
			r.questions = append(r.questions, question)
		}
		if r.grade.IsSet && slices.Contains(r.last(gradebook.SetScore).Answers, question) {
			n.Urgency = gradebook.Informs
		}
		notes = append(notes, n)
	}
	r.notes = notes
}

func (m marker) noteSheets(r *result) {
	if len(r.sheet) > 1 {
		r.ask(severalInSheet)
	}
	switch {
	case r.member == nil && m.roster != nil && r.doubt().IsZero():
		r.ask(notOnRoster)
	case r.member != nil && m.roster.HasUpload():
		r.ask(m.roster.Conflict(r.member, r.uploadMark(), m.state.Given[r.id]))
	}
}

// uploadMark returns nil if there is no grade.
func (r *result) uploadMark() *lms.Mark {
	if r.grade.Status != grading.Graded {
		return nil
	}
	return &lms.Mark{Score: r.grade.Score.Float(), Max: r.grade.Max.Float()}
}

// urgency is the highest of the row's notes. One without a score that has work is as urgent as any.
func (r *result) urgency() gradebook.Urgency {
	if r.grade.Status == grading.Review || r.grade.Status == grading.Error {
		return gradebook.Asks
	}
	most := gradebook.Informs
	for _, n := range r.notes {
		most = max(most, n.Urgency)
	}
	return most
}

func (r *result) row() Row {
	row := Row{ID: r.id, Name: r.name, Status: r.grade.Status, Verdict: r.outcome.Verdict, Page: r.page}
	row.Score = r.grade.Score.Float()
	if r.counted != nil {
		row.Digest = r.counted.Digest
	}
	return row
}
