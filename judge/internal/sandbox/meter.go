package sandbox

import "time"

// A sample is one look at a running program and everything that it started.
type sample struct {
	cpu      time.Duration
	memory   Bytes
	tasks    int
	runnable bool // it has a core, or waits for one
	onDisk   bool // it waits for a disk
}

// A meter holds a run's samples against its limits. It counts time in ticks, not
// by the clock, so that a suspended or starved machine costs the program nothing.
type meter struct {
	limits Limits
	tick   time.Duration

	cpu    time.Duration
	peak   Bytes
	age    time.Duration
	idle   time.Duration
	onDisk time.Duration
}

// record takes one tick's sample, and returns the limit that is now broken. No time passes while the run is paused.
func (m *meter) record(now sample, paused bool) Limit {
	if !paused {
		m.countTick(now)
	}
	m.cpu = max(m.cpu, now.cpu)
	m.peak = max(m.peak, now.memory)
	switch {
	case now.memory > m.limits.Memory:
		return MemoryLimit
	case m.cpu > m.limits.CPU:
		return CPULimit
	case now.tasks > MaxTasks:
		return TaskLimit
	case m.idle > m.limits.Idle:
		return IdleLimit
	case m.age > 50*(m.limits.CPU+m.limits.Idle):
		return WallLimit
	}
	return ""
}

func (m *meter) countTick(now sample) {
	m.age += m.tick
	switch {
	case now.cpu > m.cpu, now.runnable:
	case now.onDisk:
		m.onDisk += m.tick
	default:
		m.idle += m.tick
	}
}

// brokenAtExit adds what happened after the last poll to what that poll found.
func brokenAtExit(limits Limits, result *Result, polled Limit, printed Bytes) Limit {
	overflowed := result.Signal == "SIGSEGV" && result.Memory >= limits.Stack && limits.Stack >= limits.Memory
	switch {
	case polled == MemoryLimit && overflowed: // it died during the poll, before its stack was measured
		return StackLimit
	case polled != "":
		return polled
	case printed > limits.Output:
		return OutputLimit
	case overflowed:
		return StackLimit
	case result.Memory > limits.Memory:
		return MemoryLimit
	case result.CPU > limits.CPU, result.Signal == "SIGXCPU":
		return CPULimit
	case result.Signal == "SIGXFSZ":
		return DiskLimit
	}
	return result.Broke
}
