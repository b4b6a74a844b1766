package edit

import "example.com/mazejudge/judge/message"

// A Kind is a kind of slip that an edit would mend.
type Kind int

// The kinds.
const (
	Comparison Kind = iota + 1
	AssignsInTest
	Logic
	Arithmetic
	OffByOne
	Constant
	CharacterOrNumber
	Reading
	WrongName
	WrongOrder
	WrongMove
	WrongEnd
	WrongJump
	NotCalled
	Surplus
	MissingTest
	MissingMark
	MissingPop
	MissingJump
	MissingReversal
	MissingStatement
	Indentation
	SharedRows
	StraySemicolon
	JoinsDigits
	TooSmall
	TooNarrow
	Unset
)

var questions = map[Kind]message.Message{
	Comparison:        message.Define("edit.comparison", "Is each comparison there the right one?"),
	AssignsInTest:     message.Define("edit.assigns-in-test", "Are = and == mixed up there?"),
	Logic:             message.Define("edit.logic", "Does the condition there say what you mean?"),
	Arithmetic:        message.Define("edit.arithmetic", "Is each sign and each operator there the right one?"),
	OffByOne:          message.Define("edit.off-by-one", "Is something there off by one?"),
	Constant:          message.Define("edit.constant", "Is each number and each character there the right one?"),
	CharacterOrNumber: message.Define("edit.character-or-number", "Is a character such as '1' taken for a number there?"),
	Reading:           message.Define("edit.reading", "Does it read the input as the input is written?"),
	WrongName:         message.Define("edit.wrong-name", "Is each variable there the one that you mean?"),
	WrongOrder:        message.Define("edit.wrong-order", "Are two things there the wrong way round?"),
	WrongMove:         message.Define("edit.wrong-move", "Does each letter there go with the right step?"),
	WrongEnd:          message.Define("edit.wrong-end", "Do cells go in at one end, and come out at the other?"),
	WrongJump:         message.Define("edit.wrong-jump", "Is the break, continue or return there the right one?"),
	NotCalled:         message.Define("edit.not-called", "Are the brackets of a call missing there?"),
	Surplus:           message.Define("edit.surplus", "Does everything on that line belong there?"),
	MissingTest:       message.Define("edit.missing-test", "Is a test missing there?"),
	MissingMark:       message.Define("edit.missing-mark", "Should a cell be marked as visited there, or its step saved?"),
	MissingPop:        message.Define("edit.missing-pop", "Is the cell taken out of the queue there?"),
	MissingJump:       message.Define("edit.missing-jump", "Should the program stop there, or skip what follows?"),
	MissingReversal:   message.Define("edit.missing-reversal", "Is the path turned round before it is printed?"),
	MissingStatement:  message.Define("edit.missing-statement", "Is a statement missing there?"),
	Indentation:       message.Define("edit.indentation", "Is that line in the block that you mean?"),
	SharedRows:        message.Define("edit.shared-rows", "Are all the rows there one and the same list?"),
	StraySemicolon:    message.Define("edit.stray-semicolon", "Does a semicolon end that line too soon?"),
	JoinsDigits:       message.Define("edit.joins-digits", "Does + join text there, where it should add numbers?"),
	TooSmall:          message.Define("edit.too-small", "Is a size there big enough for the biggest maze?"),
	TooNarrow:         message.Define("edit.too-narrow", "Can the type there hold the length of the longest path?"),
	Unset:             message.Define("edit.unset", "Does each variable there have a value before it is used?"),
}

// Adds reports whether the edit adds what may have been left out. There are many ways to add one thing, and
// many places for it, so such an edit says less about its line than one that changes what is written.
func (k Kind) Adds() bool { return k >= MissingTest && k <= MissingStatement }

// Question asks whether the slip was made, and does not give the edit away.
func (k Kind) Question() message.Message { return questions[k] }
