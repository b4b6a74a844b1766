package office

import (
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

func TestASendingWaitsForALaterSecondForItsPauseAndForAProcessThatMayLive(t *testing.T) {
	changed := time.Date(2027, 1, 1, 0, 0, 0, int(400*time.Millisecond), time.UTC)
	old := store.Mark{HasScore: true, Score: 1, Max: 10}
	newer := store.Mark{HasScore: true, Score: 2, Max: 10}
	for _, c := range []struct {
		state store.PassbackState
		tries int
		mark  store.Mark
		wait  time.Duration
	}{
		{store.Delivered, 0, newer, 600 * time.Millisecond},
		{store.Retrying, 1, old, 2 * time.Second},
		{store.Retrying, 4, old, 16 * time.Second},
		{store.Retrying, 2000, old, 5 * time.Minute},
		{store.Retrying, 2000, newer, 600 * time.Millisecond},
		{store.Sending, 0, newer, 50 * time.Second},
	} {
		p := parcel{Passback: store.Passback{State: c.state, ChangedAt: changed}, mark: c.mark}
		p.Last = old
		p.Setback.Tries = c.tries
		if p.isSettled() || p.notBefore().Sub(changed) != c.wait {
			t.Errorf("%+v waits %v", c, p.notBefore().Sub(changed))
		}
	}
}

func TestTriesEndEvenIfTheFaultKeepsChanging(t *testing.T) {
	faults := []*lti.Fault{{Patience: lti.Outage}, {Patience: time.Hour}}
	began := time.Now()
	now := began
	var setback store.Setback
	for goesOn := true; goesOn && now.Sub(began) < 2*lti.Outage; now = now.Add(pauseAfter(setback)) {
		setback, goesOn = setbackAfter(setback, faults[setback.Tries%2], now)
	}
	if now.Sub(began) < lti.Outage || now.Sub(began) >= 2*lti.Outage {
		t.Errorf("it tried for %v", now.Sub(began))
	}
}
