package judge

import (
	"context"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/edit"
	"example.com/mazejudge/judge/internal/locate"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/message"
)

var (
	notLocated = message.Define("locate.failed", "the search for the faulty line stopped: {cause}")
	faultIsAt  = message.Define("pointer.fault",
		"{change} makes the program right on this maze, and on {mazes} fresh small ones. {question}")
	changeAt     = message.Define("pointer.change-at", "A small change at {file} line {line}")
	changeAlsoAt = message.Define("pointer.change-also-at",
		"A small change at {file} line {line} and on {others:other line/other lines}")
	addedAfter  = message.Define("pointer.added-after", "A statement added after {file} line {line}")
	addedBefore = message.Define("pointer.added-before", "A statement added before {file} line {line}")
	indentMore  = message.Define("pointer.indent-more", "One change that does so is to indent it further.")
	indentLess  = message.Define("pointer.indent-less", "One change that does so is to indent it less.")
	oneChange   = message.Define("pointer.one-change",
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
	leave := j.pool.Attend()
	defer leave()
	found, err := j.locate(ctx, p, submission, r, e, options)
	if err != nil {
		return e, notLocated.Wrap(message.KindOf(err), err)
	}
	switch {
	case found.Fix != nil:
		return e.withFix(found.Fix, p.Hints), nil
	case found.Checks != nil:
		return e.with(*found.Checks), nil
	}
	return e, nil
}

func (e *Explanation) isWorthLocating() bool {
	if e == nil || e.Advice == nil || e.Trial == nil || e.Pointer(FaultPointer) != nil {
		return false
	}
	code := mistake.Code(e.Advice.Code)
	return code != NeedsEncoding && code != mistake.HugeTable && !code.IsAboutOpening()
}

// A located is how a search for the line ended, as a memo keeps it.
type located struct {
	Fix *locate.Fix `json:"fix,omitempty"`
	// Checks is what the sanitizers say of a wrong answer that nothing else explains.
	Checks *Pointer `json:"checks,omitempty"`
}

func (l *located) valid() bool {
	return l.Fix == nil || !l.Fix.Kind.Question().IsZero() && len(l.Fix.Before) > 0 && len(l.Fix.After) > 0
}

func (j *Judge) locate(
	ctx context.Context, p *Problem, submission Submission, r *Result, e *Explanation, options RunOptions,
) (*located, error) {
	if p.Digest() != r.ProblemDigest {
		return nil, badInput(otherProblem)
	}
	s, err := j.begin(p, submission, options)
	if err != nil {
		return nil, err
	}
	defer s.end()
	if s.plan.Language.SearchRuns == 0 {
		return &located{}, nil
	}
	group := p.group(e.Group)
	if group != nil {
		s.grammar = group.grammar
	}
	locateKey := s.locateKey(e)
	known := recall(options.Memo, locateKey, (*located).valid)
	if known != nil {
		return known, nil
	}
	mazes, err := s.mazesOf([]byte(e.Input))
	if err != nil {
		return nil, err
	}
	options.Memo.noteRun()
	found, err := s.locateOn(ctx, mazes, e)
	if err == nil {
		remember(options.Memo, locateKey, found)
	}
	return found, err
}

func (s *session) locateOn(ctx context.Context, mazes check.Mazes, e *Explanation) (*located, error) {
	code := mistake.Code(e.Advice.Code)
	fix, err := s.failureOn(mazes, code).Fault(ctx)
	isUnexplained := fix == nil && code.NamesNoCause() && e.Trial.Verdict == WrongAnswer
	if err != nil || !isUnexplained {
		return &located{Fix: fix}, err
	}
	checked, err := s.runSanitized(ctx, mazes)
	return &located{Checks: checksPointer(checked)}, err
}

func (e *Explanation) with(pointer Pointer) *Explanation {
	longer := *e
	longer.Pointers = append(slices.Clone(e.Pointers), pointer)
	return &longer
}

func (e *Explanation) withFix(fix *locate.Fix, hints Hints) *Explanation {
	says := faultIsAt.Part("change", placeChange(fix)).Int("mazes", fix.Mazes).Part("question", fix.Kind.Question())
	if hints == HintFix {
		says = message.Join(says, describeChange(fix))
	}
	with := e.with(pointerAt(FaultPointer, fix.Place, says))
	if mistake.Code(e.Advice.Code).NamesNoCause() {
		with.Advice = &Advice{Code: string(mistake.FaultyLine), Message: e.Advice.Message}
	}
	return with
}

func placeChange(fix *locate.Fix) message.Message {
	switch {
	case fix.Side == edit.After:
		return addedAfter.Text("file", fix.File).Int("line", fix.Line)
	case fix.Side == edit.Before:
		return addedBefore.Text("file", fix.File).Int("line", fix.Line)
	case len(fix.Before) > 1:
		return changeAlsoAt.Text("file", fix.File).Int("line", fix.Line).Int("others", len(fix.Before)-1)
	}
	return changeAt.Text("file", fix.File).Int("line", fix.Line)
}

func describeChange(fix *locate.Fix) message.Message {
	before, after := inBrief(fix.Before), inBrief(fix.After)
	switch {
	case before != after:
		return oneChange.Text("before", before).Text("after", after)
	case len(fix.After[0]) > len(fix.Before[0]):
		return indentMore
	}
	return indentLess
}

// inBrief puts a few lines of source on one.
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
