package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/message"
)

// A Builder builds programs in a pool's sandboxes and keeps them in a cache.
type Builder struct {
	pool   *sandbox.Pool
	cache  *cache.Cache
	hidden []string
	tools  finder
	*Warmer
}

// NewBuilder returns a builder whose programs cannot see the hidden paths, nor the cache.
// Speed-ups are made in the background until ctx ends.
func NewBuilder(ctx context.Context, pool *sandbox.Pool, c *cache.Cache, hidden []string) *Builder {
	return &Builder{
		pool:   pool,
		cache:  c,
		hidden: append(slices.Clone(hidden), c.Folder()),
		Warmer: &Warmer{ctx: ctx, pool: pool, cache: c},
	}
}

// Tool finds a language's toolchain, or returns a [*MissingError].
func (b *Builder) Tool(l *Language) (*Tool, error) { return b.tools.find(l) }

// A Program is a built submission. It must be closed.
type Program struct {
	*Plan
	Log     string // the compiler's warnings
	IsNew   bool   // it was not in the cache
	entry   *cache.Entry
	command sandbox.Command
}

// Close lets the cache evict the program.
func (p *Program) Close() { p.entry.Release() }

// Intact reports whether the program's files are still as they were built.
func (p *Program) Intact() bool { return p.entry.Intact() }

// Command returns the command that runs the program.
func (p *Program) Command(limits sandbox.Limits) sandbox.Command {
	command := p.command
	command.Limits = limits
	return command
}

// A CompileError is a failure to build. It is the student's only once [Builder.Prove] has passed.
type CompileError struct {
	// Cure is one sentence. It is zero where the source's encoding is the cause.
	Cure message.Message `json:"cure,omitzero"`
	Log  string          `json:"log,omitempty"`
	// Unsure means that both tries ended in a way that the machine can cause, as at a limit.
	Unsure bool `json:"unsure,omitempty"`
}

func (e *CompileError) Error() string { return e.Cure.String() + "\n" + e.Log }

const logName = "compiler.log"

// Build returns the program, from the cache if it can, or a [*CompileError].
// A driver that is seen to be at fault is a [message.BadInput].
func (b *Builder) Build(ctx context.Context, plan *Plan) (*Program, error) {
	refusal := plan.refusal()
	if !refusal.IsZero() {
		return nil, &CompileError{Cure: refusal}
	}
	program, err := b.build(ctx, plan)
	if err != nil {
		return nil, b.unlessDrivers(ctx, plan, err)
	}
	return program, nil
}

func (b *Builder) build(ctx context.Context, plan *Plan) (*Program, error) {
	buildKey := plan.BuildKey()
	entry := b.cache.Get(buildKey)
	if entry != nil {
		return b.programIn(entry, plan), nil
	}
	entry, err := b.cache.Put(buildKey, func(folder string) error {
		fast, err := b.speedupFor(ctx, plan)
		if err != nil {
			return err
		}
		defer fast.release()
		return b.compileAnyWay(ctx, plan, fast, folder)
	})
	if err != nil {
		return nil, err
	}
	program := b.programIn(entry, plan)
	program.IsNew = true
	return program, nil
}

// Discard makes the next build of a plan a fresh one.
func (b *Builder) Discard(plan *Plan) { b.cache.Discard(plan.BuildKey()) }

func (b *Builder) programIn(entry *cache.Entry, plan *Plan) *Program {
	log, _ := os.ReadFile(filepath.Join(entry.Folder, logName)) // there is none without warnings
	return &Program{
		Plan:  plan,
		Log:   string(log),
		entry: entry,
		command: sandbox.Command{
			Steps:   [][]string{plan.RunCommand(entry.Folder)},
			Env:     plan.environment(),
			Visible: append(slices.Clone(plan.Tool.visible), entry.Folder),
			Hidden:  b.hidden,
			Own:     entry.Folder,
		},
	}
}

var compilerStopped = message.Define("build.stopped",
	"the compiler was starved or killed from outside; try again when the machine is less busy")

// compileAnyWay keeps a stand-in from harming a program that builds without it.
func (b *Builder) compileAnyWay(ctx context.Context, plan *Plan, fast speedup, folder string) (refusal error) {
	for _, way := range plan.ways() {
		err := b.compile(ctx, way, fast, folder)
		failure, isRefusal := errors.AsType[*CompileError](err)
		if !isRefusal || failure.Unsure {
			return err
		}
		if plan.isToldOf(way) {
			refusal = err
		}
	}
	return refusal
}

// compile fills folder. A build that fails with a speed-up is made again without, so that none can change a verdict.
// One that the machine may have spoilt is made again once the toolchain is seen to work, with no other job beside it.
func (b *Builder) compile(ctx context.Context, plan *Plan, fast speedup, folder string) error {
	try, err := b.tryToCompile(ctx, plan, b.compilerJob(plan, fast, folder))
	if err != nil {
		return err
	}
	if try.failedUnsurely() && !plan.isSample {
		if err := b.Prove(ctx, plan.Tool); err != nil {
			return err
		}
	}
	blamesSpeedup := !try.Succeeded() && fast.changesBuild()
	if blamesSpeedup || try.failedUnsurely() {
		job := b.compilerJob(plan, fast.onlyRequired(), folder)
		job.Alone = try.failedUnsurely()
		try, err = b.tryToCompile(ctx, plan, job)
	}
	switch {
	case err != nil:
		return err
	case stoppedFromOutside(try.Result):
		return compilerStopped.Err(message.Passing)
	case !try.Succeeded() && !fast.intact():
		return b.cache.Vanished()
	case !try.Succeeded():
		return &CompileError{Cure: cure(plan, try.Result, try.log), Log: try.log, Unsure: try.failedUnsurely()}
	case try.log == "" || plan.Language.Interpreted:
		return nil
	}
	return os.WriteFile(filepath.Join(folder, logName), []byte(try.log), 0o600)
}

func (b *Builder) compilerJob(plan *Plan, fast speedup, folder string) sandbox.Job {
	command := b.compilerCommand(plan)
	command.Steps = plan.buildCommands(fast.args)
	command.Keep = folder
	command.Files = slices.Clone(fast.files)
	if fast.entry != nil {
		command.Visible = append(command.Visible, fast.entry.Folder)
	}
	for _, file := range plan.compiledFiles() {
		command.Files = append(command.Files, file)
		if plan.Language.Interpreted {
			command.Files = append(command.Files, sandbox.File{Name: "out/" + file.Name, Data: file.Data})
		}
	}
	return sandbox.Job{Command: command}
}

func (b *Builder) compilerCommand(plan *Plan) sandbox.Command {
	return sandbox.Command{
		Env:       plan.compilerEnvironment(),
		Visible:   slices.Clone(plan.Tool.visible),
		Hidden:    b.hidden,
		Processes: true,
		Limits:    plan.CompilerLimits(),
	}
}
