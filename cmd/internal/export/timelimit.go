package export

import (
	"math"
	"strconv"
	"time"

	"example.com/mazejudge/judge/message"
)

var timeAdvice = message.Define("export.time-advice",
	"DOMjudge's time limit is {seconds} s, enough for all that passes here in C or C++. "+
		"For the same in Java and Python, set their time factors there to {java} and {python}. "+
		"Kattis works out a limit of its own, which may be lower.")

// timeFactors holds what each language's time limit is multiplied by here, by the language's id.
type timeFactors map[string]float64

// contestSeconds is the one limit that an ICPC judge has for all languages.
func (f timeFactors) contestSeconds(limit time.Duration) float64 {
	return math.Ceil(limit.Seconds() * max(f["c"], f["cpp"]))
}

func (f timeFactors) advice(limit time.Duration) message.Message {
	seconds := f.contestSeconds(limit)
	factorThere := func(language string) string {
		tenths := math.Ceil(10 * limit.Seconds() * f[language] / seconds)
		return decimal(max(1, tenths/10))
	}
	return timeAdvice.
		Text("seconds", decimal(seconds)).
		Text("java", factorThere("java")).
		Text("python", factorThere("python"))
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
