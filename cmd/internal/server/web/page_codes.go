package web

import (
	"net/url"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

// batchField is a secret of one form. With the session it gives the codes that the form makes. So sending the form
// twice makes the same codes, and their page can be shown again until the session ends, though no code is stored.
const batchField = "batch"

var (
	noBatch = message.Define("site.no-batch", "this form is not whole; open its page again")
	ownCode = message.Define("site.own-code",
		"a new code would sign you out before you could read it; ask another teacher of the course")
	newCodeTitle = message.Define("site.new-code-title", "Give {id} a new access code?")
	newCodeFact  = message.Define("site.new-code-fact",
		"The old code ends at once, and whoever uses it is signed out. No work is lost.")
	newCodeButton = message.Define("site.new-code-button", "Make a new code")
	allCodesTitle = message.Define("site.all-codes-title", "Give all {count:student/students} new access codes?")
	allCodesFact  = message.Define("site.all-codes-fact",
		"Every student's code ends at once, and they are signed out. Nobody can hand in until they have their new code. "+
			"No work is lost.")
	allCodesButton = message.Define("site.all-codes-button", "Replace every code")
)

// giveCodes lets a change take its codes from the form's batch, and then shows them.
func (b *browser) giveCodes(change func() error) error {
	batch := b.text(batchField)
	if batch == "" {
		return office.Refuse(api.BadRequest, noBatch)
	}
	b.visit.Mint = b.session.Mint(batch)
	if err := change(); err != nil {
		return err
	}
	b.rememberBatch(batch)
	return b.finish(nil, view.With(b.frame.InCourse("codes"), batchField, batch), saved)
}

// batchesCookie lets a teacher find their way back to new codes. Without the session it gives none.
const batchesCookie = "mazejudge_batches"

func (b *browser) recentBatches() []string {
	const most = 40
	batches := strings.FieldsFunc(b.cookie(batchesCookie), func(r rune) bool { return r == '.' })
	return batches[max(0, len(batches)-most):]
}

func (b *browser) rememberBatch(batch string) {
	b.setCookie(batchesCookie, strings.Join(append(b.recentBatches(), url.QueryEscape(batch)), "."), office.LongStay)
}

func (b *browser) replaceCode() error {
	id := strings.TrimSpace(b.personID())
	if id == "" || store.Fold(id) == store.Fold(b.frame.ID) {
		return office.Refuse(api.Conflict, ownCode)
	}
	member, err := b.office.Member(b.ctx, b.visit, id)
	if err != nil {
		return err
	}
	return b.renew(id, func(office.Renewal) view.Question {
		title := newCodeTitle.Text("id", office.Called(member))
		return view.Question{Title: title, Facts: []message.Message{newCodeFact}, Button: newCodeButton}
	})
}

func (b *browser) replaceAllCodes() error {
	return b.renew("", func(planned office.Renewal) view.Question {
		title := allCodesTitle.Int("count", planned.Count)
		return view.Question{Title: title, Facts: []message.Message{allCodesFact}, Button: allCodesButton}
	})
}

func (b *browser) renew(id string, question func(office.Renewal) view.Question) error {
	const endingField = "ending"
	if b.isConfirmed() {
		planned := office.Renewal{ID: id, Of: office.Stamp(b.text(endingField))}
		return b.giveCodes(func() error { return b.office.Renew(b.ctx, b.visit, planned) })
	}
	planned, err := b.office.PlanRenewal(b.ctx, b.visit, id)
	if err != nil {
		return err
	}
	b.frame.Form.Values.Set(endingField, string(planned.Of))
	return b.ask(question(planned))
}

// minted returns the codes of the batch that the address names, or else of the recent ones.
func (b *browser) minted() ([]api.Person, error) {
	batches := b.recentBatches()
	if b.query(batchField) != "" {
		batches = []string{b.query(batchField)}
	}
	var mints []office.Mint
	for _, batch := range batches {
		mints = append(mints, b.session.Mint(batch))
	}
	return b.office.Minted(b.ctx, b.visit, mints)
}

func (b *browser) showCodes() error {
	people, err := b.minted()
	if err != nil {
		return err
	}
	download := view.With(b.frame.InCourse("codes.csv"), batchField, b.query(batchField))
	return render(b, "codes", view.Codes{People: people, Sheet: download})
}

func (b *browser) getCodes() error {
	people, err := b.minted()
	switch {
	case err != nil:
		return err
	case len(people) == 0: // the page says why
		return b.goTo(b.frame.InCourse("codes"))
	}
	table := [][]string{{"id", "name", "role", "code", "address"}}
	address := b.frame.Origin + b.frame.ToCourse()
	for _, p := range people {
		table = append(table, []string{sheet.Harmless(p.ID), sheet.Harmless(p.Name), string(p.Role), p.Code, address})
	}
	b.download(b.frame.Course.Slug+"-codes.csv", csvType, sheet.Encode(table, ',', true))
	return nil
}
