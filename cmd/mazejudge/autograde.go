package main

import (
	"context"
	"io"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/export"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type autogradeFlags struct {
	slowness float64
	encoding string
}

var (
	autogradeShort        = message.Define("help.autograde", "Write Gradescope's results.json")
	autogradeSlownessHelp = message.Define("help.autograde-slowness", "multiply the time limit by this")
	autogradeEncodingHelp = message.Define("help.autograde-encoding", "the encoding of files that are not Unicode")
)

// autogradeCommand is for the script in an exported autograder, which ships with the binary that it calls.
func autogradeCommand() *cobra.Command {
	var f autogradeFlags
	command := &cobra.Command{
		Use:    "autograde PROBLEM SOURCE RESULTS",
		Short:  words(autogradeShort),
		Hidden: true,
		Args:   cobra.ExactArgs(3),
		RunE: func(command *cobra.Command, args []string) error {
			return f.autograde(command.Context(), args[0], args[1], args[2])
		},
	}
	command.Flags().Float64Var(&f.slowness, "slowness", 1, words(autogradeSlownessHelp))
	command.Flags().StringVar(&f.encoding, "encoding", "", words(autogradeEncodingHelp))
	return command
}

func (f *autogradeFlags) autograde(ctx context.Context, name, source, resultsFile string) error {
	p, err := catalog.Open(name)
	if err != nil {
		return err
	}
	p.Limits.Time = time.Duration(float64(p.Limits.Time) * f.slowness)
	j, err := judge.New(ctx, judge.Options{Jobs: 1, AsNobody: true, Hide: []string{name, filepath.Dir(resultsFile)}})
	if err != nil {
		return err
	}
	defer j.Close()
	grader := grading.Grader{Judge: j, Problem: p}
	work := grader.ReadPath(source, grading.Reading{Encoding: f.encoding})
	attempt, err := grader.Grade(ctx, work, judge.RunOptions{})
	if err != nil {
		return err
	}
	// The score is written first, so that it stands even if the platform's time runs out.
	if err := writeResults(resultsFile, attempt, statement.LocaleOf(p.Problem)); err != nil {
		return err
	}
	if err := grader.Locate(ctx, attempt, work, judge.RunOptions{}); err != nil {
		return err
	}
	return writeResults(resultsFile, attempt, statement.LocaleOf(p.Problem))
}

func writeResults(resultsFile string, attempt *grading.Attempt, l locale.Locale) error {
	results, err := export.Results(attempt, l)
	if err != nil {
		return err
	}
	return disk.Stream(resultsFile, func(w io.Writer) error { return report.JSON(w, results) })
}
