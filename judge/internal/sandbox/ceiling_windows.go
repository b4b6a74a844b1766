package sandbox

func inheritedCeilings(Limits) []Ceiling { return nil }

// StackCeiling returns the largest stack that a program can be linked with.
func StackCeiling() Bytes { return 1024 * MiB }
