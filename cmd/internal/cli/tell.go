package cli

import (
	"fmt"
	"os"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// programName is set once, with [Locales].
var programName string

// Tell writes to standard error. Only a command for one source ends with an error about it, so it may name their flags.
func Tell(m message.Message) {
	text := Locales.Text.WithSystemWords(m.In(Locales.Text.ForOneSource()))
	fmt.Fprintln(os.Stderr, programName+":", report.Plain(text))
}
