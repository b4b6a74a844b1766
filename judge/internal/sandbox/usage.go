package sandbox

import "os"

// These bound what a program may put into its folder, beside the bytes.
const (
	maxFiles = 4096
	maxDepth = 100
)

// overfull reports whether a folder holds too many bytes, too many files, or folders that are nested too deep.
func overfull(folder string, limit Bytes) bool {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return false
	}
	defer root.Close()
	left := allowance{bytes: limit, files: maxFiles}
	return limit < 0 || !left.covers(root, 0)
}

// An allowance is what a folder may still hold.
type allowance struct {
	bytes Bytes
	files int
}

// covers takes a folder's contents from the allowance. It goes by descriptors, so no path is too long
// for it. It passes over what it cannot read, since files come and go while the program runs.
func (a *allowance) covers(folder *os.Root, depth int) bool {
	if depth > maxDepth {
		return false
	}
	listing, err := folder.Open(".")
	if err != nil {
		return true
	}
	names, _ := listing.Readdirnames(a.files + 1)
	_ = listing.Close()
	a.files -= len(names)
	if a.files < 0 {
		return false
	}
	for _, name := range names {
		if !a.coversEntry(folder, name, depth) {
			return false
		}
	}
	return true
}

func (a *allowance) coversEntry(folder *os.Root, name string, depth int) bool {
	info, err := folder.Lstat(name)
	if err != nil {
		return true
	}
	if !info.IsDir() {
		a.bytes -= Bytes(info.Size())
		return a.bytes >= 0
	}
	inner, err := folder.OpenRoot(name)
	if err != nil {
		return true
	}
	defer inner.Close()
	return a.covers(inner, depth+1)
}
