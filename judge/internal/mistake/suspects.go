package mistake

import (
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	noWallsAllow    = message.Define("mistake.no-walls-allow", "if there were no walls")
	noWallsQuestion = message.Define("mistake.no-walls-question",
		"Does it test that a cell is free before it steps there, and does that test fit how the cells were read? "+
			"A character such as '1' is not the number 1.")
	diagonalsAllow    = message.Define("mistake.diagonals-allow", "if diagonal steps were allowed")
	diagonalsQuestion = message.Define("mistake.diagonals-question",
		"Does it try eight neighbours? A step goes only up, down, left or right.")
	wrapsAllow = message.Define("mistake.wraps-allow",
		"if a path could leave the grid at one edge and come back in at the other")
	wrapsQuestion = message.Define("mistake.wraps-question",
		"Does it test that the new row and the new column are each inside the grid, before it uses them?")
	outsideAllows   = message.Define("mistake.outside-allows", "if a path could walk round the outside of the grid")
	outsideQuestion = message.Define("mistake.outside-question",
		"Does it test that the new row and column are inside the grid, on all four sides? "+
			"The unused part of an array can look like floor, and in Python the index -1 means the far edge.")
)

// A Suspect is a rule that allows more steps than the right one. A diagnosis may name it, if a program takes them.
type Suspect struct {
	Rule
	Code Code
	// Condition ends the sentence "The path would be legal …".
	Condition message.Message
	Question  message.Message
	// NeedsShortest says that a path which the rule allows proves little, so it must also be shortest under the rule.
	NeedsShortest bool
}

// NoWalls is the suspect that takes every cell for floor.
var NoWalls = Suspect{
	Rule: throughWalls, Code: IgnoresWalls, Condition: noWallsAllow, Question: noWallsQuestion, NeedsShortest: true,
}

// Suspects returns the looser rules in the order in which to try them.
func Suspects() []Suspect {
	return []Suspect{
		NoWalls,
		{Rule: withDiagonals, Code: Diagonal, Condition: diagonalsAllow, Question: diagonalsQuestion},
		{Rule: oneLongArray, Code: Wraps, Condition: wrapsAllow, Question: wrapsQuestion},
		{Rule: modulo, Code: Wraps, Condition: wrapsAllow, Question: wrapsQuestion},
		{Rule: unbounded, Code: NoBounds, Condition: outsideAllows, Question: outsideQuestion},
	}
}

// Fools reports whether a maze is shorter under the suspect's rule than under the right one.
func (s Suspect) Fools(g *reference.Grid) bool { return s.Distance(g) != rightRule.Distance(g) }
