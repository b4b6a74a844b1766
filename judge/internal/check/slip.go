package check

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/reference"
)

// A Slip is a way of printing a right path wrongly. Its zero value is no slip.
type Slip struct {
	Notation string // the cell pattern used in place of the problem's
	Prose    Prose
	Shift    int // what was added to each coordinate
	Swapped  bool
	Reversed bool
	Start    EndSlip
	Exit     EndSlip
}

// Prose says where text stands that is no part of the answer.
type Prose int

// The places of prose.
const (
	NoProse      Prose = iota
	ProseLines         // on lines of its own
	ProsePrompts       // also in front of the answer, on the same line
)

// An EndSlip says that one end of the path was left out or printed once too often.
type EndSlip int

// The slips at an end.
const (
	EndRight EndSlip = iota
	EndMissing
	EndExtra
)

// Size counts the separate things that a student must mend.
func (s Slip) Size() (n int) {
	for _, wrong := range []bool{s.Notation != "", s.Prose != NoProse, s.Shift != 0, s.Swapped, s.Reversed, s.Start != EndRight, s.Exit != EndRight} {
		if wrong {
			n++
		}
	}
	return n
}

// Slips lists the slips that are possible in this format, the simplest first.
func (g *Grammar) Slips() []Slip {
	slips := []Slip{{}}
	vary := func(changes ...func(*Slip)) {
		for _, slip := range slips {
			for _, change := range changes {
				changed := slip
				change(&changed)
				slips = append(slips, changed)
			}
		}
	}
	vary(func(s *Slip) { s.Prose = ProseLines }, func(s *Slip) { s.Prose = ProsePrompts })
	if out := &g.format.Output; out.Has(reference.PartCells) {
		var notations []func(*Slip)
		for _, notation := range []string{"r c", "(r,c)", "r,c", "[r,c]", "(r c)"} {
			if strings.ReplaceAll(notation, " ", "") != string(g.cell) {
				notations = append(notations, func(s *Slip) { s.Notation = notation })
			}
		}
		vary(notations...)
		vary(func(s *Slip) { s.Shift = 1 - 2*out.Origin })
		vary(func(s *Slip) { s.Swapped = true })
		vary(func(s *Slip) { s.Start = EndExtra }, func(s *Slip) { s.Start = EndMissing })
		vary(func(s *Slip) { s.Exit = EndMissing }, func(s *Slip) { s.Exit = EndExtra })
	} else if !g.hasMoves {
		vary(func(s *Slip) { s.Start = EndExtra }) // cells were counted, not steps
	}
	if g.hasMoves || g.rank[partCells] >= 0 {
		vary(func(s *Slip) { s.Reversed = true })
	}
	slips = slices.DeleteFunc(slips[1:], func(s Slip) bool { return s.Start == EndMissing && !g.format.Output.WithStart })
	slices.SortStableFunc(slips, func(a, b Slip) int { return cmp.Compare(a.Size(), b.Size()) })
	return slips
}

// Undo judges an output once for each slip, as if that slip had not been made. A right one gets "".
func (g *Grammar) Undo(slips []Slip, maze Maze, output []byte) []Reason {
	claims := map[Slip]*Claim{}
	reasons := make([]Reason, len(slips))
	for i, slip := range slips {
		spelling := Slip{Notation: slip.Notation, Prose: slip.Prose}
		if claims[spelling] == nil {
			claims[spelling] = g.claimAs(spelling, output)
		}
		reasons[i] = g.undo(slip, maze, claims[spelling])
	}
	return reasons
}

func (g *Grammar) claimAs(spelling Slip, output []byte) *Claim {
	if spelling.Notation != "" {
		format := *g.format
		format.Output.Cell = spelling.Notation
		g = NewGrammar(&format)
	}
	if spelling.Prose != NoProse {
		output = g.withoutProse(output, spelling.Prose)
	}
	return g.Claim(output)
}

// prompt matches a line up to the end of its last word.
var prompt = regexp.MustCompile(`^.*([\pL\x{FFFD}][.!?。！]*|[:：=])`)

// withoutProse keeps the lines, or with ProsePrompts the ends of lines, that are all answer.
func (g *Grammar) withoutProse(output []byte, prose Prose) (kept []byte) {
	for line := range bytes.Lines(output) {
		if !g.allAnswer(line) {
			if line = g.answerAtEnd(line, prose); line == nil {
				continue
			}
		}
		kept = append(kept, line...)
	}
	return kept
}

func (g *Grammar) answerAtEnd(line []byte, prose Prose) []byte {
	const longestPrompt = 400
	if g.Claim(line).read.noPath && !g.strict() {
		return []byte(g.format.Output.NoPath[0] + "\n")
	}
	if prose != ProsePrompts {
		return nil
	}
	head := line[:min(len(line), longestPrompt)]
	for _, cut := range []int{len(prompt.Find(head)), bytes.LastIndexByte(head, ':') + 1} {
		if tail := line[cut:]; cut > 0 && len(bytes.TrimSpace(tail)) > 0 && g.allAnswer(tail) {
			return tail
		}
	}
	return nil
}

func (g *Grammar) allAnswer(line []byte) bool {
	digits := 0
	for i, b := range line {
		if isLetter(b) || b >= 0x80 {
			read := g.Claim(line).read
			return read.firstText == "" && read.fault == ""
		}
		if isDigit(b) && (i == 0 || !isDigit(line[i-1])) {
			digits++
		}
	}
	// A rule of dashes is prose, and so is a lone number where no length is wanted.
	return digits > 1 || digits == 1 && g.hasLength
}

func (g *Grammar) undo(slip Slip, maze Maze, claim *Claim) Reason {
	read, walks := claim.read, g.newWalks(maze)
	if g.rank[partCells] >= 0 && !read.noPath {
		if !slip.replayCells(claim.Cells, maze.Grid, g.format.Output.WithStart, &walks.cells) {
			return Malformed
		}
	} else if slip.Start == EndExtra {
		read.length--
	}
	for i := range claim.Moves {
		if slip.Reversed {
			i = len(claim.Moves) - 1 - i
		}
		walks.move(claim.Moves[i])
	}
	if slip.Start == EndMissing || slip.Exit == EndMissing {
		read.has[partCells] = !read.noPath
	}
	result, err := g.conclude(maze, read, walks)
	if err != nil {
		return Malformed
	}
	return result.Reason
}

// replayCells walks the printed cells with the slip taken out, and reports whether it was there to take out.
func (s Slip) replayCells(printed []reference.Cell, grid *reference.Grid, withStart bool, w *walker) bool {
	at := func(i int) reference.Cell {
		if s.Reversed {
			i = len(printed) - 1 - i
		}
		c := printed[i]
		if s.Swapped {
			c.Row, c.Col = c.Col, c.Row
		}
		return reference.Cell{Row: c.Row - s.Shift, Col: c.Col - s.Shift}
	}
	staying := grid.Start == grid.Exit
	if staying && len(printed) == 0 && !withStart {
		return true // a special case in the program, with no cell to get wrong
	}
	first, last := 0, len(printed)
	if s.Start == EndExtra {
		if first++; first > last || at(0) != grid.Start {
			return false
		}
	}
	if s.Exit == EndExtra {
		if last--; first > last || at(last) != grid.Exit {
			return false
		}
	}
	if s.Start == EndMissing && (!staying || first == last) {
		w.stepTo(grid.Start)
	}
	for i := first; i < last && w.fault.Reason == ""; i++ {
		w.stepTo(at(i))
	}
	if s.Exit == EndMissing && (!staying || w.awaitsStart) {
		w.stepTo(grid.Exit)
	}
	return true
}
