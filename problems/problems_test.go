package problems

import (
	"io/fs"
	"os"
	"slices"
	"testing"
)

func TestEveryFolderIsListedAndOpens(t *testing.T) {
	onDisk, err := fs.Glob(os.DirFS("."), "*/problem.toml")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for _, name := range Names() {
		listed = append(listed, name+"/problem.toml")
		folder, ok := Open(name)
		if !ok {
			t.Fatalf("%s does not open", name)
		}
		if _, err := fs.Stat(folder, "problem.toml"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	slices.Sort(listed)
	if !slices.Equal(listed, onDisk) {
		t.Errorf("Names gives %v, and the folders hold %v", listed, onDisk)
	}
}

func TestNoOtherNameOpens(t *testing.T) {
	for _, name := range []string{"", ".", "Maze", "maze/cases"} {
		if _, ok := Open(name); ok {
			t.Errorf("%q opens", name)
		}
	}
}
