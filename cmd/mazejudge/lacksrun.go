package main

import (
	"os"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var lacksRun = message.Define("usage.lacks-run", "to judge a program, type:\n  {command}")

// meantRun returns the command to type, if arguments that name no command look like those of run.
func meantRun(args []string) message.Message {
	rest := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "run" })
	if !isLineOfRun(rest) {
		return message.Message{}
	}
	return lacksRun.Text("command", report.Command(append([]string{ownName(), "run"}, rest...)...))
}

// isLineOfRun reports whether arguments that name no command begin with a source, or with a problem and a source.
func isLineOfRun(args []string) bool {
	last := slices.IndexFunc(args, isUsualSource)
	if last < 0 {
		return false
	}
	_, isProblem := catalog.Meant(args[0])
	_, err := os.Stat(strings.Join(args[:last+1], " "))
	return last == 0 || isProblem || err == nil
}
