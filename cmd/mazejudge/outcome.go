package main

import (
	"errors"
	"fmt"
	"os"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// usage marks an error as the user's to mend, which is exit code 2.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return &judge.InputError{Err: err}
}

func usagef(format string, args ...any) error { return usage(fmt.Errorf(format, args...)) }

// withMainHint adds the cure to an error about several programs.
func withMainHint(err error) error {
	if unclear, ok := errors.AsType[*judge.SourceError](err); ok && len(unclear.Programs) > 0 {
		return fmt.Errorf("%w; choose one with --main", err)
	}
	return err
}

// refuseOverwrite keeps an output from replacing one of the command's own inputs.
func refuseOverwrite(output string, inputs ...string) error {
	for _, input := range inputs {
		if disk.Same(output, input) {
			return usagef("%s is also an input of this command; give the output another name", output)
		}
	}
	return nil
}

// faultUnless ends a command with exit code 1 unless all is well.
func faultUnless(well bool) error {
	if well {
		return nil
	}
	return errFault
}

// show prints a result as JSON or as text.
func show[T any](asJSON bool, value T, text func() string) error {
	if asJSON {
		return report.JSON(os.Stdout, value)
	}
	return say(text())
}

func say(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}
