package main

import (
	"context"
	"maps"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/infer"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	theExample   = message.Define("new.the-example", "the example")
	exampleShows = message.Define("new.example-shows", "The format:")
	exampleLacks = message.Define("new.example-lacks",
		"The example cannot show these, so they are defaults. To change one, remove {folder} and add its flag:")
	withItsFlags   = message.Define("new.with-its-flags", "{words} ({flags})")
	keysWithNoFlag = message.Define("new.keys-with-no-flag", "Time, memory, points and files are set in problem.toml.")
	otherLayout    = message.Define("new.other-layout",
		"programs get the input as {file} has it, whose lines differ from those of {input}; "+
			"see that your handout allows that")

	filesSwapped = message.Define("new.files-swapped",
		"{input} looks like the output, and {output} like the input; give the input first:")
	severalFit = message.Define("new.several-fit",
		"{count} formats fit the example, so nothing was written. Which does your handout mean?")
	doubtfulFit = message.Define("new.doubtful-fit",
		"the example fits only in an unusual way, so nothing was written.")
	wrongOrMeant = message.Define("new.wrong-or-meant",
		"If the example is wrong, correct it. Or does your handout mean this?")
	showsNoPath = message.Define("new.shows-no-path",
		"the example shows no path of one step or more, so nothing was written. "+
			"Give one that does, or say what an answer has:")
	otherParts    = message.Define("new.other-parts", "or others, in order, from length,cells,moves,maze")
	runThis       = message.Define("new.run-this", "Then run:")
	runOneOfThese = message.Define("new.run-one", "Run the one that is right:")
	runChanged    = message.Define("new.run-changed", "Run this, with your choice for each flag:")
	runLikeThese  = message.Define("new.run-like", "Run a command like these, with your choice for each flag:")

	nothingFits = message.Define("new.nothing-fits", "no format fits the example, so nothing was written.")
	noKeysFor   = message.Define("new.no-keys-for",
		"No problem can have diagonal steps, moves other than D, L, R and U, or walls given as a list of cells.")
	withFlags   = message.Define("new.with-flags", "These flags were given: {flags}")
	noMazeAtAll = message.Define("new.no-maze",
		"{input} cannot be read as a maze. It should hold only what a program reads: the rows, and any size and ends.")
	hasCommas = message.Define("new.has-commas",
		"{input} has commas between its cells. Cells can stand side by side, or have spaces between them.")
	inputMissed = message.Define("new.input-missed", "{input} cannot be read as a maze. It comes nearest if:")
	inputReads  = message.Define("new.input-reads", "The example comes nearest if:")
	butInFile   = message.Define("new.but-in-file", "But then {file} is wrong: {cause}.")
	butNoFormat = message.Define("new.but-no-format", "But problem.toml does not allow that: {cause}.")
)

func addFormatFlags(command *cobra.Command) {
	for _, flag := range infer.Flags {
		name := string(flag.Key)
		if flag.IsSwitch() {
			command.Flags().Bool(name, false, words(flag.Usage))
			continue
		}
		command.Flags().String(name, "", words(flag.Usage))
		cli.CompleteFlag(command, name, flag.Values...)
	}
}

func givenSettings(command *cobra.Command) infer.Settings {
	given := infer.Settings{}
	for _, flag := range infer.Flags {
		typed := command.Flags().Lookup(string(flag.Key))
		if typed.Changed {
			given[flag.Key] = typed.Value.String()
		}
	}
	return given
}

// An exampleRequest is one call of new --example.
type exampleRequest struct {
	folder, input, output string
	given                 infer.Settings
}

func (r exampleRequest) run(ctx context.Context) error {
	if err := author.RefuseTaken(r.folder); err != nil {
		return err
	}
	input, err := readExample(ctx, r.input)
	if err != nil {
		return err
	}
	output, err := readExample(ctx, r.output)
	if err != nil {
		return err
	}
	result, err := infer.Find(ctx, infer.Example{Input: input, Output: output}, r.given)
	if err != nil {
		return err
	}
	reading := result.Settled()
	if reading == nil {
		return message.Verbatim(r.refusal(result).String()).Err(message.BadInput)
	}
	example := author.Handout{Format: reading.Format, Mazes: reading.Mazes, Answer: output, Locale: locales.Text}
	if err := author.FromExample(ctx, r.folder, example); err != nil {
		return err
	}
	if !reading.IsLaidOutAs(input) {
		warn(otherLayout.Text("file", filepath.Join(r.folder, author.FirstSample+".in")).Text("input", r.input))
	}
	return say(r.summary(reading).String() + "\n")
}

func readExample(ctx context.Context, name string) (string, error) {
	in, err := openInput(ctx, name)
	if err != nil {
		return "", err
	}
	defer in.close()
	return infer.ReadText(in.name, in)
}

// A screen is lines of text that are safe to show.
type screen []string

func (s screen) String() string { return strings.Join(s, "\n") }

func (s *screen) say(m message.Message) { *s = append(*s, report.Line(words(m))) }

func (s *screen) list(items ...message.Message) {
	for _, item := range items {
		*s = append(*s, "  "+report.Line(words(item)))
	}
}

func (s *screen) flag(flags string, meaning message.Message) {
	const width = 20
	s.list(message.Join(message.Verbatim(report.PadRight(flags+" ", width)), meaning))
}

func (s *screen) gap() { *s = append(*s, "") }

func (r exampleRequest) summary(reading *infer.Reading) (s screen) {
	s.say(problemMade.Text("folder", r.folder).Part("problem", theExample))
	s.gap()
	s.say(exampleShows)
	s.list(reading.DescribeInput()...)
	s.list(reading.DescribeOutput()...)
	defaults := reading.Defaults(r.given)
	if len(defaults) > 0 {
		s.gap()
		s.say(exampleLacks.Text("folder", r.folder))
	}
	for _, unshown := range defaults {
		s.list(withItsFlags.Part("words", unshown.Words).Text("flags", unshown.Flags))
	}
	s.gap()
	s.say(keysWithNoFlag)
	s.say(afterNew.Text("command", report.Command("mazejudge", "verify", r.folder)))
	return s
}

func (r exampleRequest) refusal(result infer.Result) (s screen) {
	switch {
	case result.IsSwapped:
		s.say(filesSwapped.Text("input", r.input).Text("output", r.output))
		r.input, r.output = r.output, r.input
		s.list(r.command(nil))
	case result.HasCommas:
		s.say(nothingFits)
		s.say(hasCommas.Text("input", r.input))
	case len(result.Choices) == 0:
		s.say(nothingFits)
		s = append(s, r.nearest(result.Nearest)...)
		s.say(noKeysFor)
	default:
		s = r.choices(result)
	}
	return s
}

func (r exampleRequest) nearest(miss *infer.Miss) (s screen) {
	if len(r.given) > 0 {
		s.say(withFlags.Text("flags", report.Command(r.given.Arguments()...)))
	}
	if miss == nil {
		s.say(noMazeAtAll.Text("input", r.input))
		return s
	}
	atFault := r.input
	if miss.Mazes == nil {
		s.say(inputMissed.Text("input", r.input))
		s.list(miss.DescribeInput()...)
	} else {
		atFault = r.output
		s.say(inputReads)
		s.list(miss.DescribeInput()...)
		s.list(miss.DescribeOutput()...)
	}
	if miss.IsOfFormat {
		s.say(butNoFormat.Part("cause", miss.Cause))
	} else {
		s.say(butInFile.Text("file", atFault).Part("cause", miss.Cause))
	}
	return s
}

func (r exampleRequest) choices(result infer.Result) (s screen) {
	first := result.Choices[0]
	lacksPath := !first.HasSteps() && first.Needs[infer.Parts] != ""
	switch {
	case lacksPath:
		s.say(showsNoPath)
	case first.IsInDoubt(r.given):
		s.say(doubtfulFit)
		if result.Nearest != nil {
			s = append(s, r.nearest(result.Nearest)...)
		}
		s.gap()
		s.say(wrongOrMeant)
	default:
		s.say(severalFit.Int("count", len(result.Choices)))
	}
	mixes := 1
	for _, question := range result.Questions() {
		s.gap()
		for _, option := range question.Options {
			s.flag(report.Command(infer.Settings{question.Key: option.Value}.Arguments()...), option.Words)
		}
		if lacksPath && question.Key == infer.Parts {
			s.flag("", otherParts)
		}
		mixes *= len(question.Options)
	}
	s.gap()
	return append(s, r.commands(result.Choices, mixes)...)
}

// commands lists one for each choice, unless they are many and every mix of the flags is one.
func (r exampleRequest) commands(choices []infer.Choice, mixes int) (s screen) {
	const few, many = 4, 16
	switch count := len(choices); {
	case count == 1:
		s.say(runThis)
	case count > few && count == mixes:
		s.say(runChanged)
		choices = choices[:1]
	case count > many:
		s.say(runLikeThese)
		choices = choices[:many]
	default:
		s.say(runOneOfThese)
	}
	for _, choice := range choices {
		s.list(r.command(choice.Needs))
	}
	return s
}

func (r exampleRequest) command(more infer.Settings) message.Message {
	settings := maps.Clone(r.given)
	maps.Copy(settings, more)
	start := []string{"mazejudge", "new", notAFlag(r.folder), "--example", r.input, notAFlag(r.output)}
	return message.Verbatim(report.Command(append(start, settings.Arguments()...)...))
}

func notAFlag(name string) string {
	if strings.HasPrefix(name, "-") && name != "-" {
		return "./" + name
	}
	return name
}
