//go:build unix

package sandbox

import (
	"os"
	"syscall"
)

// A task is one process in the system's table.
type task struct {
	pid, parent, group int
	sample
}

// family picks from a process table all that descend from this supervisor or belong to a group.
func family(table []task, group int) []task {
	var members []task
	ours := map[int]bool{os.Getpid(): true}
	for grew := true; grew; {
		grew = false
		for _, t := range table {
			related := ours[t.parent] || t.group == group
			if related && !ours[t.pid] {
				ours[t.pid] = true
				members = append(members, t)
				grew = true
			}
		}
	}
	return members
}

func total(tasks []task) sample {
	var sum sample
	for _, t := range tasks {
		sum.add(t.sample)
	}
	return sum
}

func (s *sample) add(other sample) {
	s.cpu += other.cpu
	s.memory += other.memory
	s.tasks += other.tasks
	s.runnable = s.runnable || other.runnable
	s.onDisk = s.onDisk || other.onDisk
}

func killAll(tasks []task) {
	for _, t := range tasks {
		_ = syscall.Kill(t.pid, syscall.SIGKILL) // it may have ended by itself
	}
}
