package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// A Builder builds programs in a pool's sandboxes and keeps them in a cache.
type Builder struct {
	pool   *sandbox.Pool
	cache  *cache.Cache
	hidden []string

	tools     once[*Tool]
	proofs    once[struct{}]
	exporting sync.Mutex // Go's standard library is compiled once, not once a worker
	warmer
}

// NewBuilder returns a builder whose programs cannot see the hidden paths, nor the cache.
// Speed-ups are prepared in the background until ctx ends.
func NewBuilder(ctx context.Context, pool *sandbox.Pool, c *cache.Cache, hidden []string) *Builder {
	return &Builder{pool: pool, cache: c, hidden: append(slices.Clone(hidden), c.Folder()), warmer: warmer{ctx: ctx}}
}

// once computes a value for each language a single time.
type once[T any] struct {
	mu     sync.Mutex
	values map[*Language]func() (T, error)
}

func (o *once[T]) get(l *Language, compute func() (T, error)) (T, error) {
	o.mu.Lock()
	if o.values == nil {
		o.values = map[*Language]func() (T, error){}
	}
	if o.values[l] == nil {
		o.values[l] = sync.OnceValues(compute)
	}
	value := o.values[l]
	o.mu.Unlock()
	return value()
}

// Tool finds a language's toolchain, or returns a [*MissingError].
func (b *Builder) Tool(l *Language) (*Tool, error) {
	return b.tools.get(l, func() (*Tool, error) { return locate(l) })
}

// A Program is a built submission. It must be closed.
type Program struct {
	*Plan
	Log     string // the compiler's warnings
	entry   *cache.Entry
	command sandbox.Command
}

// Close lets the cache evict the program.
func (p *Program) Close() { p.entry.Release() }

// Command returns the command that runs the program.
func (p *Program) Command(limits sandbox.Limits) sandbox.Command {
	command := p.command
	command.Limits = limits
	return command
}

// A CompileError is the student's failure to build.
type CompileError struct {
	Cure message.Message // one sentence
	Log  string
	// Exhausted means that the compiler passed a limit, which it may not another time.
	Exhausted bool
}

func (e *CompileError) Error() string { return e.Cure.String() + "\n" + e.Log }

const logName = "compiler.log"

// Build returns the program, from the cache if it can. The student's failure is a [*CompileError].
func (b *Builder) Build(ctx context.Context, plan *Plan) (*Program, error) {
	program, err := b.build(ctx, plan)
	if _, failed := errors.AsType[*CompileError](err); failed {
		if err := b.Prove(ctx, plan.Language); err != nil {
			return nil, err
		}
	}
	return program, err
}

func (b *Builder) build(ctx context.Context, plan *Plan) (program *Program, err error) {
	key := plan.Key()
	entry := b.cache.Get(key)
	if entry == nil {
		if entry, err = b.cache.Put(key, func(folder string) error { return b.compile(ctx, plan, folder) }); err != nil {
			return nil, err
		}
	}
	log, _ := os.ReadFile(filepath.Join(entry.Folder, logName)) // there is none without warnings
	return &Program{plan, string(log), entry, sandbox.Command{
		Steps: [][]string{plan.RunCommand(entry.Folder)}, Env: plan.environment(),
		Visible: append(slices.Clone(plan.Tool.visible), entry.Folder), Hidden: b.hidden,
	}}, nil
}

// compile fills folder. A build that fails with a speed-up is made again without, so none can change a verdict.
func (b *Builder) compile(ctx context.Context, plan *Plan, folder string) error {
	aid, err := b.speedupFor(ctx, plan)
	if err != nil {
		return err
	}
	defer aid.release()
	log, err := b.runSteps(ctx, plan, aid, folder)
	if failure, ok := errors.AsType[*CompileError](err); ok && aid.optional && len(aid.args) > 0 && !failure.Exhausted {
		log, err = b.runSteps(ctx, plan, speedup{}, folder)
	}
	if err != nil || log == "" || plan.Language.Interpreted {
		return err
	}
	return os.WriteFile(filepath.Join(folder, logName), []byte(log), 0o600)
}

func (b *Builder) runSteps(ctx context.Context, plan *Plan, aid speedup, folder string) (log string, err error) {
	command := b.compilerCommand(plan)
	command.Visible = append(command.Visible, aid.visible...)
	command.Files, command.Keep = slices.Clone(aid.files), folder
	for _, file := range plan.Source.Files {
		command.Files = append(command.Files, sandbox.File(file))
		if plan.Language.Interpreted {
			command.Files = append(command.Files, sandbox.File{Name: "out/" + file.Name, Data: file.Data})
		}
	}
	for _, step := range plan.Language.Build {
		command.Steps = append(command.Steps, plan.expand(step, aid.args, ""))
	}
	var printed bytes.Buffer
	job := sandbox.Job{Command: command, Read: func(r io.Reader) error {
		_, err := printed.ReadFrom(io.LimitReader(r, 32<<10))
		return err
	}}
	result, err := b.pool.Run(ctx, job)
	if err == nil && (result.Broke == sandbox.WallLimit || result.Broke == "" && result.Signal == "SIGKILL") {
		err = errors.New("the compiler was starved or killed from outside; try again when the machine is less busy")
	}
	if err != nil {
		return "", fmt.Errorf("build: %w", err)
	}
	log = plan.inStudentsNames(append(result.Stderr, printed.Bytes()...), "")
	switch {
	case result.Succeeded():
		return log, nil
	case b.pool.Level() != sandbox.Namespaces && result.Broke == "" && strings.Contains(log, "No space left on device"):
		return "", errors.New("build: the folder for temporary files has no room")
	}
	return "", &CompileError{Cure: cure(plan, result, log), Log: log, Exhausted: result.Broke != ""}
}

func (b *Builder) compilerCommand(plan *Plan) sandbox.Command {
	seconds := time.Duration(plan.Language.BuildSeconds * float64(time.Second))
	env := slices.DeleteFunc(plan.environment(), func(setting string) bool { return strings.HasPrefix(setting, "GOMEMLIMIT=") })
	return sandbox.Command{
		Env: env, Visible: slices.Clone(plan.Tool.visible), Hidden: b.hidden, Processes: true,
		Limits: sandbox.Limits{
			CPU: seconds, Idle: seconds, Memory: 2048 * sandbox.MiB, Stack: 64 * sandbox.MiB, Output: sandbox.MiB, Disk: 256 * sandbox.MiB,
		},
	}
}

// Prove builds and runs the language's sample, so that a broken toolchain is never blamed on a student.
func (b *Builder) Prove(ctx context.Context, l *Language) error {
	_, err := b.proofs.get(l, func() (struct{}, error) { return struct{}{}, b.trySample(context.WithoutCancel(ctx), l, true) })
	return err
}

// Examine is Prove without the help of the cache.
func (b *Builder) Examine(ctx context.Context, l *Language) error { return b.trySample(ctx, l, false) }

func (b *Builder) samplePlan(l *Language) (*Plan, error) {
	tool, err := b.Tool(l)
	if err != nil {
		return nil, err
	}
	files := []source.File{{Name: "sample" + l.Extensions[0], Data: []byte(l.Sample)}}
	program, err := source.Find(files, Languages{l}.Kinds(), source.Choice{})
	return &Plan{Language: l, Tool: tool, Source: program, Memory: 256 * sandbox.MiB}, err
}

func (b *Builder) trySample(ctx context.Context, l *Language, cached bool) error {
	if l.Sample == "" {
		return nil
	}
	plan, err := b.samplePlan(l)
	if err != nil {
		return err
	}
	if !cached {
		plan.nonce = time.Now().String()
	}
	broken := func(detail string) error {
		return fmt.Errorf("%s does not work in the sandbox, even for a trivial program: %s", plan.Tool.Path, strings.TrimSpace(detail))
	}
	program, err := b.build(ctx, plan)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return broken(failure.Log)
	} else if err != nil {
		return err
	}
	defer program.Close()
	limits := b.compilerCommand(plan).Limits
	limits.Stack = plan.MemoryLimit()
	var printed []byte
	result, err := b.pool.Run(ctx, sandbox.Job{
		Command: program.Command(limits), Input: sandbox.Input{Data: []byte("21\n")},
		Read: func(r io.Reader) (err error) { printed, err = io.ReadAll(r); return err },
	})
	if err == nil && (!result.Succeeded() || string(bytes.TrimSpace(printed)) != "42") {
		return broken(fmt.Sprintf("given 21 it must print 42, but printed %q and ended with %d %s %s", printed, result.ExitCode, result.Signal, result.Stderr))
	}
	return err
}
