package gradebook

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"example.com/mazejudge/judge/message"
)

// Points are counted in millionths, so that a sum does not depend on its order. In JSON they are a plain number.
type Points int64

// Point is one whole point.
const Point Points = 1_000_000

// mostPoints keeps any sum far from overflow.
const mostPoints = 1e9

// PointsOf rounds a number to a millionth.
func PointsOf(number float64) Points { return Points(math.Round(number * float64(Point))) }

// Float returns the points as a number.
func (p Points) Float() float64 { return float64(p) / float64(Point) }

// Rounded rounds to two decimals, and a half away from 0.
func (p Points) Rounded() Points {
	const hundredth = Point / 100
	if p < 0 {
		return -(-p).Rounded()
	}
	return (p + hundredth/2) / hundredth * hundredth
}

func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// Signed writes a plus before points that are given.
func (p Points) Signed() string {
	if p > 0 {
		return "+" + p.String()
	}
	return p.String()
}

// MarshalJSON writes a number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads a number.
func (p *Points) UnmarshalJSON(data []byte) error {
	number, err := strconv.ParseFloat(string(data), 64)
	if err != nil || math.Abs(number) > mostPoints {
		return notANumber.Text("text", string(data)).Err(message.BadInput)
	}
	*p = PointsOf(number)
	return nil
}

// UnmarshalText reads points as people type them.
func (p *Points) UnmarshalText(text []byte) error {
	number, err := ParseNumber(string(text))
	*p = PointsOf(number)
	return err
}

var (
	notANumber      = message.Define("number.not-a-number", "{text:quoted} is not a number")
	ambiguousNumber = message.Define("number.ambiguous",
		"the comma in {text:quoted} may stand for decimals or for thousands; write {decimal} or {whole}")
)

var (
	typedNumber   = regexp.MustCompile(`^[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?$`)
	withThousands = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}$`)
	// A word processor makes a hyphen into a dash or a minus.
	minusSigns = strings.NewReplacer("−", "-", "–", "-")
)

// ParseNumber reads a number that may have a sign, and a point or a comma before its decimals.
func ParseNumber(text string) (float64, error) {
	typed := minusSigns.Replace(width.Narrow.String(strings.TrimSpace(text)))
	decimal := strings.Replace(typed, ",", ".", 1)
	if withThousands.MatchString(typed) {
		whole := strings.Replace(typed, ",", "", 1)
		return 0, ambiguousNumber.Text("text", text).Text("decimal", decimal).Text("whole", whole).Err(message.BadInput)
	}
	number, err := strconv.ParseFloat(decimal, 64)
	if err != nil || !typedNumber.MatchString(typed) || math.Abs(number) > mostPoints {
		return 0, notANumber.Text("text", text).Err(message.BadInput)
	}
	return number, nil
}

func tidy(text []byte) string { return strings.ToLower(strings.Join(strings.Fields(string(text)), "")) }

// isNone reports whether a typed value clears its setting.
func isNone(typed string) bool { return typed == "0" || typed == "none" }
