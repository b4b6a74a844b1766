package report

import (
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// How many lines of text are short enough to show.
const (
	shortOutput = 8
	shortInput  = 16
	givenInput  = 44 // the user has asked for that maze
)

var (
	inputTitle       = message.Define("report.input", "the input:")
	inputFileTitle   = message.Define("report.input-file", "{file}:")
	printedTitle     = message.Define("report.printed", "you printed:")
	answerFileTitle  = message.Define("report.answer-file", "your {file}:")
	rightAnswerTitle = message.Define("report.right-answer", "a right answer:")
	inputIsTooLong   = message.Define("report.input-too-long", "(the input, of {extent}, is too long to show)")
)

// seenText returns what the program read and what it printed, beside a right answer.
// An input is whole or not there, since a part of one would mislead.
func (r *run) seenText(advice *judge.Advice, wording message.Wording) string {
	var columns []column
	outputLines := shortOutput
	if r.showsInput() {
		columns = append(columns, wholeColumn(r.inputTitle().In(wording), r.Input))
		outputLines = max(outputLines, min(len(columns[0]), shortInput))
	}
	if r.isGiven && r.isReadable() {
		outputLines = givenInput
	}
	if r.showsOutput(advice) {
		columns = append(columns, cutColumn(r.outputTitle().In(wording), r.Output, outputLines, wording))
	}
	showsAnswer := len(columns) > 0 && r.isReadable() && r.Verdict != judge.Accepted
	if showsAnswer {
		columns = append(columns, cutColumn(rightAnswerTitle.In(wording), r.Answer, outputLines, wording))
	}
	text := sideBySide(columns...)
	if r.Exhibit != nil && !r.showsInput() {
		text += blockIndent + inputIsTooLong.Part("extent", r.Extent()).In(wording) + "\n"
	}
	return text
}

func (r *run) inputTitle() message.Message {
	if r.InputFile != "" {
		return inputFileTitle.Text("file", Line(r.InputFile))
	}
	return inputTitle
}

func (r *run) outputTitle() message.Message {
	if r.Exhibit != nil && r.AnswerFile != "" {
		return answerFileTitle.Text("file", Line(r.AnswerFile))
	}
	return printedTitle
}

func (r *run) showsInput() bool {
	if !r.isReadable() {
		return false
	}
	input := wholeColumn("", r.Input)
	lines := len(input) - 1
	switch {
	case r.hasNoFile:
		return true
	case r.isGiven:
		return lines <= givenInput
	}
	return lines <= shortInput && input.width() <= columnRoom
}

// showsOutput is true for a long output only where a drawing would not show what is wrong.
func (r *run) showsOutput(advice *judge.Advice) bool {
	isAnswer := r.Verdict == judge.WrongAnswer || r.Verdict == judge.Accepted
	isMisprinted := advice != nil && advice.Slip
	switch {
	case r.Hidden:
		return false
	case strings.TrimSpace(r.Output) == "":
		return isAnswer
	case r.isGiven, r.showsInput():
		return true
	}
	isShort := len(linesOf(r.Output)) <= shortOutput && len(r.Output) <= shortOutput*columnRoom
	return isShort || isAnswer && (isMisprinted || len(r.Trail) < 2)
}

// showsStderr is true where it may say what nothing else does.
func (r *run) showsStderr(advice *judge.Advice) bool {
	mayTell := advice == nil || r.isGiven || r.Verdict == judge.RunTimeError
	return r.Stderr != "" && r.Line == 0 && mayTell
}
