package judge

import (
	"bytes"
	"math"
	"unicode/utf8"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// score is the second stage. It runs nothing, and nothing after it changes a score or a verdict.
func (s *session) score(e *execution) *Result {
	r := s.newResult()
	r.Groups = s.scoreGroups(e)
	r.Score = total(r.Groups)
	r.Doubts = s.doubts(e)
	r.CompilerText = e.Log
	first := e.firstFailure()
	if e.Failure == nil {
		r.Notes = s.plan.HabitsNotes(first >= 0)
	}
	switch {
	case e.Failure != nil:
		r.failToCompile(e.Failure.Cure, e.Failure.Log)
	case first < 0:
		r.Verdict = Accepted
	case !e.runs[first].OtherDialect.IsZero() && r.Score == 0:
		r.failToCompile(e.runs[first].OtherDialect, r.FirstFailure().Stderr)
	default:
		r.Verdict = Verdict(e.runs[first].Verdict)
		c := s.cluesOf(e)
		c.Proven = s.weighFailure(r, e)
		r.Clues = c.encode()
	}
	return r
}

// newResult returns a result with all that is known before anything has run. It has no verdict.
func (s *session) newResult() *Result {
	program := s.plan.Source
	r := &Result{
		Problem:       s.problem.Name,
		ProblemDigest: s.problem.Digest(),
		Language:      s.plan.Language.ID,
		Toolchain:     string(s.plan.Tool.Identity),
		Isolation:     Isolation(s.plan.Level),
		MaxScore:      s.problem.MaxScore(),
		Warnings:      s.warnings(),
		Build: Build{
			Main:           program.Names[program.OwnMain()],
			Compiler:       s.plan.Tool.Version,
			Commands:       s.plan.BuildCommands(),
			Run:            append(s.plan.RunCommand("."), trial.Arguments(s.problem.Format)...),
			TimeLimitMS:    milliseconds(s.limits.CPU),
			MemoryLimitKiB: int64(s.limits.Memory / sandbox.KiB),
		},
	}
	for _, file := range program.Written() {
		r.Sources = append(r.Sources, File(file))
	}
	return r
}

func (s *session) scoreGroups(e *execution) []GroupScore {
	groups := s.problem.groupScores(func(i int) bool { return e.runs[i] != nil && !e.runs[i].failed() })
	index := 0
	for g, group := range s.problem.Groups {
		for _, c := range group.Cases {
			groups[g].Trials = append(groups[g].Trials, s.newTrial(c.Name, group.Hidden, e.runs[index].outcome()))
			index++
		}
	}
	return groups
}

// groupScores gives each group its points, given which of the problem's cases passed.
func (p *Problem) groupScores(passed func(index int) bool) (groups []GroupScore) {
	index := 0
	for _, group := range p.Groups {
		passes := 0
		for range group.Cases {
			if passed(index) {
				passes++
			}
			index++
		}
		result := GroupResult{Name: group.Name, Score: group.earned(passes), MaxScore: group.Points, Hidden: group.Hidden}
		groups = append(groups, GroupScore{GroupResult: result})
	}
	return groups
}

func (g *Group) earned(passes int) float64 {
	switch {
	case passes == len(g.Cases):
		return g.Points
	case g.Scoring == ScoreEach:
		return tidy(g.Points * float64(passes) / float64(len(g.Cases)))
	}
	return 0
}

func (p *Problem) points(passed func(index int) bool) float64 { return total(p.groupScores(passed)) }

func total(groups []GroupScore) (score float64) {
	for _, group := range groups {
		score += group.Score
	}
	return tidy(score)
}

// tidy keeps sums such as 0.1 + 0.2 from showing their binary dust.
func tidy(points float64) float64 { return math.Round(points*1e4) / 1e4 }

var needsEncoding = message.Define("advice.encoding",
	"The source is not saved as UTF-8, and has text outside its comments that depends on the encoding: "+
		"save it as UTF-8, or name the encoding.")

func encodingAdvice() *Advice { return &Advice{Code: NeedsEncoding, Message: needsEncoding} }

func (r *Result) failToCompile(cure message.Message, compilerText string) {
	r.Verdict = CompileError
	r.Cure = cure
	r.CompilerText = compilerText
	if cure.IsZero() {
		r.Advice = encodingAdvice()
		r.Cure = needsEncoding
	}
}

// weighFailure adds the two mistakes that bear on a score: an encoding that nobody named, and a slip that earns credit.
// It returns that slip, if there is one.
func (s *session) weighFailure(r *Result, e *execution) *provenSlip {
	if s.blamesEncoding(e) {
		r.Advice = encodingAdvice()
		return nil
	}
	proven := s.problem.proveSlip(e.cases, e.slips, e.slipRuns)
	if proven == nil {
		return nil
	}
	r.Advice = adviceOf(&proven.Diagnosis)
	if proven.Next != nil {
		return proven
	}
	for i := range r.Groups {
		group := &r.Groups[i]
		group.Score = tidy(group.Score + (group.MaxScore-group.Score)*s.problem.SlipCredit/100)
	}
	r.Score = total(r.Groups)
	r.SlipDeduction = new(tidy(r.MaxScore - r.Score))
	return proven
}

// blamesEncoding reports whether a phrase that was lost with the source's encoding could be the whole fault.
func (s *session) blamesEncoding(e *execution) bool {
	program := s.plan.Source
	if program.Legacy == source.Unicode {
		return false
	}
	// Bytes that are printed as they are can be found in the problem's own encodings.
	if program.Legacy == source.LegacyBytes && s.problem.grammar.SaysNoPath(program.Plain) {
		return false
	}
	for i, r := range e.runs {
		isGarbled := r != nil && r.Reason == check.NoAnswer && bytes.ContainsRune(r.Output, utf8.RuneError)
		if isGarbled && !s.lacksTheNumbers(e.cases[i], r.Output) {
			return true
		}
	}
	return false
}

// lacksTheNumbers reports whether a case's answer has numbers and an output has none, which no encoding can mend.
func (s *session) lacksTheNumbers(c *Case, output []byte) bool {
	task, err := c.load()
	out := &s.problem.Format.Output
	hasNumbers := out.Has(reference.PartCells) || out.Has(reference.PartLength)
	return err == nil && task.Mazes.Steps() > 0 && hasNumbers && !bytes.ContainsAny(output, "0123456789")
}
