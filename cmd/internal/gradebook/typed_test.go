package gradebook

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAPolicyIsReadAsPeopleTypeIt(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct{ key, typed, want string }{
		{"late_penalty", "10%/day", "10%/day"},
		{"late_penalty", " 2,5 % / Hour", "2.5%/hour"},
		{"late_penalty", "none", ""},
		{"late_penalty", "0", ""},
		{"late_penalty", "10%", refused},
		{"late_penalty", "10/day", refused},
		{"late_penalty", "10%/week", refused},
		{"late_penalty", "-1%/day", refused},
		{"late_penalty", "", refused},
		{"late_cap", "40%", "40%"},
		{"late_cap", "40", refused},
		{"late_cap", "101%", refused},
		{"late_cap", "NaN%", refused},
		{"grace", "15m", "15m0s"},
		{"grace", "1d 12h", "36h0m0s"},
		{"grace", "0.5d", "12h0m0s"},
		{"grace", "None", ""},
		{"grace", "15", refused},
		{"grace", "-1h", refused},
		{"grace", "99999d", refused},
		{"grace", "", refused},
		{"counts", "Best", "best"},
		{"counts", "first", refused},
	} {
		var policy Policy
		err := json.Unmarshal(fmt.Appendf(nil, "{%q: %q}", c.key, c.typed), &policy)
		stored, _ := json.Marshal(policy)
		_, got, _ := strings.Cut(strings.TrimSuffix(string(stored), `"}`), `:"`)
		if err != nil {
			got = refused
		}
		if got != c.want {
			t.Errorf("%s %q: got %q, want %q", c.key, c.typed, got, c.want)
		}
	}
}

func TestNumbersTakeEitherDecimalMark(t *testing.T) {
	for typed, want := range map[string]float64{
		"2.5": 2.5, "+2,5": 2.5, "−3": -3, ".5": 0.5, "0,125": 0.125, "1.25E+01": 12.5, "－１２．５": -12.5,
	} {
		got, err := ParseNumber(typed)
		if err != nil || got != want {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "ten", "1,000", "1.2.3", "NaN", "Inf", "1e30", "0x10", "5%", "7/10", "1_0"} {
		if _, err := ParseNumber(typed); err == nil {
			t.Errorf("%q was taken for a number", typed)
		}
	}
}

func TestHoursShowThatAnHourHasBegun(t *testing.T) {
	for late, want := range map[Span]float64{
		0: 0, Second: 0.01, 50*Minute + 4*Second: 0.83, Day: 24, Day + Second: 24.01,
	} {
		if late.Hours() != want {
			t.Errorf("%s: got %v, want %v", late.InWords(), late.Hours(), want)
		}
	}
}

func newYork(t *testing.T) *time.Location {
	t.Helper()
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func TestADueTimeIsOneMoment(t *testing.T) {
	for typed, want := range map[string]string{
		"2026-03-01 23:59":          "2026-03-02T04:59:00Z",
		"2026-07-01T23:59:30":       "2026-07-02T03:59:30Z",
		"2026-03-01T23:59:00+08:00": "2026-03-01T15:59:00Z",
		"2026-03-01 23:59z":         "2026-03-01T23:59:00Z",
		"none":                      "0001-01-01T00:00:00Z",
		"2026-03-01":                "write a date and a time",
		"2026-03-08 02:30":          "the clocks skip",
		"2026-11-01 01:30":          "write 2026-11-01T01:30:00-04:00 or 2026-11-01T01:30:00-05:00",
	} {
		due, err := ParseDue(typed, newYork(t))
		got := due.UTC().Format(time.RFC3339)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestLatenessIsTheTimeThatPassedWhenTheClocksChange(t *testing.T) {
	for _, c := range []struct{ due, shown, want string }{
		{"2026-03-07 23:59", "2026-03-09 00:30:00", "90"},                      // 23 hours and a half
		{"2026-10-31 23:59", "2026-11-01 23:30:00", "80"},                      // 24 hours and a half
		{"2026-10-31 01:45", "2026-11-01 01:30:00", "90 grade.rough-time"},     // shown twice
		{"2026-03-07 23:59", "2026-03-08 02:30:00", "review grade.maybe-late"}, // never shown
	} {
		due, _ := ParseDue(c.due, newYork(t))
		shown, _ := time.Parse(time.DateTime, c.shown)
		attempt := scored(100, 0)
		attempt.Arrival = ArrivalAt(shown, newYork(t))
		wantGrade(t, bookWith(daily, func(p *Policy) { p.Due = due }), with(attempt), c.want)
	}
}
