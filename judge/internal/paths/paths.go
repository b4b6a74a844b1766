// Package paths names and removes folders in a way that works for every system's tools.
package paths

import (
	"strings"
	"unicode"
)

// IsASCII reports whether a name means the same in every code page.
func IsASCII(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
}
