package web

import (
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
)

func byTicket(p page) page {
	p.goesByTicket = true
	return p
}

// prepare comes before the page is entered.
func (p page) prepare(b *browser) {
	if p.goesByTicket {
		b.frame.IsBare = true
		b.framers = anySite
		b.identify = b.recogniseTicket
	}
}

func (b *browser) recogniseTicket() (teacher store.Person, err error) {
	b.picking, teacher, err = b.office.Picking(b.ctx, office.Ticket(b.query(ticketParameter)))
	if err == nil {
		b.framers = b.picking.Origins
	}
	return teacher, err
}

func (b *browser) showPick() error {
	if b.picking.Activity != nil {
		b.frame.Form.Suggest("title", b.picking.Activity.Title)
	}
	return b.showBeginning("pick")
}

func (b *browser) choose() error { return b.pick(b.text("assignment")) }

func (b *browser) makeAndChoose() error {
	if err := b.beginAssignment(); err != nil {
		return err
	}
	return b.pick(b.text("slug"))
}

func (b *browser) pick(slug string) error {
	token, err := b.office.Pick(b.ctx, b.visit, b.picking, slug, b.frame.Origin)
	if err != nil || b.picking.Pick == nil {
		return b.finish(err, b.frame.ToAssignment(slug), saved)
	}
	b.mayPostTo = b.picking.Origins
	return render(b, "answer", view.Answer{Address: b.picking.Pick.ReturnURL, Token: token})
}
