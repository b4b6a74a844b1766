package main

import (
	"encoding"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

var (
	wantHandPoints = message.Define("policy.want-hand-points", "write a number of points from 0 up, or none")
	zeroCap        = message.Define("policy.zero-cap", "for no cap, write none; for no penalty, give --late-penalty none")
)

// typedValue is a pointer to a value that reads itself from what people type.
type typedValue[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// setTo reads a flag into a new value, so that one which is not given stays nil.
func setTo[T any, P typedValue[T]](field **T) func(string) error {
	return func(text string) error {
		*field = new(T)
		return P(*field).UnmarshalText([]byte(text))
	}
}

var (
	policyLatePenaltyHelp = message.Define("help.policy-late-penalty",
		"the `RATE` that each late day or hour costs, such as 10%/day")
	policyLateCapHelp = message.Define("help.policy-late-cap", "the `SHARE` that lateness costs at most, such as 40%")
	policyGraceHelp   = message.Define("help.policy-grace", "lateness up to this `LENGTH` is none, such as 15m")
	policyDueHelp     = message.Define("help.policy-due",
		"the due `TIME`, for downloads that carry times, such as \"2026-03-01 23:59\"")
	policyHandPointsHelp = message.Define("help.policy-hand-points",
		"`POINTS` that people give, such as for style; they raise the maximum")
	policyCountsHelp = message.Define("help.policy-counts",
		"`WHICH` of several attempts counts: last (the default) or best")
)

func addPolicyFlags(command *cobra.Command, change *gradebook.Change) {
	flags := command.Flags()
	flags.Func("late-penalty", words(policyLatePenaltyHelp), setTo(&change.LatePenalty))
	flags.Func("late-cap", words(policyLateCapHelp),
		func(text string) error {
			err := setTo(&change.LateCap)(text)
			if err == nil && *change.LateCap == 0 && strings.Contains(text, "%") {
				return zeroCap.Err(message.BadInput)
			}
			return err
		})
	flags.Func("grace", words(policyGraceHelp), setTo(&change.Grace))
	flags.Func("due", words(policyDueHelp),
		func(text string) error {
			due, err := gradebook.ParseDue(text, time.Local)
			change.Due = &due
			return err
		})
	flags.Func("hand-points", words(policyHandPointsHelp),
		func(text string) error {
			change.HandPoints = new(gradebook.Points)
			if strings.EqualFold(text, "none") {
				return nil
			}
			err := change.HandPoints.UnmarshalText([]byte(text))
			if err == nil && *change.HandPoints < 0 {
				return wantHandPoints.Err(message.BadInput)
			}
			return err
		})
	flags.Func("counts", words(policyCountsHelp), setTo(&change.Counts))
	cli.CompleteFlag(command, "counts", "last", "best")
}
