package main

import (
	"io"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/export"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// autogradeCommand is for the script in an exported autograder, which ships with the binary that it calls.
func autogradeCommand() *cobra.Command {
	var source sourceFlags
	var slowness float64
	command := &cobra.Command{
		Use: "autograde PROBLEM SOURCE RESULTS", Short: "Write Gradescope's results.json", Hidden: true, Args: cobra.ExactArgs(3),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := openProblem(args[0])
			if err != nil {
				return err
			}
			p.Limits.Time = time.Duration(float64(p.Limits.Time) * slowness)
			j, err := judge.New(command.Context(), judge.Options{Jobs: 1, AsNobody: true, Hide: []string{args[0], filepath.Dir(args[2])}})
			if err != nil {
				return err
			}
			defer j.Close()
			var result *judge.Report
			submission, err := source.read(j, args[1])
			if err == nil {
				result, err = j.Run(command.Context(), p.Problem, submission, judge.RunOptions{})
			}
			unclear := err
			if err != nil && message.KindOf(err) != message.BadSubmission {
				return err
			}
			return disk.Stream(args[2], func(w io.Writer) error { return report.JSON(w, export.Results(p.Problem, result, unclear)) })
		},
	}
	command.Flags().Float64Var(&slowness, "slowness", 1, "multiply the time limit by this")
	command.Flags().StringVar(&source.encoding, "encoding", "", "the encoding of files that are not Unicode")
	return command
}
