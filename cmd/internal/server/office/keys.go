package office

import (
	"context"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// KeyNotice is how long a new key is published before it signs, and an old one after it last did.
// So a platform that remembers the keys for a while never meets one that it does not know.
const KeyNotice = 24 * time.Hour

// A KeyRing has the tool's keys, the oldest first. It is never empty.
type KeyRing []store.ToolKey

// Signer returns the key that signs at a time.
func (ring KeyRing) Signer(now time.Time) lti.Key { return ring[ring.placeAt(now)].Key }

func (ring KeyRing) placeAt(t time.Time) int {
	for at, key := range slices.Backward(ring) {
		if !key.From.After(t) {
			return at
		}
	}
	return 0
}

// published has the keys that have signed of late, or are going to.
func (ring KeyRing) published(now time.Time) KeyRing { return ring[ring.placeAt(now.Add(-KeyNotice)):] }

// PublicKeys returns those that a platform may meet.
func (o *Office) PublicKeys(ctx context.Context) (lti.PublicKeys, error) {
	ring, err := Keys(ctx, o.store)
	var keys []lti.Key
	for _, key := range ring.published(time.Now()) {
		keys = append(keys, key.Key)
	}
	return lti.Published(keys), err
}

// Keys makes the first key when it is first asked for.
func Keys(ctx context.Context, s *store.Store) (KeyRing, error) {
	tool, err := store.Fetch(ctx, s, (*store.Tx).Tool)
	if err != nil || len(tool.Keys) > 0 {
		return tool.Keys, err
	}
	return addKey(ctx, s, func(ring KeyRing, key lti.Key) KeyRing {
		if len(ring) > 0 { // another request has made it meanwhile
			return ring
		}
		return KeyRing{{Key: key}}
	})
}

// ReplaceKey makes a key that signs after [KeyNotice]. atOnce has it sign now, and withdraws all others.
func ReplaceKey(ctx context.Context, s *store.Store, atOnce bool) (KeyRing, error) {
	return addKey(ctx, s, func(ring KeyRing, key lti.Key) KeyRing {
		if atOnce || len(ring) == 0 {
			return KeyRing{{Key: key}}
		}
		now := time.Now().UTC().Truncate(time.Second)
		return append(ring.published(now), store.ToolKey{Key: key, From: now.Add(KeyNotice)})
	})
}

func addKey(ctx context.Context, s *store.Store, add func(KeyRing, lti.Key) KeyRing) (KeyRing, error) {
	key, err := lti.NewKey()
	if err != nil {
		return nil, err
	}
	tool, err := changeTool(ctx, s, func(tool *store.Tool) { tool.Keys = add(tool.Keys, key) })
	return tool.Keys, err
}

func changeTool(ctx context.Context, s *store.Store, change func(*store.Tool)) (store.Tool, error) {
	return store.Change(ctx, s, func(tx *store.Tx) (store.Tool, error) {
		tool, err := tx.Tool()
		if err != nil {
			return tool, err
		}
		change(&tool)
		return tool, tx.SaveTool(tool)
	})
}

var platformIsRemoved = message.Define("server.platform-is-removed",
	"the platform is no longer registered with this server")

// serviceOf returns a [*lti.Fault] for a platform that has been removed.
func (o *Office) serviceOf(ctx context.Context, id store.PlatformID) (lti.Service, error) {
	p, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Platform, error) { return tx.Platform(id) })
	switch {
	case err != nil:
		return lti.Service{}, err
	case p.IsRemoved:
		return lti.Service{}, &lti.Fault{Why: platformIsRemoved, Patience: lti.Outage}
	}
	ring, err := Keys(ctx, o.store)
	if err != nil {
		return lti.Service{}, err
	}
	return lti.Service{Client: o.platforms, Platform: p.Platform, Key: ring.Signer(time.Now())}, nil
}
