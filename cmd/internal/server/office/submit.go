package office

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A HandIn is a submission as it was sent.
type HandIn struct {
	Files   []judge.File
	Reading grading.Reading
	// Student is whom staff hand it in for. It may be empty, and so may Key.
	Student, Key string
	// OnlyIfNew takes the same program as the last one for a repeat, as after a double click.
	OnlyIfNew bool
	// At is when its last byte came. That counts for every deadline, however long it then waits.
	At time.Time
}

var (
	noFiles   = message.Define("server.no-files", "send the program in one or more parts named file")
	keyReused = message.Define("server.key-reused",
		"this Idempotency-Key was used for other files, so these are not handed in")
	tooMany = message.Define("server.too-many-submissions",
		"that is too many submissions in a short time; wait {time}")
	languageNotTaken = message.Define("server.language-not-taken",
		"the program is in {language}, and this assignment takes only {taken}")
)

// Submit returns a receipt only once the submission and its job are both on the disk.
func (o *Office) Submit(ctx context.Context, v *Visit, h HandIn) (api.Submission, error) {
	if len(h.Files) == 0 {
		return api.Submission{}, Refuse(api.NoProgram, noFiles)
	}
	if err := checkLine(api.KeyHeader, h.Key); err != nil {
		return api.Submission{}, err
	}
	d := &delivery{Visit: v, HandIn: h, sha256: digestOf(h.Files)}
	// The rules are checked twice: first to spare the reading of the files, and then while nobody else writes.
	err := o.store.Read(ctx, d.admit)
	if err != nil || d.isRepeat {
		return d.receipt, err
	}
	wait := o.senders.untilRoom(d.owner.ID, time.Now())
	if wait > 0 {
		return api.Submission{}, &Refusal{Code: api.TooSoon, Why: tooMany.Part("time", inWords(wait)), RetryAfter: wait}
	}
	work, language, err := o.readProgram(ctx, d)
	if err == nil {
		err = o.store.Write(ctx, func(tx *store.Tx) error { return o.accept(tx, d, work, language) })
	}
	if !isOurs(err) { // whoever keeps trying through an outage must be let in when it ends
		o.senders.count(d.owner.ID, time.Now())
	}
	return d.receipt, err
}

// digestOf is what sha256sum prints of one file. Of several, it is the digest of those lines.
func digestOf(files []judge.File) string {
	if len(files) == 1 {
		return fmt.Sprintf("%x", sha256.Sum256(files[0].Data))
	}
	lines := sha256.New()
	byName := func(a, b judge.File) int { return strings.Compare(a.Name, b.Name) }
	for _, file := range slices.SortedStableFunc(slices.Values(files), byName) {
		fmt.Fprintf(lines, "%x  %s\n", sha256.Sum256(file.Data), file.Name)
	}
	return fmt.Sprintf("%x", lines.Sum(nil))
}

// tooMuch has the faults of a submission that are of its size alone.
var tooMuch = []message.ID{"tree.too-much-source", "tree.too-much-zipped", "tree.too-many-files", "source.too-much"}

// readProgram refuses work that no worker could judge, while the student is still there to mend it.
func (o *Office) readProgram(ctx context.Context, d *delivery) (store.Work, string, error) {
	p, err := o.shelf.ProblemOf(ctx, d.assignment)
	if err != nil {
		return store.Work{}, "", err
	}
	work := d.Reading.Uploads(d.Files, o.languages.IsSource)
	language := ""
	err = work.Fault
	if err == nil {
		language, err = o.languages.Of(p.Problem.Problem, work.Submission)
	}
	taken := d.assignment.Rules.Languages
	switch {
	case err != nil && slices.Contains(tooMuch, message.Of(err).ID()):
		err = refuseInput(api.TooBig, err)
	case err != nil:
		err = refuseInput(api.NoProgram, err)
	case len(taken) > 0 && !slices.Contains(taken, language):
		err = Refuse(api.NoProgram, languageNotTaken.Text("language", language).Text("taken", strings.Join(taken, ", ")))
	}
	return store.Work{Files: worthKeeping(work.Files), Reading: d.Reading}, language, err
}

func (o *Office) accept(tx *store.Tx, d *delivery, work store.Work, language string) error {
	err := d.admit(tx)
	if err != nil || d.isRepeat {
		return err
	}
	size, err := d.roomFor(work)
	if err != nil {
		return err
	}
	workers, err := tx.Workers(d.At)
	if err != nil {
		return err
	}
	s := store.Submission{
		Assignment:  d.assignment.ID,
		Member:      d.owner.ID,
		Sender:      d.member.ID,
		At:          d.At.UTC().Truncate(time.Microsecond),
		SHA256:      d.sha256,
		Language:    language,
		RepeatKey:   d.Key,
		Fingerprint: d.fingerprint(),
		Size:        size,
		IsFree:      d.owner.ID != d.member.ID || workers.Lacks(language),
	}
	if err := tx.AddSubmission(&s, work); err != nil {
		return err
	}
	if err := o.queue.Wake(tx, s.Lane()); err != nil {
		return err
	}
	d.earlier = append(d.earlier, s)
	return d.writeReceipt(tx, s)
}
