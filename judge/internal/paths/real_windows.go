package paths

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// Real returns the name under which an existing file or folder is given to compilers and programs.
// That is plain where it can be: MinGW and Java lose the characters that the code page lacks,
// and some builds of MinGW split their own path at a space.
func Real(name string) (string, error) {
	resolved, err := filepath.EvalSymlinks(name)
	if err != nil { // it cannot pass a junction, such as those of Scoop and of Oracle's JDK
		resolved = name
		_, err = os.Stat(name)
	}
	return plainly(resolved), err
}

// plainly gives the folders that need it their short names. The rest stay, since a tool may act on its own name.
func plainly(name string) string {
	parent, base := filepath.Dir(name), filepath.Base(name)
	switch {
	case isPlain(name), parent == name:
		return name
	case isPlain(base):
		return filepath.Join(plainly(parent), base)
	}
	return filepath.Join(plainly(parent), filepath.Base(shortName(name)))
}

func isPlain(name string) bool { return IsASCII(name) && !strings.Contains(name, " ") }

// shortName returns the name as it is on a disk that keeps no short names.
func shortName(name string) string {
	long, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return name
	}
	short := make([]uint16, windows.MAX_LONG_PATH)
	length, err := windows.GetShortPathName(long, &short[0], uint32(len(short)))
	if err != nil || int(length) >= len(short) {
		return name
	}
	return windows.UTF16ToString(short[:length])
}

// Temp returns the user's folder for temporary files, or the system's if only that has a name in ASCII.
func Temp() (string, error) {
	folder, err := Real(os.TempDir())
	if err != nil || IsASCII(folder) {
		return folder, err
	}
	shared := filepath.Join(os.Getenv("SystemRoot"), "Temp")
	probe, refused := os.MkdirTemp(shared, "mazejudge-")
	if refused == nil {
		return shared, os.Remove(probe)
	}
	return folder, nil
}
