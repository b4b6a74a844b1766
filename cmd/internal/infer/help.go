package infer

import "example.com/mazejudge/judge/message"

// The help of each flag.
var (
	mazesHelp    = message.Define("help.new-mazes", "`HOW` an input holds mazes: one, count, to-end or until")
	lastLineHelp = message.Define("help.new-last-line", "the `LINE` after the last maze, such as '0 0'")
	sizeHelp     = message.Define("help.new-size",
		"the size line's `STYLE`: 'rows cols', 'cols rows', side, none or absent")
	cellsHelp = message.Define("help.new-cells", "the `STYLE` of a row: packed or spaced")
	endsHelp  = message.Define("help.new-ends",
		"`WHERE` the ends are given: marked, before-grid, after-grid or corners")
	wallHelp         = message.Define("help.new-wall", "the `SYMBOL` of a wall")
	freeHelp         = message.Define("help.new-free", "the `SYMBOL` of a free cell")
	startHelp        = message.Define("help.new-start", "the `SYMBOL` of the start")
	exitHelp         = message.Define("help.new-exit", "the `SYMBOL` of the exit")
	borderHelp       = message.Define("help.new-border", "every maze has a wall all round it")
	rowsHelp         = message.Define("help.new-rows", "a maze has at most `N` rows (default 100)")
	colsHelp         = message.Define("help.new-cols", "a maze has at most `N` columns (default 100)")
	partsHelp        = message.Define("help.new-parts", "an answer's `PARTS` in order, from length,cells,moves,maze")
	originHelp       = message.Define("help.new-origin", "rows and columns count from `N`: 0 or 1")
	outputOriginHelp = message.Define("help.new-output-origin",
		"the answer counts from `N`, where the input lists the ends too")
	labelHelp        = message.Define("help.new-label", "the `TEXT` before each answer, such as 'Case {n}:'")
	headingHelp      = message.Define("help.new-heading", "the `TEXT` before a path, such as YES")
	noPathHelp       = message.Define("help.new-no-path", "the `TEXT` that says that there is no path, such as -1")
	cellHelp         = message.Define("help.new-cell", "the `PATTERN` of a printed cell, such as '(r,c)'")
	withStartHelp    = message.Define("help.new-with-start", "the printed cells begin with the start")
	lengthInHelp     = message.Define("help.new-length-in", "the length's `UNIT`: steps or cells")
	lengthInTextHelp = message.Define("help.new-length-in-text", "the length may stand in a sentence")
	markHelp         = message.Define("help.new-mark", "the `SYMBOL` of the path in a printed maze")
	markEndsHelp     = message.Define("help.new-mark-ends", "a printed maze has the mark on its ends too")
	otherTextHelp    = message.Define("help.new-other-text", "`WHAT` becomes of other text in an answer: reject or ignore")
	shortestHelp     = message.Define("help.new-shortest", "the path must be shortest; =false accepts any path")
)
