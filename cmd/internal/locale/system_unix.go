//go:build unix

package locale

import (
	"cmp"
	"os"
	"slices"
	"strings"
)

// system reads the environment as gettext does.
func system() Locale {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), "C")
	isPlain := slices.Contains([]string{"c", "posix"}, languageOf(name))
	if isPlain || !showsUTF8(name) {
		return English
	}
	return FirstSpoken(strings.Split(cmp.Or(os.Getenv("LANGUAGE"), name), ":"))
}

// showsUTF8 is false for a name such as zh_CN.GBK, whose terminal would garble our Chinese.
func showsUTF8(name string) bool {
	_, encoding, isNamed := strings.Cut(name, ".")
	return !isNamed || strings.HasPrefix(strings.ToLower(encoding), "utf")
}

// ownFaults is empty, since the common faults are Unix's own.
var ownFaults []fault
