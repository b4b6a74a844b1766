package judge

import (
	"context"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/locate"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/message"
)

var (
	notLocated = message.Define("locate.failed", "the search for the faulty line stopped: {cause}")
	faultIsAt  = message.Define("pointer.fault",
		"A small change at {file} line {line} makes the program right on this maze, and on {mazes} fresh small ones. "+
			"{question}")
	oneChange = message.Define("pointer.one-change",
		"One change that does so, though it may not be the best, is from `{before}` to `{after}`.")
)

// Locate is the last stage, and the slowest: it tries small edits of the source, to find the line of the fault.
// It returns a copy of the explanation, with a pointer added if an edit made the program right on fresh mazes.
//
// It is best effort, as [Judge.Explain] is. Beside an error it returns the explanation unchanged.
func (j *Judge) Locate(
	ctx context.Context, p *Problem, submission Submission, r *Result, e *Explanation, options RunOptions,
) (*Explanation, error) {
	if options.Quick || p.Hints == HintNone || !e.isWorthLocating() {
		return e, nil
	}
	defer j.builder.Detach(ctx)
	fix, err := j.findFix(ctx, p, submission, r, e, options)
	if err != nil {
		return e, notLocated.Wrap(message.KindOf(err), err)
	}
	if fix == nil {
		return e, nil
	}
	return e.withFix(fix, p.Hints), nil
}

func (e *Explanation) isWorthLocating() bool {
	if e == nil || e.Advice == nil || e.Trial == nil || e.Pointer(FaultPointer) != nil {
		return false
	}
	return e.Advice.Code != NeedsEncoding && e.Advice.Code != string(mistake.HugeTable)
}

// A located is how a search for the line ended, as a memo keeps it.
type located struct {
	Fix *locate.Fix `json:"fix,omitempty"`
}

func (l *located) valid() bool { return l.Fix == nil || !l.Fix.Kind.Question().IsZero() }

func (j *Judge) findFix(
	ctx context.Context, p *Problem, submission Submission, r *Result, e *Explanation, options RunOptions,
) (*locate.Fix, error) {
	if p.Digest() != r.ProblemDigest {
		return nil, badInput(otherProblem)
	}
	s, err := j.begin(p, submission, options)
	if err != nil {
		return nil, err
	}
	defer s.end()
	locateKey := s.locateKey(e)
	known := recall(options.Memo, locateKey, (*located).valid)
	if known != nil {
		return known.Fix, nil
	}
	g, err := s.gridOf([]byte(e.Input))
	if err != nil {
		return nil, err
	}
	options.Memo.noteRun()
	fix, err := s.failureOn(g, mistake.Code(e.Advice.Code)).Fault(ctx)
	if err == nil {
		remember(options.Memo, locateKey, &located{Fix: fix})
	}
	return fix, err
}

func (e *Explanation) withFix(fix *locate.Fix, hints Hints) *Explanation {
	says := faultIsAt.Text("file", fix.File).Int("line", fix.Line).Int("mazes", fix.Mazes).
		Part("question", fix.Kind.Question())
	if hints == HintFix {
		says = message.Join(says, oneChange.Text("before", inBrief(fix.Before)).Text("after", inBrief(fix.After)))
	}
	with := *e
	with.Pointers = append(slices.Clone(e.Pointers), pointerAt(FaultPointer, fix.Place, says))
	if mistake.Code(e.Advice.Code).NamesNoCause() {
		with.Advice = &Advice{Code: string(mistake.FaultyLine), Message: e.Advice.Message}
	}
	return &with
}

// inBrief puts a few lines of source on one, and shows the indentation only of a line that had none else changed.
func inBrief(lines []string) string {
	const mostLines, mostRunes = 3, 300
	var parts []string
	for _, line := range lines[:min(len(lines), mostLines)] {
		parts = append(parts, strings.Join(strings.Fields(strings.ReplaceAll(line, "\n", " ⏎ ")), " "))
	}
	brief := []rune(strings.ToValidUTF8(strings.Join(parts, " … "), "\ufffd"))
	if len(brief) > mostRunes || len(lines) > mostLines {
		return string(brief[:min(len(brief), mostRunes)]) + " …"
	}
	return string(brief)
}
