package office

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// This file has what the server's operator does with platforms.

var (
	lacksAddresses = message.Define("server.platform-lacks",
		"a new platform needs --deployment, --auth-url, --token-url and --keys-url")
	badPlatformID = message.Define("server.platform-bad-id",
		"{id:quoted} cannot be an issuer, a client id or a deployment")
	noPlatform = message.Define("server.no-platform",
		"no platform is registered with the issuer {issuer:quoted} and the client id {id:quoted}")
	inviteIsVoid = message.Define("server.invite-is-void",
		"this one-time address is used, or over a week old; get another with mazejudge-server platform invite")
	platformIsKnown = message.Define("server.platform-is-known",
		"that issuer and client id are registered already, with other keys; change them with mazejudge-server platform "+
			"add")
	notRegistered = message.Define("server.not-registered", "the tool is not registered: {cause}")
)

// AddPlatform registers one. If it is known, the addresses that are given replace its own, and the rest is added.
func AddPlatform(ctx context.Context, s *store.Store, given lti.Platform) (lti.Platform, error) {
	return store.Change(ctx, s, func(tx *store.Tx) (lti.Platform, error) {
		known, err := platformFor(tx, given)
		isWhole := given.AuthURL != "" && given.TokenURL != "" && given.KeysURL != "" && len(given.Deployments) > 0
		switch {
		case err != nil:
			return given, err
		case known.KeysURL == "" && !isWhole:
			return given, Refuse(api.BadRequest, lacksAddresses)
		}
		return savePlatform(tx, known, given)
	})
}

// platformFor returns an empty one if none has that name.
func platformFor(tx *store.Tx, given lti.Platform) (store.Platform, error) {
	for _, id := range append([]string{given.Issuer, given.ClientID}, given.Deployments...) {
		if !isPlatformsID(id) {
			return store.Platform{}, Refuse(api.BadRequest, badPlatformID.Text("id", asLine(id)))
		}
	}
	known, err := tx.PlatformNamed(given.Issuer, given.ClientID)
	if errors.Is(err, store.ErrNotFound) {
		return store.Platform{}, nil
	}
	return known, err
}

func savePlatform(tx *store.Tx, known store.Platform, given lti.Platform) (lti.Platform, error) {
	joined := func(a, b []string) []string { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	p := store.Platform{ID: known.ID, Platform: lti.Platform{
		Issuer:      given.Issuer,
		ClientID:    given.ClientID,
		Deployments: joined(known.Deployments, given.Deployments),
		AuthURL:     cmp.Or(given.AuthURL, known.AuthURL),
		TokenURL:    cmp.Or(given.TokenURL, known.TokenURL),
		KeysURL:     cmp.Or(given.KeysURL, known.KeysURL),
		ServiceURLs: joined(known.ServiceURLs, given.ServiceURLs),
	}}
	if err := p.Check(); err != nil {
		return given, err
	}
	return p.Platform, tx.SavePlatform(&p)
}

// RemovePlatform ends its launches, and all calls to it. Its courses stay, in case it is added again.
func RemovePlatform(ctx context.Context, s *store.Store, issuer, clientID string) (lti.Platform, error) {
	return store.Change(ctx, s, func(tx *store.Tx) (lti.Platform, error) {
		bare := lti.Platform{Issuer: issuer, ClientID: clientID}
		known, err := platformFor(tx, bare)
		switch {
		case err != nil:
			return bare, err
		case known.ID == 0, known.IsRemoved:
			return bare, Refuse(api.NotFound, noPlatform.Text("issuer", issuer).Text("id", clientID))
		}
		return known.Platform, tx.SavePlatform(&store.Platform{ID: known.ID, Platform: bare, IsRemoved: true})
	})
}

// invites remember the further addresses that the operator allows.
var invites = ticketKind[[]string]{name: "invite", lasts: 7 * 24 * time.Hour}

// InvitePlatform returns a ticket with which one platform may register itself.
func InvitePlatform(ctx context.Context, s *store.Store, serviceURLs []string) (Ticket, error) {
	if err := lti.CheckAddresses(serviceURLs...); err != nil {
		return "", err
	}
	return store.Change(ctx, s, func(tx *store.Tx) (Ticket, error) { return invites.issue(tx, serviceURLs) })
}

// CheckInvite refuses one that can register nothing.
func (o *Office) CheckInvite(ctx context.Context, invite Ticket) error {
	return o.store.Read(ctx, func(tx *store.Tx) error {
		_, err := invites.read(tx, invite)
		return orRefuse(err, inviteIsVoid)
	})
}

// Register takes up a platform's offer. It calls nobody without an invite, which only a success uses up.
func (o *Office) Register(ctx context.Context, invite Ticket, offer lti.Offer, tool string) (lti.Platform, error) {
	if err := o.CheckInvite(ctx, invite); err != nil {
		return lti.Platform{}, err
	}
	given, err := offer.Register(ctx, tool)
	if err != nil {
		return given, Refuse(api.BadRequest, notRegistered.Part("cause", message.Of(err)))
	}
	return store.Change(ctx, o.store, func(tx *store.Tx) (lti.Platform, error) {
		serviceURLs, inviteErr := invites.read(tx, invite)
		known, knownErr := platformFor(tx, given)
		endErr := tx.EndTicket(invites.hash(invite)) // a refusal takes that back
		err := cmp.Or(orRefuse(inviteErr, inviteIsVoid), knownErr, endErr)
		switch {
		case err != nil:
			return given, err
		case known.KeysURL != "" && known.KeysURL != given.KeysURL:
			return given, Refuse(api.Conflict, platformIsKnown)
		}
		given.ServiceURLs = append(given.ServiceURLs, serviceURLs...)
		return savePlatform(tx, known, given)
	})
}

// NoteAddress remembers where people reach the server, for the operator's commands.
func NoteAddress(ctx context.Context, s *store.Store, address string) error {
	_, err := changeTool(ctx, s, func(tool *store.Tool) { tool.Address = address })
	return err
}
