package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// A Run is a report with what is needed to show it.
type Run struct {
	*judge.Report
	Problem *judge.Problem
	Label   string // which problem was used
	// Again is the command that runs the program again, lacking only --input FILE.
	Again []string
}

var verdictWords = map[judge.Verdict]string{
	judge.Accepted: "accepted", judge.WrongAnswer: "wrong answer", judge.TimeLimitExceeded: "time limit exceeded",
	judge.MemoryLimitExceeded: "memory limit exceeded", judge.OutputLimitExceeded: "output limit exceeded",
	judge.RunTimeError: "run-time error", judge.CompileError: "compile error", judge.Skipped: "skipped",
}

func paint(verdict judge.Verdict, text string) string {
	switch verdict {
	case judge.Accepted:
		return color.GreenString("%s", text)
	case judge.Skipped:
		return text
	}
	return color.RedString("%s", text)
}

func verdictLine(verdict judge.Verdict) string {
	return paint(verdict, fmt.Sprintf("%s (%s)", verdict, verdictWords[verdict]))
}

// Text returns one screen: a line a group, the first failure, and the score.
func (r Run) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s · %s (%s) · isolation: %s\n\n", Line(r.Label), Line(r.Build.Main), r.Language, r.Isolation)
	if r.Verdict == judge.CompileError {
		text.WriteString(compileText(r.CompileLog) + "\n")
	} else {
		text.WriteString(r.groupLines() + "\n")
		if failure := r.Failure(); failure != "" {
			text.WriteString(failure + "\n")
		}
	}
	if r.MaxScore == 0 {
		return text.String() + verdictLine(r.Verdict) + "\n"
	}
	fmt.Fprintf(&text, "Score: %s/%s  %s\n", Points(r.Score), Points(r.MaxScore), verdictLine(r.Verdict))
	if r.SlipDeduction != nil {
		fmt.Fprintf(&text, "The printing slip is the only fault, so it costs %s points, not all.\n", Points(*r.SlipDeduction))
	}
	return text.String()
}

func compileText(log string) string {
	cure, rest, _ := strings.Cut(log, "\n")
	if strings.TrimSpace(rest) == "" {
		return Wrap(cure, "")
	}
	return Wrap(cure, "") + "\n" + excerpt(rest, "    ", 14)
}

// A groupSummary is a group with its cases.
type groupSummary struct {
	judge.GroupResult
	Cases   []judge.CaseResult
	Verdict judge.Verdict
	Passed  int
	Failure *judge.CaseResult
}

func (r Run) groups() (groups []groupSummary) {
	rest := r.Cases
	for i, group := range r.Groups {
		n := len(r.Problem.Groups[i].Cases)
		summary := groupSummary{GroupResult: group, Cases: rest[:n], Verdict: judge.Skipped}
		for k, result := range summary.Cases {
			if result.Verdict == judge.Accepted {
				summary.Passed++
			} else if result.Verdict != judge.Skipped && summary.Failure == nil {
				summary.Failure, summary.Verdict = &summary.Cases[k], result.Verdict
			}
		}
		if summary.Passed == n {
			summary.Verdict = judge.Accepted
		}
		groups, rest = append(groups, summary), rest[n:]
	}
	return groups
}

func (r Run) groupLines() string {
	var text strings.Builder
	width := 0
	for _, group := range r.Groups {
		width = max(width, len([]rune(group.Name)))
	}
	for _, group := range r.groups() {
		points := Points(group.Score) + "/" + Points(group.MaxScore)
		if group.MaxScore == 0 {
			points = ""
		}
		fmt.Fprintf(&text, "  %-*s  %s %7s  %s\n", width, group.Name, paint(group.Verdict, fmt.Sprintf("%-3s", group.Verdict)), points, group.detail())
	}
	return text.String()
}

func (g groupSummary) detail() string {
	var ms float64
	var kib int64
	for _, result := range g.Cases {
		ms, kib = max(ms, result.CPUMS), max(kib, result.MemoryKiB)
	}
	detail := fmt.Sprintf("%s, at most %s and %s", Count(len(g.Cases), "case"), duration(ms), memory(kib))
	if g.Failure != nil {
		detail = "fails " + Line(strings.TrimPrefix(g.Failure.Name, g.Name+"/"))
		if g.Failure.Reason != "" {
			detail += ": " + string(g.Failure.Reason)
		}
		if !slices.ContainsFunc(g.Cases, func(c judge.CaseResult) bool { return c.Verdict == judge.Skipped }) && len(g.Cases) > 1 {
			detail += fmt.Sprintf(" (passes %d of %d)", g.Passed, len(g.Cases))
		}
	}
	if slices.ContainsFunc(g.Cases, func(c judge.CaseResult) bool { return c.NearLimit }) {
		detail += "; near a limit"
	}
	if g.Hidden {
		detail += "; hidden"
	}
	return detail
}

// An exhibit is the failure that is explained: the counterexample, or else the first failing case.
type exhibit struct {
	judge.CaseResult
	Grid          *reference.Grid // nil if it is hidden
	Input, Answer string
}

func (r Run) exhibit() *exhibit {
	if r.Counterexample != nil {
		return exhibitOf(r.Problem.Format, r.Counterexample)
	}
	return r.firstFailure()
}

func exhibitOf(format *reference.Format, example *judge.Counterexample) *exhibit {
	shown := &exhibit{CaseResult: example.Result, Input: example.Input, Answer: example.Answer}
	shown.Output = example.Output
	shown.Grid, _ = format.ReadGrid(strings.NewReader(example.Input)) // the judge wrote it
	return shown
}

func (r Run) firstFailure() *exhibit {
	failure := r.FirstFailure()
	if failure == nil {
		return nil
	}
	shown := &exhibit{CaseResult: *failure}
	for _, c := range r.Problem.Cases() {
		if c.Name != failure.Name || failure.Hidden {
			continue
		}
		if g, best, err := c.Maze(); err == nil {
			if shown.Grid = g; !shown.big() {
				shown.Input, shown.Answer = string(r.Problem.Format.Text(g)), string(r.Problem.Format.Answer(best))
			}
		}
	}
	return shown
}

func (e *exhibit) big() bool { return e.Grid.Rows()*e.Grid.Cols() > 400 }

// Failure explains the first failure, or returns nothing if there is none.
func (r Run) Failure() string {
	first := r.FirstFailure()
	if first == nil {
		return ""
	}
	shown, heading := r.exhibit(), "First failure: "+first.Name
	if first.Hidden {
		heading += ", which is hidden"
	}
	if r.Counterexample != nil {
		heading += fmt.Sprintf(". The smallest failing maze found is %d×%d", shown.Grid.Rows(), shown.Grid.Cols())
	}
	text := Wrap(heading+".", "") + shown.text(r.Problem.Format, r.Diagnosis)
	if r.Verdict != judge.WrongAnswer && r.CompileLog != "" && strings.Contains(r.CompileLog, "warning") {
		text += "\n  The compiler warned:\n" + excerpt(r.CompileLog, "    ", 4)
	}
	return text + again(r.Again, r.Counterexample)
}

// Lesson explains a failure without saying which case it was, or returns nothing if all about it is hidden.
func (r Run) Lesson() string {
	shown := r.exhibit()
	if shown == nil || shown.Hidden && r.Diagnosis == nil {
		return ""
	}
	text := shown.text(r.Problem.Format, r.Diagnosis)
	if shown.Grid != nil && !shown.big() {
		text = "The program fails on this input:\n" + excerpt(shown.Input, "    ", 24) + "\n" + text
	}
	return text
}

func again(command []string, example *judge.Counterexample) string {
	if example == nil || example.File == "" || command == nil {
		return ""
	}
	return "\n  Try it again:\n    " + Command(append(slices.Clone(command), "--input", example.File)...) + "\n"
}

var slipCodes = []string{"origin", "swapped", "reversed", "start-missing", "start-extra", "exit-missing", "exit-extra", "extra-text", "other-format"}

func (e *exhibit) text(format *reference.Format, diagnosis *judge.Diagnosis) string {
	var parts []string
	if e.Message != "" {
		parts = append(parts, Wrap(sentence(e.Message), "  "))
	}
	misprinted := diagnosis != nil && slices.Contains(slipCodes, diagnosis.Code)
	// Where the lesson is a size, a corner of the maze would add nothing.
	const rows = 10
	if e.Grid != nil && (max(e.Grid.Rows(), e.Grid.Cols()) <= rows || len(e.Trail) > 0 && (!e.big() || diagnosis == nil)) {
		parts = append(parts, newPicture(format, e.Grid, &e.CaseResult).text(rows))
	}
	if e.Verdict == judge.WrongAnswer && e.Answer != "" && !e.big() && (misprinted || len(e.Trail) < 2) {
		parts = append(parts, sideBySide("you printed", e.Output, "a right answer", e.Answer))
	}
	if e.Stderr != "" && diagnosis == nil && !strings.Contains(e.Message, " line ") {
		parts = append(parts, "  It wrote to standard error:\n"+excerpt(e.Stderr, "    ", 4))
	}
	if diagnosis != nil {
		parts = append(parts, Wrap(diagnosis.Message, "  "))
	}
	return strings.Join(parts, "\n")
}

func sideBySide(leftTitle, left, rightTitle, right string) string {
	const lines, width = 5, 36
	column := func(title, text string) []string {
		if strings.TrimSpace(text) == "" {
			text = "(nothing)"
		}
		return strings.Split(title+":\n"+strings.TrimRight(excerpt(strings.ReplaceAll(text, "\t", " "), "", lines), "\n"), "\n")
	}
	a, b := column(leftTitle, left), column(rightTitle, right)
	var text strings.Builder
	for i := range max(len(a), len(b)) {
		line := "    "
		if i < len(a) {
			line += cut(a[i], width)
		}
		if i < len(b) {
			line += strings.Repeat(" ", max(2, width+6-Width(line))) + cut(b[i], width)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// Stress returns the text of a stress test.
func Stress(p *judge.Problem, label string, r *judge.StressReport, command []string) string {
	text := fmt.Sprintf("%s · %s · isolation: %s · seed %d\n\n", Line(label), r.Language, r.Isolation, r.Seed)
	switch {
	case r.Verdict == judge.CompileError:
		text += compileText(r.CompileLog)
	case r.Verdict == judge.Accepted:
		text += fmt.Sprintf("No failure in %s (%.0f a second).\n", Count(r.Mazes, "fresh maze"), float64(r.Mazes)/max(r.Seconds, 0.001))
	case r.Counterexample == nil:
		text += "A fresh maze failed once, but not when it was run again. Is a variable used before it is set?\n"
	default:
		shown := exhibitOf(p.Format, r.Counterexample)
		text += fmt.Sprintf("A fresh maze fails. The smallest failing maze found is %d×%d.\n", shown.Grid.Rows(), shown.Grid.Cols()) +
			shown.text(p.Format, r.Diagnosis) + again(command, r.Counterexample)
	}
	return text + "\n" + verdictLine(r.Verdict) + "\n"
}

// Check returns the text for a saved output.
func Check(p *judge.Problem, g *reference.Grid, result judge.CaseResult) string {
	if result.Verdict == judge.Accepted {
		return verdictLine(result.Verdict) + "\n"
	}
	const rows = 15
	return fmt.Sprintf("%s: %s\n%s\n%s", verdictLine(result.Verdict), result.Reason, Wrap(sentence(result.Message), "  "), newPicture(p.Format, g, &result).text(rows))
}

// Checkup returns the text of doctor.
func Checkup(c *judge.Checkup) string {
	meanings := map[judge.Isolation]string{
		judge.Namespaces: "programs see only their own files and the toolchains",
		judge.Landlock:   "programs can read only their own files and the toolchains",
		judge.LimitsOnly: "time and memory are limited, but programs can do all that you can",
	}
	text := fmt.Sprintf("Isolation: %s (%s)\n", c.Isolation, meanings[c.Isolation])
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock} {
		if why := c.Refused[level]; why != "" {
			text += Wrap(fmt.Sprintf("Not %s: %s", level, why), "  ")
		}
	}
	text += "\n"
	for _, l := range c.Languages {
		mark := paint(judge.Accepted, "ok     ")
		if !l.OK {
			mark = paint(judge.RunTimeError, "missing")
			if l.Path != "" {
				mark = paint(judge.RunTimeError, "broken ")
			}
		}
		text += strings.TrimRight(fmt.Sprintf("  %s %-10s  %s", mark, Line(l.ID), cut(Line(l.Version), 57)), " ") + "\n"
		if l.Message != "" {
			text += excerpt(strings.Replace(l.Message, "; install", "\ninstall", 1), "          ", 6)
		}
	}
	return text + fmt.Sprintf("\nCache: %s\nYour own language settings go in: %s\n", Line(c.Cache), Line(c.LanguagesFile))
}
