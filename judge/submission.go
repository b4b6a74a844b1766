package judge

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
)

// MaxSourceBytes bounds the text of a submission's source files together.
const MaxSourceBytes = source.MaxBytes

// A File has a slash-separated name within its submission.
type File struct {
	Name string
	Data []byte
}

// A Submission is what a student handed in. Files that are no part of the program are passed over.
type Submission struct {
	Files []File
	// Language overrides the file names. Main names the file that counts, if several are programs.
	Language, Main string
	// Encoding is that of files that are not Unicode, such as "gbk".
	Encoding string
}

// A session is one submission on one problem.
type session struct {
	*Judge
	problem *Problem
	plan    *toolchain.Plan
	limits  sandbox.Limits
	memo    *Memo
	workers int
	// identity changes with anything, other than the maze, that could change a result.
	identity cache.Key

	// runner builds the program when it is first needed.
	runner  func() (*trial.Runner, error)
	program *toolchain.Program
}

// judgingVersion is raised when a change to the judge makes remembered results wrong.
const judgingVersion = "2"

func (j *Judge) begin(ctx context.Context, p *Problem, submission Submission, memo *Memo) (*session, error) {
	plan, err := j.plan(submission)
	if err != nil {
		return nil, err
	}
	plan.Memory = sandbox.Bytes(p.Limits.Memory)
	s := &session{Judge: j, problem: p, plan: plan, memo: memo, workers: j.Jobs(), limits: sandbox.Limits{
		CPU:    time.Duration(float64(p.Limits.Time) * plan.Language.TimeFactor),
		Idle:   max(2*time.Second, 2*p.Limits.Time),
		Memory: plan.MemoryLimit(), Stack: plan.MemoryLimit(),
		Output: sandbox.Bytes(p.Limits.Output), Disk: 32 * sandbox.MiB,
	}}
	s.identity = cache.KeyOf(judgingVersion, string(plan.RunKey()), string(j.Isolation()),
		fmt.Sprintf("%q %v %q", plan.RunCommand(""), s.limits, fmt.Sprint(p.Format.Input, p.Format.Output)))
	s.runner = sync.OnceValues(func() (runner *trial.Runner, err error) {
		if s.program, err = j.builder.Build(ctx, plan); err != nil {
			return nil, err
		}
		return &trial.Runner{Sandbox: j.pool, Grammar: p.grammar, Program: s.program, Limits: s.limits}, nil
	})
	return s, nil
}

func (s *session) close() {
	if s.program != nil {
		s.program.Close()
	}
}

func (j *Judge) plan(submission Submission) (*toolchain.Plan, error) {
	languages, choice := j.languages, source.Choice{Main: submission.Main}
	if submission.Language != "" {
		language, err := languages.Named(submission.Language)
		if err != nil {
			return nil, &InputError{err}
		}
		languages, choice.Forced = toolchain.Languages{language}, true
	}
	if submission.Encoding != "" {
		var err error
		if choice.Encoding, err = htmlindex.Get(submission.Encoding); err != nil {
			return nil, &InputError{fmt.Errorf("there is no encoding %q; try gbk, big5, shift_jis, euc-kr or windows-1252", submission.Encoding)}
		}
	}
	files := make([]source.File, len(submission.Files))
	for i, file := range submission.Files {
		files[i] = source.File(file)
	}
	program, err := source.Find(files, languages.Kinds(), choice)
	if ambiguity, ok := errors.AsType[*source.AmbiguityError](err); ok {
		return nil, &SourceError{err, ambiguity.Programs}
	} else if err != nil {
		return nil, &SourceError{Err: err}
	}
	language, _ := languages.Named(program.Language) // it is one of those
	tool, err := j.builder.Tool(language)
	return &toolchain.Plan{Language: language, Tool: tool, Source: program}, err
}

// newReport returns a report of an accepted run of no cases.
func (s *session) newReport() *Report {
	program := s.plan.Source
	report := &Report{
		FormatVersion: reportFormat, Problem: s.problem.Name, Language: s.plan.Language.ID, Isolation: s.Isolation(), Verdict: Accepted,
		Build: Build{
			Main: program.Names[program.Main], Compiler: s.plan.Tool.Version, Commands: s.plan.BuildCommands(), Run: s.plan.RunCommand("."),
			TimeLimitMS: milliseconds(s.limits.CPU), MemoryLimitKiB: int64(s.limits.Memory / sandbox.KiB),
		},
	}
	listed := map[string]bool{}
	for _, file := range program.Files {
		if name := program.Names[file.Name]; !listed[name] {
			listed[name], report.Sources = true, append(report.Sources, File{name, file.Data})
		}
	}
	if ceiling := sandbox.StackCeiling(); runtime.GOOS == "linux" && ceiling < s.limits.Stack {
		report.Warnings = append(report.Warnings, fmt.Sprintf("the stack is held to %d MiB by this shell's hard limit (ulimit -Hs), "+
			"so a program that needs more may fail here and pass elsewhere", ceiling/sandbox.MiB))
	}
	if s.cache.Unusable != nil {
		report.Warnings = append(report.Warnings, fmt.Sprintf("builds are not being kept (%v); set MAZEJUDGE_CACHE to a folder with room", s.cache.Unusable))
	}
	return report
}
