package judge

import (
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/message"
)

// Hints says how much of a fault's place a student is told.
type Hints string

// The settings of hints. The zero value is HintLine.
const (
	HintNone Hints = "none" // no place
	HintLine Hints = "line" // the place, and the kind of slip
	HintFix  Hints = "fix"  // the edit too
)

// A Place is a line of the student's source. File is the name of one of the result's sources.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// A Pointer says something about one line of the source.
type Pointer struct {
	Kind PointerKind `json:"kind"`
	Place
	// Message is one or more whole sentences, and names the line.
	Message message.Message `json:"message"`
}

// A PointerKind says what is known of a line.
type PointerKind string

// The kinds of pointer. Only the first says that the fault is there.
const (
	FaultPointer   PointerKind = "fault"   // an edit there makes the program right on fresh mazes
	LoopPointer    PointerKind = "loop"    // the program spins there
	CrashPointer   PointerKind = "crash"   // it crashes there, or leaves an array
	WarningPointer PointerKind = "warning" // it looks wrong, as to the compiler
)

func pointerAt(kind PointerKind, place toolchain.Place, says message.Message) Pointer {
	return Pointer{Kind: kind, Place: Place(place), Message: says}
}

// Pointer returns the explanation's first pointer of a kind, or nil.
func (e *Explanation) Pointer(kind PointerKind) *Pointer {
	for i := range e.Pointers {
		if e.Pointers[i].Kind == kind {
			return &e.Pointers[i]
		}
	}
	return nil
}

// addTo gives a diagnosis the explanation's places, and what is said of them.
func (e *Explanation) addTo(d *Diagnosis, wording message.Wording) {
	for _, pointer := range e.Pointers {
		d.Message += " " + pointer.Message.In(wording)
	}
	fault := e.Pointer(FaultPointer)
	if fault != nil {
		d.Fault = new(fault.Place)
	}
	for _, kind := range []PointerKind{LoopPointer, FaultPointer, CrashPointer, WarningPointer} {
		pointer := e.Pointer(kind)
		if pointer != nil {
			d.File = pointer.File
			d.Line = pointer.Line
			return
		}
	}
}
