package locale

import (
	"cmp"
	"maps"
	"strings"

	"example.com/mazejudge/judge/message"
)

// hints end a library's sentence with what to type. A hint may use the arguments of that sentence.
type hints map[message.ID]message.Message

var (
	encodingHint  = message.Define("hint.encoding", ", as in --encoding gbk")
	isolationHint = message.Define("hint.isolation", "; use Linux, or accept it with --isolation {best}")
	caseAddHint   = message.Define("hint.case-add", " with: mazejudge case add")
	langHint      = message.Define("hint.lang", "; rename it, or give --lang")
	mainHint      = message.Define("hint.main", "; choose one with --main")
)

var commonHints = hints{
	"advice.encoding":      encodingHint,
	"judge.weak-isolation": isolationHint,
	"problem.empty-group":  caseAddHint,
	"problem.no-case":      caseAddHint,
}

// sourceHints name flags that only the commands for one source have.
var sourceHints = hints{
	"source.unknown-ending":   langHint,
	"source.several-programs": mainHint,
}

func withHints(catalogue message.Wording) wordings {
	templates := message.English()
	common := commonHints.addedTo(catalogue, templates)
	return wordings{common: common, forOneSource: sourceHints.addedTo(maps.Clone(common), templates)}
}

func (h hints) addedTo(wording, english message.Wording) message.Wording {
	for id, hint := range h {
		template := cmp.Or(wording[id], english[id])
		sentence := strings.TrimRight(template, ".。")
		wording[id] = sentence + hint.In(wording) + template[len(sentence):]
	}
	return wording
}
