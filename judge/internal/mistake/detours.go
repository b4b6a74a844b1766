package mistake

import "container/heap"

// A detour models a program that keeps to the right rule, but does not search breadth first.
// It tries the steps in the order given, and returns the length of the path that it prints, or [Unreachable].
type detour func(g *grid, steps []cell) int

// recursing is a recursive search that takes the first way it finds.
func recursing(g *grid, steps []cell) int { return walker{}.walk(g, steps) }

// recursingGreedily tries the step towards the exit first.
func recursingGreedily(g *grid, steps []cell) int { return walker{greedy: true}.walk(g, steps) }

// walkingGreedily does too, and never turns back.
func walkingGreedily(g *grid, steps []cell) int {
	return walker{greedy: true, givesUp: true}.walk(g, steps)
}

// newestFirst has a stack where the queue should be.
func newestFirst(g *grid, steps []cell) int {
	return byRank(g, steps, func(_ cell, queued int) int { return -queued })
}

// nearestFirst takes from its queue the cell nearest to the exit, and of several the oldest.
func nearestFirst(g *grid, steps []cell) int {
	return byRank(g, steps, func(c cell, queued int) int { return toExit(g, c)<<32 + queued })
}

// A walker follows one path at a time.
type walker struct {
	greedy  bool
	givesUp bool // at a dead end
}

func (w walker) walk(g *grid, steps []cell) int {
	seen := make([]bool, size(g))
	seen[index(g, g.Start)] = true
	for path := []cell{g.Start}; len(path) > 0; {
		at := path[len(path)-1]
		if at == g.Exit {
			return len(path) - 1
		}
		next, found := w.choose(g, at, steps, seen)
		switch {
		case found:
			seen[index(g, next)] = true
			path = append(path, next)
		case w.givesUp:
			return Unreachable
		default:
			path = path[:len(path)-1]
		}
	}
	return Unreachable
}

func (w walker) choose(g *grid, at cell, steps []cell, seen []bool) (next cell, found bool) {
	for _, step := range steps {
		c := plus(at, step)
		if !g.Free(c) || seen[index(g, c)] {
			continue
		}
		if !found || w.greedy && toExit(g, c) < toExit(g, next) {
			next, found = c, true
		}
	}
	return next, found
}

// byRank takes from its queue the cell of least rank. A rank may depend on how many cells have been queued so far.
func byRank(g *grid, steps []cell, rank func(c cell, queued int) int) int {
	seen := make([]bool, size(g))
	seen[index(g, g.Start)] = true
	queue := &rankedQueue{{cell: g.Start}}
	queued := 0
	for queue.Len() > 0 {
		at := heap.Pop(queue).(rankedCell)
		if at.cell == g.Exit {
			return at.distance
		}
		for _, step := range steps {
			c := plus(at.cell, step)
			if !g.Free(c) || seen[index(g, c)] {
				continue
			}
			seen[index(g, c)] = true
			queued++
			heap.Push(queue, rankedCell{cell: c, rank: rank(c, queued), distance: at.distance + 1})
		}
	}
	return Unreachable
}

type rankedCell struct {
	cell
	rank, distance int
}

// A rankedQueue is a [heap.Interface].
type rankedQueue []rankedCell

func (q rankedQueue) Len() int           { return len(q) }
func (q rankedQueue) Less(a, b int) bool { return q[a].rank < q[b].rank }
func (q rankedQueue) Swap(a, b int)      { q[a], q[b] = q[b], q[a] }
func (q *rankedQueue) Push(v any)        { *q = append(*q, v.(rankedCell)) }

func (q *rankedQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
