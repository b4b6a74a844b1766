package mistake

import "example.com/mazejudge/judge/message"

var (
	ignoresWallsAdvice = message.Define("mistake.ignores-walls-advice",
		"Every answer would be right if there were no walls. Test that a cell is free before you step on it, "+
			"and check how the cells are read: a character such as '1' is not the number 1.")
	diagonalAdvice = message.Define("mistake.diagonal-advice",
		"The answers would be right if diagonal steps were allowed. A step goes only up, down, left or right.")
	wrapsAdvice = message.Define("mistake.wraps-advice",
		"The path leaves the grid at one edge and comes back in at the other. "+
			"Test that the new row and the new column are each inside the grid before you use them.")
	noBoundsAdvice = message.Define("mistake.no-bounds-advice",
		"The path walks round the outside of the grid. "+
			"Test that the new row and column are inside it before you look at the cell: "+
			"the unused part of an array can look like floor, and in Python the index -1 wraps round to the far edge.")
	missingDirectionAdvice = message.Define("mistake.missing-direction-advice",
		"Every answer is what a search would give that never steps {direction}. "+
			"A route may have to lead away from the exit: try all four directions.")

	upOrLeft = message.Define("mistake.up-or-left", "up or left")
	up       = message.Define("mistake.up", "up")
	left     = message.Define("mistake.left", "left")
	down     = message.Define("mistake.down", "down")
	right    = message.Define("mistake.right", "right")
)

// A Suspect is a wrong rule that a diagnosis may name, if a program's answers are all right under it.
type Suspect struct {
	Rule
	Code   Code
	Advice message.Message
	// NeedsShortest says that a path which the rule allows proves little, so it must also be shortest under the rule.
	NeedsShortest bool
}

// NoWalls is the suspect that takes every cell for floor.
var NoWalls = Suspect{Rule: throughWalls, Code: IgnoresWalls, Advice: ignoresWallsAdvice, NeedsShortest: true}

// Suspects returns the wrong rules in the order in which to try them. The first that fits is named.
func Suspects() []Suspect {
	return []Suspect{
		NoWalls,
		{Rule: withDiagonals, Code: Diagonal, Advice: diagonalAdvice},
		{Rule: oneLongArray, Code: Wraps, Advice: wrapsAdvice},
		{Rule: modulo, Code: Wraps, Advice: wrapsAdvice},
		{Rule: unbounded, Code: NoBounds, Advice: noBoundsAdvice},
		neverSteps(upOrLeft, moving("DR")),
		neverSteps(up, moving("DLR")),
		neverSteps(left, moving("DRU")),
		neverSteps(down, moving("LRU")),
		neverSteps(right, moving("DLU")),
	}
}

func neverSteps(direction message.Message, rule Rule) Suspect {
	return Suspect{
		Rule:          rule,
		Code:          MissingDirection,
		Advice:        missingDirectionAdvice.Part("direction", direction),
		NeedsShortest: true,
	}
}
