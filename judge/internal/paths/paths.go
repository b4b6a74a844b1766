// Package paths names and removes folders in a way that works for every system's tools.
package paths

import (
	"os"
	"strings"
	"unicode"
)

// IsASCII reports whether a name means the same in every code page.
func IsASCII(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
}

// IsScript reports whether a file begins by naming its interpreter.
func IsScript(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var mark [2]byte
	_, _ = file.Read(mark[:]) // a shorter file is no script
	return string(mark[:]) == "#!"
}
