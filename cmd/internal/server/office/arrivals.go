package office

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// An Arrival is a launch from a registered platform, whose token has been checked.
type Arrival struct {
	Platform store.PlatformID
	lti.Launch
	// Locale is that of a statement which it has to make.
	Locale locale.Locale
}

func (a Arrival) contextName(id lti.ContextID) store.ContextName {
	return store.ContextName{Platform: a.Platform, Deployment: a.Deployment, ID: id}
}

var (
	platformIsUnknown = message.Define("server.platform-is-unknown",
		"this server does not know the platform {issuer:quoted} with the client id {id:quoted}; whoever runs it must "+
			"register both just so, with no slash added")
	launchIsUsed = message.Define("server.launch-is-used",
		"this launch has been used already, and works only once")
	launchIsOver = message.Define("server.launch-is-over", "this page has been open too long")
	badLaunchID  = message.Define("server.launch-bad-id",
		"the platform has sent an id that is too long, or is no text")
	noRole = message.Define("server.no-role",
		"the platform does not list you as a student, an assistant or a teacher of this course")
	onlyTeachersPick = message.Define("server.only-teachers-pick",
		"only a teacher of the course can choose an assignment")
)

// PlatformOf returns the one that a login or a token names. A login may leave out the client or the deployment.
func (o *Office) PlatformOf(ctx context.Context, sender lti.Sender, deployment string) (store.Platform, error) {
	all, err := store.Fetch(ctx, o.store, (*store.Tx).Platforms)
	fitting := slices.DeleteFunc(all, func(p store.Platform) bool {
		isOtherClient := len(sender.ClientIDs) > 0 && !slices.Contains(sender.ClientIDs, p.ClientID)
		return p.Issuer != sender.Issuer || isOtherClient
	})
	if len(fitting) > 1 {
		fitting = slices.DeleteFunc(fitting, func(p store.Platform) bool { return !p.HasDeployment(deployment) })
	}
	switch {
	case err != nil:
		return store.Platform{}, err
	case len(fitting) != 1:
		ids := strings.Join(sender.ClientIDs, " ")
		why := platformIsUnknown.Text("issuer", asLine(sender.Issuer)).Text("id", asLine(ids))
		return store.Platform{}, Refuse(api.BadRequest, why)
	}
	return fitting[0], nil
}

// CheckLaunch changes nothing. The caller must see to it that the state is the browser's own.
func (o *Office) CheckLaunch(ctx context.Context, token string, state lti.State) (Arrival, error) {
	sender, err := lti.SenderOf(token)
	if err != nil {
		return Arrival{}, refuseInput(api.BadRequest, err)
	}
	p, err := o.PlatformOf(ctx, sender, "")
	if err != nil {
		return Arrival{}, err
	}
	launch, err := o.platforms.Verify(ctx, p.Platform, token, state)
	switch {
	case err == nil:
		a := Arrival{Platform: p.ID, Launch: launch}
		return a, a.check()
	case message.KindOf(err) == message.Passing:
		return Arrival{}, Refuse(api.Unavailable, message.Of(err))
	}
	return Arrival{}, Refuse(api.BadCode, message.Of(err))
}

func (a Arrival) check() error {
	ids := []string{a.Deployment, string(a.Context.ID), string(a.Person.Subject)}
	if a.Activity != nil {
		ids = append(ids, a.Activity.ID)
	}
	switch {
	case slices.ContainsFunc(ids, func(id string) bool { return !isPlatformsID(id) }):
		return Refuse(api.BadRequest, badLaunchID)
	case a.Person.Role == "":
		return Refuse(api.WrongRole, noRole)
	case a.Pick != nil && a.Person.Role != api.Teacher:
		return Refuse(api.WrongRole, onlyTeachersPick)
	}
	return nil
}

var (
	// parked launches wait for their person to open a window.
	parked     = ticketKind[Arrival]{name: "parked", lasts: 10 * time.Minute}
	usedNonces = ticketKind[struct{}]{name: "nonce"}
)

func (a Arrival) checkIsNew(tx *store.Tx) error {
	_, err := usedNonces.read(tx, Ticket(a.Nonce))
	switch {
	case err == nil:
		return Refuse(api.BadCode, launchIsUsed)
	case errors.Is(err, store.ErrNotFound):
		return nil
	}
	return err
}

// useUp remembers the nonce for longer than the launch could be parked, even by a server whose clock is behind.
func (a Arrival) useUp(tx *store.Tx) error {
	if err := a.checkIsNew(tx); err != nil {
		return err
	}
	return store.AddTicket(tx, usedNonces.hash(Ticket(a.Nonce)), a.Expiry.Add(2*parked.lasts), struct{}{})
}

// Park keeps a launch from a frame that can keep no cookie. It signs nobody in.
func (o *Office) Park(ctx context.Context, a Arrival) (Ticket, error) {
	return store.Change(ctx, o.store, func(tx *store.Tx) (Ticket, error) {
		if err := a.checkIsNew(tx); err != nil {
			return "", err
		}
		return parked.issue(tx, a)
	})
}

// Parked returns such a launch.
func (o *Office) Parked(ctx context.Context, t Ticket) (Arrival, error) {
	a, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (Arrival, error) { return parked.read(tx, t) })
	return a, orRefuse(err, launchIsOver)
}
