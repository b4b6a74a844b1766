// Package mistake is the one catalogue of the mistakes that programs make.
package mistake

// A Code names a mistake in reports.
type Code string

// The mistakes that are seen without a model of them.
const (
	Crash     Code = "crash"
	Encoding  Code = "encoding"
	FixedSize Code = "fixed-size"
	OwnFiles  Code = "own-files"
)
