package report

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var verdictWords = map[judge.Verdict]message.Message{
	judge.Accepted:            message.Define("verdict.accepted", "accepted"),
	judge.WrongAnswer:         message.Define("verdict.wrong-answer", "wrong answer"),
	judge.TimeLimitExceeded:   message.Define("verdict.time-limit", "time limit exceeded"),
	judge.MemoryLimitExceeded: message.Define("verdict.memory-limit", "memory limit exceeded"),
	judge.OutputLimitExceeded: message.Define("verdict.output-limit", "output limit exceeded"),
	judge.RunTimeError:        message.Define("verdict.run-time-error", "run-time error"),
	judge.CompileError:        message.Define("verdict.compile-error", "compile error"),
	judge.Skipped:             message.Define("verdict.skipped", "skipped"),
}

// VerdictWords returns a verdict in words, such as "wrong answer".
func VerdictWords(verdict judge.Verdict) message.Message { return verdictWords[verdict] }

var codeWithWords = message.Define("verdict.with-words", "{code} ({words})")

func fullVerdict(verdict judge.Verdict) message.Message {
	return codeWithWords.Text("code", string(verdict)).Part("words", verdictWords[verdict])
}

var reasonWords = map[judge.Reason]message.Message{
	"no-answer":        message.Define("reason.no-answer", "no answer"),
	"malformed":        message.Define("reason.malformed", "output that cannot be read"),
	"missed-path":      message.Define("reason.missed-path", "misses the path"),
	"wrong-start":      message.Define("reason.wrong-start", "begins in the wrong place"),
	"off-grid":         message.Define("reason.off-grid", "leaves the grid"),
	"wall":             message.Define("reason.wall", "enters a wall"),
	"bad-step":         message.Define("reason.bad-step", "a step to a cell that is not beside it"),
	"wrong-end":        message.Define("reason.wrong-end", "stops in the wrong place"),
	"not-shortest":     message.Define("reason.not-shortest", "not the shortest path"),
	"wrong-length":     message.Define("reason.wrong-length", "a wrong length"),
	"not-alphabetical": message.Define("reason.not-alphabetical", "not the first in the alphabet"),
}

func reasonInWords(reason judge.Reason) message.Message { return wordsOrCode(reasonWords, reason) }

var statusWords = map[grading.Status]message.Message{
	grading.Graded:    message.Define("status.graded", "graded"),
	grading.Review:    message.Define("status.review", "review"),
	grading.Error:     message.Define("status.error", "error"),
	gradebook.Missing: message.Define("status.missing", "missing"),
	gradebook.Waiting: message.Define("status.waiting", "waiting"),
}

// StatusWords returns a status for a screen or a page. A sheet has the status itself.
func StatusWords(status grading.Status) message.Message { return wordsOrCode(statusWords, status) }

// wordsOrCode shows a code that only a later release knows as it is.
func wordsOrCode[Code ~string](words map[Code]message.Message, code Code) message.Message {
	known, isKnown := words[code]
	if !isKnown {
		return message.Verbatim(string(code))
	}
	return known
}

var fullStop = message.Define("report.full-stop", ".")

// sentence gives a text its capital and its full stop.
func sentence(text string, wording message.Wording) string {
	if text == "" || strings.HasSuffix(text, "？") {
		return text
	}
	return capital(withStop(text, wording), wording)
}

func withStop(text string, wording message.Wording) string {
	stop := fullStop.In(wording)
	return strings.TrimSuffix(text, stop) + stop
}

// Sentence words a message as one. If it begins with an argument, such as a file's name, that keeps its letters.
func Sentence(m message.Message, wording message.Wording) string {
	text := Plain(m.In(wording))
	beginsWithArgument := strings.HasPrefix(cmp.Or(wording[m.ID()], englishWording()[m.ID()]), "{")
	if beginsWithArgument {
		return withStop(text, wording)
	}
	return sentence(text, wording)
}

var englishWording = sync.OnceValue(message.English)

// capital leaves Chinese alone, where a first letter is that of a name.
func capital(text string, wording message.Wording) string {
	if fullStop.In(wording) != "." {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
