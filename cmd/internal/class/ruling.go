package class

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

// A Ruling is what the teacher decides about one student, in one command. What is nil or empty is not decided.
type Ruling struct {
	ID     string
	Reason string

	Score, Add *gradebook.Points
	Extend     *gradebook.Span
	Comment    *string
	File       string
	Submit     string // a file, a folder or a zip
	SameAs     string
	Withdraw   bool
	Clear      bool
}

var (
	noStudent = message.Define("decision.no-student",
		"no student in {folder} has the id {id:quoted}; see the first column of grades.csv")
	hasNoWork  = message.Define("decision.no-work", "the folder holds no work of {id}")
	noSuchFile = message.Define("decision.no-such-file",
		"{id} has no source file called {file:quoted}; there are: {files}")
	noFiles    = message.Define("decision.no-source-file", "{id} has no source file to choose from")
	severalFit = message.Define("decision.several-files",
		"{file:quoted} fits several files of {id}; name one of: {files}")
	whoseFirst = message.Define("decision.whose-first",
		"it is not known whose the work of {id} is; say so first, with --same-as")
	hasMoved = message.Define("decision.has-moved",
		"the work of {id} was given to {owner}; name that id, or take this back with {id} --clear")
	alreadyOwn = message.Define("decision.already-own", "the work of {id} is theirs already")
	notAnOwner = message.Define("decision.not-an-owner",
		"{id} is not on the roster; name the student whose work it is")
)

// lookUp takes the id of a row, or another that stands for one student alone.
func (c *course) lookUp(id string) (*student, error) {
	found := c.named(id, false)
	if len(found) != 1 || found[0].now().isGone() {
		return nil, noStudent.Text("folder", c.path).Text("id", id).Err(message.BadInput)
	}
	return found[0].now(), nil
}

// subjectOf returns whom a ruling is about. That may be someone who has no row.
func (c *course) subjectOf(r Ruling) (reference, error) {
	if r.Clear && c.byID[r.ID] != nil { // their row may have gone by a decision that is now taken back
		return c.byID[r.ID].reference(), nil
	}
	moved := c.byID[r.ID]
	if moved != nil && moved.movedTo != nil {
		return reference{}, hasMoved.Text("id", r.ID).Text("owner", moved.now().id).Err(message.BadInput)
	}
	s, err := c.lookUp(r.ID)
	if err == nil {
		return s.reference(), nil
	}
	at := slices.IndexFunc(c.log, func(d *entry) bool { return d.Student.ID == r.ID })
	switch {
	case r.Clear && at >= 0:
		return c.log[at].Student, nil
	case r.Submit != "" && c.roster == nil && strings.TrimSpace(r.ID) != "":
		return reference{ID: r.ID}, nil
	}
	return reference{}, err
}

// An overriding turns one ruling into entries of the log, in memory.
type overriding struct {
	*course
	Ruling
	subject  reference
	time     time.Time
	cautions []message.Message
}

// student returns nil if the subject has no row.
func (h *overriding) student() *student {
	found := h.find(h.subject)
	if len(found) == 0 {
		return nil
	}
	return found[0].now()
}

func (h *overriding) entry(kind gradebook.Kind) *entry {
	by := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))
	decision := gradebook.Decision{At: h.time, By: by, Kind: kind, Reason: strings.TrimSpace(h.Reason)}
	return &entry{Student: h.subject, Decision: decision}
}

func (h *overriding) enter(d *entry) {
	h.log = append(h.log, d)
	h.enrol()
}

// ruleOnWork enters the decisions that say which work counts.
func (h *overriding) ruleOnWork() error {
	if h.Clear {
		h.noteTakenBack()
		h.enter(h.entry(gradebook.Clear))
	}
	if h.Withdraw || h.SameAs != "" {
		if err := h.takeWorkAway(); err != nil {
			return err
		}
	}
	if h.File != "" {
		return h.chooseFile()
	}
	return nil
}

var takenBack = message.Define("override.taken-back", "taken back: {decision}")

// noteTakenBack names what --clear removes, where that is more than the one decision that the teacher may have in mind.
func (h *overriding) noteTakenBack() {
	found := h.find(h.subject)
	if len(found) == 0 || len(found[0].decisions) < 2 {
		return
	}
	for _, d := range found[0].decisions {
		isAnothers := (d.Kind == sameAs || d.Team != "") && d.Student.ID != found[0].id // it stays until that id is cleared
		if !isAnothers {
			h.cautions = append(h.cautions, takenBack.Part("decision", d.inWords()))
		}
	}
}

func (h *overriding) takeWorkAway() error {
	s := h.student()
	d := h.entry(withdraw)
	for _, c := range s.claims {
		d.Work = append(d.Work, c.Digest)
	}
	if len(d.Work) == 0 {
		return hasNoWork.Text("id", s.id).Err(message.BadInput)
	}
	if h.SameAs != "" {
		if err := h.nameOwner(d, s); err != nil {
			return err
		}
	}
	h.enter(d)
	return nil
}

// nameOwner makes a decision move only the work that is in doubt, if some is. Work that was
// moved to this student stays, if there is other, so that two students can swap theirs.
func (h *overriding) nameOwner(d *entry, s *student) error {
	owner, err := h.lookUp(h.SameAs)
	if err != nil {
		return err
	}
	var doubtful, own []string
	for _, c := range s.claims {
		if !c.isMoved {
			own = append(own, c.Digest)
		}
		if !c.doubt.IsZero() {
			doubtful = append(doubtful, c.Digest)
		}
	}
	switch {
	case doubtful != nil:
		d.Work = doubtful
	case owner == s:
		return alreadyOwn.Text("id", s.id).Err(message.BadInput)
	case own != nil:
		d.Work = own
	}
	if s.member != nil && owner.member == nil {
		return notAnOwner.Text("id", owner.id).Err(message.BadInput)
	}
	d.Kind = sameAs
	d.Owner = new(owner.reference())
	return nil
}

// A source is a file that the teacher can choose.
type source struct {
	work     claim
	name     string
	shown    string // with the attempt's label, where there are several
	numbered string // as "attempt-1/maze.c"
}

func (h *overriding) chooseFile() error {
	s := h.student()
	if slices.ContainsFunc(s.claims, func(c claim) bool { return !c.doubt.IsZero() }) {
		return whoseFirst.Text("id", s.id).Err(message.BadInput)
	}
	sources := s.sources()
	wanted := strings.ReplaceAll(h.File, `\`, "/")
	fitting := s.sourcesNamed(wanted)
	switch {
	case len(sources) == 0:
		return noFiles.Text("id", s.id).Err(message.BadInput)
	case len(fitting) == 0:
		return noSuchFile.Text("id", s.id).Text("file", h.File).Text("files", shownNames(sources)).Err(message.BadInput)
	case len(fitting) > 1:
		return severalFit.Text("id", s.id).Text("file", h.File).Text("files", shownNames(fitting)).Err(message.BadInput)
	}
	d := h.entry(chooseFile)
	d.File = fitting[0].name
	if fitting[0].work.team != nil {
		d.Team = fitting[0].work.Sender.ID
	}
	d.Work = []string{fitting[0].work.Digest}
	d.Attempt = fitting[0].work.key()
	newest := s.newest()
	if newest != nil {
		d.Newest = newest.key()
	}
	for _, c := range s.claims {
		if c.handIn != fitting[0].work.handIn {
			d.Over = append(d.Over, c.Digest)
		}
	}
	h.enter(d)
	return nil
}

// sources returns the files of every attempt, the newest first.
func (s *student) sources() []source {
	var sources []source
	for _, c := range slices.Backward(s.claims) {
		prefix := ""
		if len(s.claims) > 1 {
			prefix = s.labelOf(c) + "/"
		}
		for _, name := range c.Sources {
			sources = append(sources, source{work: c, name: name, shown: prefix + name, numbered: s.numberOf(c) + "/" + name})
		}
	}
	return sources
}

// sourcesNamed takes a whole name, or else its last part, in the newest attempt that has it.
func (s *student) sourcesNamed(wanted string) []source {
	fitting := slices.DeleteFunc(s.sources(), func(s source) bool {
		return !slices.Contains([]string{s.shown, s.numbered, s.name, path.Base(s.name)}, wanted)
	})
	if len(fitting) > 0 && s.rivals() == nil {
		newest := fitting[0].work.handIn
		fitting = slices.DeleteFunc(fitting, func(s source) bool { return s.work.handIn != newest })
	}
	whole := slices.DeleteFunc(slices.Clone(fitting), func(s source) bool { return s.name != wanted })
	if len(whole) > 0 {
		return whole
	}
	return fitting
}

func shownNames(sources []source) string {
	var names []string
	for _, s := range sources {
		names = append(names, s.shown)
	}
	return strings.Join(names, ", ")
}

// ruleOnGrade enters the decisions that the grade book takes.
func (h *overriding) ruleOnGrade() error {
	var entries []*entry
	if h.Extend != nil {
		d := h.entry(gradebook.Extend)
		d.Extension = *h.Extend
		entries = append(entries, d)
	}
	if h.Add != nil {
		d := h.entry(gradebook.Add)
		d.Points = h.Add
		entries = append(entries, d)
	}
	if h.Comment != nil {
		d := h.entry(gradebook.Remark)
		d.Comment = strings.TrimSpace(*h.Comment)
		entries = append(entries, d)
	}
	if h.Score != nil {
		d := h.entry(gradebook.SetScore)
		d.Points = h.Score
		entries = append(entries, d)
	}
	for _, d := range entries {
		if err := h.admit(d); err != nil {
			return err
		}
		h.enter(d)
	}
	return nil
}

func (h *overriding) admit(d *entry) (err error) {
	d.Decision, err = h.state.book().Admit(h.marker().forBook(h.student()), d.Decision)
	return err
}
