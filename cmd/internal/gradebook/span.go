package gradebook

import (
	"math"
	"strings"
	"time"

	"example.com/mazejudge/judge/message"
)

// A Span is a length of time. Its day is always 24 hours, even where the clocks change.
type Span time.Duration

// The units of a span.
const (
	Second = Span(time.Second)
	Minute = 60 * Second
	Hour   = 60 * Minute
	Day    = 24 * Hour
)

// LongestSpan keeps sums of spans from overflowing.
const LongestSpan = 3650 * Day

var wantSpan = message.Define("policy.want-span",
	"write a length of time with its unit, such as 15m, 48h or 2d, of at most ten years")

// MarshalText writes "48h0m0s".
func (s Span) MarshalText() ([]byte, error) { return []byte(time.Duration(s).String()), nil }

// UnmarshalText reads "15m", "48h", "2d", "1d12h" or "none".
func (s *Span) UnmarshalText(text []byte) error {
	typed := tidy(text)
	if isNone(typed) {
		*s = 0
		return nil
	}
	days, rest, hasDays := strings.Cut(typed, "d")
	if !hasDays {
		days = "0"
		rest = typed
	}
	if hasDays && rest == "" {
		rest = "0"
	}
	dayCount, dayErr := ParseNumber(days)
	duration, err := time.ParseDuration(rest)
	total := dayCount*float64(Day) + float64(duration)
	if dayErr != nil || err != nil || strings.Contains(typed, "-") || total > float64(LongestSpan) {
		return wantSpan.Err(message.BadInput)
	}
	*s = Span(math.Round(dayCount*float64(Day))) + Span(duration)
	return nil
}

// Hours gives two decimals. A span that is just past a whole hour does not look like that hour.
func (s Span) Hours() float64 {
	hundredths := math.Round(time.Duration(s).Hours() * 100)
	if hundredths == float64(s/Hour*100) && s%Hour > 0 {
		hundredths++
	}
	return hundredths / 100
}

var unitsInWords = []struct {
	length Span
	words  message.Message
}{
	{Day, message.Define("span.days", "{count:day/days}")},
	{Hour, message.Define("span.hours", "{count:hour/hours}")},
	{Minute, message.Define("span.minutes", "{count:minute/minutes}")},
	{Second, message.Define("span.seconds", "{count:second/seconds}")},
}

// InWords says "2 days 3 hours". Part of a second counts as a whole one.
func (s Span) InWords() message.Message {
	var parts []message.Message
	left := (s + Second - 1) / Second * Second
	for _, unit := range unitsInWords {
		isZeroSeconds := unit.length == Second && len(parts) == 0
		if left >= unit.length || isZeroSeconds {
			parts = append(parts, unit.words.Int("count", int(left/unit.length)))
		}
		left %= unit.length
	}
	return message.Join(parts...)
}
