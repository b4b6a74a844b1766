package gradebook

import (
	"strconv"
	"strings"

	"example.com/mazejudge/judge/message"
)

// A Percent is a share of the maximum, from 0 to 100.
type Percent float64

var (
	wantPercent = message.Define("policy.want-percent", "write a share from 0% to 100%, such as 40%, or none")
	wantRate    = message.Define("policy.want-rate", "write a share and a unit, such as 10%/day or 2%/hour, or none")
)

func (p Percent) String() string { return strconv.FormatFloat(float64(p), 'f', -1, 64) + "%" }

// MarshalText writes "40%".
func (p Percent) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText insists on the sign, since a bare 40 may mean points.
func (p *Percent) UnmarshalText(text []byte) error {
	typed := tidy(text)
	if isNone(typed) {
		*p = 0
		return nil
	}
	digits, hasSign := strings.CutSuffix(typed, "%")
	share, err := ParseNumber(digits)
	if err != nil || !hasSign || share < 0 || share > 100 {
		return wantPercent.Err(message.BadInput)
	}
	*p = Percent(share)
	return nil
}

func (p Percent) of(whole Points) Points { return PointsOf(whole.Float() * float64(p) / 100) }

// A Rate is what each day or hour of lateness costs, once it has begun.
type Rate struct {
	Share Percent
	Per   Span // Day or Hour
}

var unitsOfRates = map[string]Span{"day": Day, "d": Day, "hour": Hour, "h": Hour}

// MarshalText writes "10%/day".
func (r Rate) MarshalText() ([]byte, error) {
	if r.Per == Hour {
		return []byte(r.Share.String() + "/hour"), nil
	}
	return []byte(r.Share.String() + "/day"), nil
}

// UnmarshalText reads "10%/day", "2%/hour" or "none".
func (r *Rate) UnmarshalText(text []byte) error {
	*r = Rate{}
	share, unit, _ := strings.Cut(tidy(text), "/")
	err := r.Share.UnmarshalText([]byte(share))
	switch {
	case err == nil && r.Share == 0:
		return nil
	case err != nil, unitsOfRates[unit] == 0:
		return wantRate.Err(message.BadInput)
	}
	r.Per = unitsOfRates[unit]
	return nil
}

// periodsIn counts the days or hours that have begun.
func (r Rate) periodsIn(late Span) int { return int((late + r.Per - 1) / r.Per) }
