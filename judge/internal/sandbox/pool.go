package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"
)

// A Pool runs jobs on a fixed number of supervisors, which it starts as they are needed.
type Pool struct {
	// Refused says why each stronger level is not in force.
	Refused map[Level]error

	mode  mode
	size  int64
	slots *semaphore.Weighted

	mu   sync.Mutex
	idle []*worker
}

// Open returns a pool at the strongest level, from strongest down, at which a real run succeeds.
// With asNobody, root gives up its user at the limits level as it does at the namespaces level.
func Open(ctx context.Context, size int, strongest Level, asNobody bool) (*Pool, error) {
	refused := map[Level]error{}
	var err error
	for _, level := range Levels[max(0, slices.Index(Levels, strongest)):] {
		err = errors.New("it needs Linux")
		for _, mode := range modesOf(level) {
			mode.OtherUser = mode.OtherUser || asNobody && level == LimitsOnly && os.Geteuid() == 0
			var pool *Pool
			if pool, err = open(ctx, size, mode); err == nil {
				pool.Refused = refused
				return pool, nil
			}
		}
		refused[level] = err
	}
	return nil, fmt.Errorf("cannot start programs: %w", err)
}

func open(ctx context.Context, size int, mode mode) (*Pool, error) {
	pool := &Pool{mode: mode, size: int64(size), slots: semaphore.NewWeighted(int64(size))}
	result, err := pool.Run(ctx, Job{Command: probe()})
	if err == nil && !result.Succeeded() {
		err = fmt.Errorf("a trial run failed: exit %d %s%s %s", result.ExitCode, result.Signal, result.Broke, result.Stderr)
	}
	if err != nil {
		pool.Close()
		return nil, err
	}
	return pool, nil
}

// Level returns the isolation in force.
func (p *Pool) Level() Level { return p.mode.Level }

// Size returns how many jobs run at once.
func (p *Pool) Size() int { return int(p.size) }

// Run waits for a supervisor and runs the job. Whatever the program does is a Result;
// an error is a fault of the sandbox, of job.Read, or the end of ctx.
func (p *Pool) Run(ctx context.Context, job Job) (*Result, error) {
	weight := int64(1)
	if job.Alone {
		weight = p.size
	}
	if err := p.slots.Acquire(ctx, weight); err != nil {
		return nil, err
	}
	defer p.slots.Release(weight)
	w, err := p.take()
	if err != nil {
		return nil, err
	}
	result, err := w.run(ctx, job)
	if w.fault != nil {
		err = w.explain()
	} else {
		p.mu.Lock()
		p.idle = append(p.idle, w)
		p.mu.Unlock()
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, err
}

func (p *Pool) take() (*worker, error) {
	p.mu.Lock()
	var w *worker
	if last := len(p.idle) - 1; last >= 0 {
		w, p.idle = p.idle[last], p.idle[:last]
	}
	p.mu.Unlock()
	if w != nil {
		return w, nil
	}
	return startWorker(p.mode)
}

// Close ends the supervisors. No job may be running.
func (p *Pool) Close() {
	var stopped sync.WaitGroup
	for _, w := range p.idle {
		stopped.Go(w.stop)
	}
	stopped.Wait()
	p.idle = nil
}
