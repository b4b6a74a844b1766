// Package locale words messages for the command line. The library's own English names no flag and no command.
package locale

import (
	"maps"
	"strings"
	"sync"

	"example.com/mazejudge/judge/message"
)

// hints end a library's sentence with what to type.
type hints map[message.ID]string

const caseAddHint = " with: mazejudge case add"

var commonHints = hints{
	"advice.encoding":      ", as in --encoding gbk",
	"judge.weak-isolation": "; use Linux, or accept it with --isolation {best}",
	"problem.empty-group":  caseAddHint,
	"problem.no-case":      caseAddHint,
}

// sourceHints name flags that only the commands for one source have.
var sourceHints = hints{
	"source.unknown-ending":   "; rename it, or give --lang",
	"source.several-programs": "; choose one with --main",
}

// English is the wording of every command.
var English = sync.OnceValue(func() message.Wording { return commonHints.addedTo(message.Wording{}) })

// ForOneSource is the wording of the commands that take --lang and --main.
var ForOneSource = sync.OnceValue(func() message.Wording { return sourceHints.addedTo(maps.Clone(English())) })

func (h hints) addedTo(wording message.Wording) message.Wording {
	templates := message.English()
	for id, hint := range h {
		sentence, hadStop := strings.CutSuffix(templates[id], ".")
		wording[id] = sentence + hint
		if hadStop {
			wording[id] += "."
		}
	}
	return wording
}

// Say returns a message in the wording of every command.
func Say(m message.Message) string { return m.In(English()) }
