package sandbox

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"example.com/mazejudge/judge/message"
)

// A Pool is the one place that limits how much runs at once. Every compiler and every program needs one of its seats.
// It starts a supervisor for each seat when that is first used.
type Pool struct {
	// Refused says why each stronger level is not in force.
	Refused map[Level]error

	mode  mode
	size  int
	seats *seatQueue
	// quiet has a share for each running job. A job that must run alone takes them all.
	quiet *semaphore.Weighted
	crowd *crowd // nil unless the pool is fair

	mu   sync.Mutex
	idle []*worker
}

var (
	needsLinux  = message.Define("sandbox.needs-linux", "it needs Linux")
	cannotStart = message.Define("sandbox.cannot-start", "cannot start programs: {cause}")
	probeFailed = message.Define("sandbox.probe-failed", "a trial run failed: {ending}")
)

// Open returns a pool at the strongest level, from strongest down, at which a real run succeeds.
// With asNobody, root gives up its user at the limits level as it does at the namespaces level.
func Open(ctx context.Context, size int, strongest Level, asNobody bool) (*Pool, error) {
	refused := map[Level]error{}
	for _, level := range Levels[max(0, slices.Index(Levels, strongest)):] {
		refused[level] = needsLinux.Err(message.MachineLacks)
		for _, m := range modesOf(level) {
			if asNobody && level == LimitsOnly && os.Geteuid() == 0 {
				m.OtherUser = true
			}
			pool, err := open(ctx, size, m)
			if err == nil {
				delete(refused, level)
				pool.Refused = refused
				return pool, nil
			}
			refused[level] = err
		}
	}
	return nil, cannotStart.Wrap(message.MachineLacks, refused[LimitsOnly])
}

func open(ctx context.Context, size int, m mode) (*Pool, error) {
	pool := &Pool{mode: m, size: size, seats: &seatQueue{free: size}, quiet: semaphore.NewWeighted(int64(size))}
	result, err := pool.Run(ctx, Job{Command: probe(), isProbe: true})
	if err == nil && !result.Succeeded() {
		ending := fmt.Sprintf("exit %d %s%s %s", result.ExitCode, result.Signal, result.Broke, result.Stderr)
		err = probeFailed.Text("ending", ending).Err(message.MachineLacks)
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
func (p *Pool) Size() int { return p.size }

// Run takes a seat for one job.
func (p *Pool) Run(ctx context.Context, job Job) (*Result, error) {
	seat, err := p.Take(ctx, Needed)
	if err != nil {
		return nil, err
	}
	defer seat.Leave()
	return seat.Run(ctx, job)
}

// A Seat runs one job at a time, all on one supervisor. A program's cases are run from
// a seat that is kept, since a supervisor must build a new root for each other program.
type Seat struct {
	pool   *Pool
	worker *worker         // nil until it is needed
	loan   context.Context // nil unless the seat is a spare one
}

// Take waits for a seat. Whoever holds one must not wait for a second.
func (p *Pool) Take(ctx context.Context, priority Priority) (*Seat, error) {
	if err := p.seats.take(ctx, priority); err != nil {
		return nil, err
	}
	return &Seat{pool: p, worker: p.lastIdle()}, nil
}

// lastIdle returns the supervisor that is likeliest to hold the right root, or nil.
func (p *Pool) lastIdle() *worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	last := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return last
}

// Leave gives the seat to whoever is next.
func (s *Seat) Leave() {
	if s.worker != nil {
		s.pool.mu.Lock()
		s.pool.idle = append(s.pool.idle, s.worker)
		s.pool.mu.Unlock()
	}
	s.pool.seats.give()
}

// Run runs a job. Whatever the program does is a Result;
// an error is a fault of the sandbox, of job.Read, or the end of ctx.
func (s *Seat) Run(ctx context.Context, job Job) (result *Result, err error) {
	shares := int64(1)
	if job.Alone && s.pool.crowd == nil {
		shares = int64(s.pool.size)
	}
	if err := s.pool.quiet.Acquire(ctx, shares); err != nil {
		return nil, err
	}
	defer s.pool.quiet.Release(shares)
	if s.worker == nil {
		s.worker, err = startWorker(s.pool.mode)
		if err != nil {
			return nil, err
		}
	}
	result, err = s.worker.run(ctx, job)
	if s.worker.fault != nil {
		err = s.worker.postMortem()
		s.worker = nil
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, err
}

// Close ends the supervisors. No seat may be taken.
func (p *Pool) Close() {
	var stopped sync.WaitGroup
	for _, w := range p.idle {
		stopped.Go(w.stop)
	}
	stopped.Wait()
	p.idle = nil
}
