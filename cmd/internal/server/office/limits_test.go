package office

import (
	"testing"
	"time"
)

func TestTheWaitThatIsToldIsTheTrueOne(t *testing.T) {
	const student, burst, every = 1, 2, 8 * time.Second
	now := time.Now()
	l := newLimiter[int](burst, every)
	for _, want := range []time.Duration{0, every, 2 * every, 3 * every} {
		l.count(student, now)
		if got := l.untilRoom(student, now); got != want {
			t.Errorf("the wait is %s, want %s", got, want)
		}
	}
	if got := l.untilRoom(student, now.Add(3*every)); got != 0 {
		t.Errorf("after that wait, there is another of %s", got)
	}
}
