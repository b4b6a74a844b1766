package export

import (
	"context"
	"math"
	"strconv"
	"time"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var timeAdvice = message.Define("export.time-advice",
	"DOMjudge's time limit is {seconds} s, enough for all that passes here in C or C++. "+
		"For the same in Java and Python, set their time factors there to {java} and {python}. "+
		"Kattis works out a limit of its own, which may be lower.")

// timeFactors holds what each language's time limit is multiplied by here, by the language's id.
type timeFactors map[string]float64

// localTimeFactors follows the user's languages.toml too.
func localTimeFactors(ctx context.Context) (timeFactors, error) {
	j, err := judge.New(ctx, judge.Options{Jobs: 1})
	if err != nil {
		return nil, err
	}
	defer j.Close()
	// Only a checkup tells the factors. One that is stopped still has them, and builds nothing.
	stopped, stop := context.WithCancel(ctx)
	stop()
	checkup, _ := j.Doctor(stopped)
	factors := timeFactors{}
	for _, language := range checkup.Languages {
		factors[language.ID] = language.TimeFactor
	}
	return factors, ctx.Err()
}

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
