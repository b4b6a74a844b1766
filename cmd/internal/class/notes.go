package class

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

var (
	fileChosen    = message.Define("row.file-chosen", "the teacher chose {file}")
	choiceIsOlder = message.Define("row.choice-is-older", "that was for an earlier attempt")
	newerThanMail = message.Define("row.newer-than-mail",
		"other work has come through the platform since; to count that, give --file {file}")
	mailIsLost = message.Define("row.mail-is-lost",
		"the work that was given with --submit is not in this folder")
	workOfTeam     = message.Define("row.team", "handed in by {team}")
	submittedAs    = message.Define("match.submitted-as", "submitted as {id}")
	workTakenAway  = message.Define("row.work-taken-away", "the work that was here is not theirs")
	severalInSheet = message.Define("row.several-in-sheet",
		"has several rows in the sheet of --adjust; the last counts")
)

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
	for _, n := range r.outcome.NotesBeside(r.grade) {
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
	file := choice.File
	if r.grade.Counted < len(r.claims)-1 {
		file = r.labelOf(*r.counted) + "/" + file
	}
	isOlder := len(choice.Work) > 0 && !slices.Contains(choice.Work, r.counted.Digest)
	r.add(note{Message: choice.WithReason(fileChosen.Text("file", file)), IsPrivate: isOlder})
	if isOlder {
		r.ask(choiceIsOlder)
	}
}

func (r *result) noteAttempt(policy gradebook.Policy) {
	c := r.counted
	switch {
	case c.IsMailed:
		r.tell(c.mail.WithReason(gradesheet.CameThroughStaff))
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
	case policy.Counts == gradebook.Best && r.grade.Status == grading.Graded:
		r.tell(gradesheet.BestCounts(r.grade, len(r.claims)))
	case policy.Counts != gradebook.Best && !c.Clock.IsZero() && r.chosenAttempt() < 0:
		r.tell(gradesheet.LastCounts(len(r.claims), c.Stamp))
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
		r.ask(gradesheet.NotOnRoster)
	case r.member != nil && m.roster.HasUpload():
		r.ask(m.roster.Conflict(r.member, r.inSheet().Mark(), m.state.Given[r.id]))
	}
}
