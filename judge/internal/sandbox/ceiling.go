package sandbox

// A Ceiling is a hard limit that the judge inherited from its shell, and so cannot lift for a program.
type Ceiling struct {
	Flag  string // ulimit's, such as "-s"
	Value uint64 // in the units of bash's ulimit: KiB for sizes, seconds for time
}

// Ceilings returns, sorted by flag, the ceilings that are low enough to fail a program
// which keeps within limits. An ordinary shell has none.
func Ceilings(limits Limits) []Ceiling { return inheritedCeilings(limits) }
