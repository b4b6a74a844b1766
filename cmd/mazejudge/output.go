package main

import (
	"os"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	asWarning     = message.Define("main.warning", "warning: {what}")
	outputIsInput = message.Define("main.output-is-input",
		"{name} is also an input of this command; give the output another name")
)

var locales = &cli.Locales

func words(m message.Message) string { return cli.Words(m) }

func tell(m message.Message) { cli.Tell(m) }

// warn passes over a message that says nothing.
func warn(warnings ...message.Message) {
	for _, warning := range warnings {
		if !warning.IsZero() {
			tell(asWarning.Part("what", warning))
		}
	}
}

// refuseOverwrite keeps an output from replacing one of the command's own inputs.
func refuseOverwrite(output string, inputs ...string) error {
	for _, input := range inputs {
		if disk.Same(output, input) {
			return outputIsInput.Text("name", output).Err(message.BadInput)
		}
	}
	return nil
}

// faultUnless ends a command with exit code 1 unless all is well.
func faultUnless(well bool) error {
	if well {
		return nil
	}
	return cli.ErrAtFault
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

// asLine words a message that holds others' text as one harmless line.
func asLine(m message.Message) string { return report.Line(words(m)) + "\n" }
