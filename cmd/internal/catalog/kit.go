package catalog

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

// KitSeedPrefix begins the seed of every student kit. A number follows it.
const KitSeedPrefix = "student-kit-"

// IsKitSeed reports whether a seed is one that kits are given.
func IsKitSeed(seed string) bool {
	number, found := strings.CutPrefix(seed, KitSeedPrefix)
	return found && strings.Trim(number, "0123456789") == ""
}

// PracticeFile is in a kit beside problem.toml, which earlier releases would refuse with one more key.
const PracticeFile = "kit.toml"

// Practice is what a kit knows of the problem that counts. It is empty for a kit of the first release.
type Practice struct {
	HiddenGroups []string `toml:"hidden_groups" json:"hidden_groups,omitempty"`
	HiddenPoints float64  `toml:"hidden_points" json:"hidden_points,omitempty"`
}

type storedPractice struct {
	FormatVersion int `toml:"format_version"`
	Practice
}

// TOML returns the text of [PracticeFile].
func (p Practice) TOML() ([]byte, error) {
	return toml.Marshal(storedPractice{FormatVersion: 1, Practice: p})
}

// readPractice marks a kit, packed or not. It passes over keys that it does not know, since no score rests on the file.
func (p *Problem) readPractice() error {
	if !IsKitSeed(p.Seed) {
		return nil
	}
	var stored storedPractice
	data, err := fs.ReadFile(p.Files, PracticeFile)
	if err == nil {
		err = toml.Unmarshal(data, &stored)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return badKit.Text("name", path.Join(p.Name, PracticeFile)).Wrap(message.BadInput, err)
	}
	p.Practice = &stored.Practice
	whole, _ := filepath.Abs(p.Path) // a student inside the kit calls it "."
	if p.Path == "." || p.Path == ".." {
		p.Label = kitLabel.Text("name", filepath.Base(whole))
	}
	return nil
}

func findKit(name string) (*Problem, error) {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, badKit.Text("name", name).Wrap(message.BadInput, err)
	}
	return &Problem{Files: rootOf(&archive.Reader), Label: kitLabel.Text("name", name), Path: name, archive: archive}, nil
}

// rootOf looks into the one folder of a kit that was unpacked and zipped again.
func rootOf(archive *zip.Reader) fs.FS {
	for _, file := range archive.File { // PowerShell writes backslashes, which would hide files from a listing
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
	}
	inner, _ := fs.Glob(archive, "*/problem.toml") // the pattern is valid
	if hasSettings(archive) || len(inner) != 1 {
		return archive
	}
	folder, _ := fs.Sub(archive, path.Dir(inner[0])) // the name came from the archive
	return folder
}

func hasSettings(files fs.FS) bool {
	_, err := fs.Stat(files, "problem.toml")
	return err == nil
}

// Exists reports whether a name is that of a problem, sound or not.
func Exists(name string) bool {
	_, isBuiltIn := problems.Open(name)
	switch {
	case isBuiltIn, name != "" && hasSettings(os.DirFS(name)):
		return true
	case !tree.IsZip(name):
		return false
	}
	kit, err := findKit(name)
	if err != nil {
		return false
	}
	defer kit.Close()
	return hasSettings(kit.Files)
}

// Meant returns the problem that a student means by a name: a kit's zip for its folder, or the other way round.
// It is not for teachers, who could grade with a kit by mistake.
func Meant(name string) (meant string, exists bool) {
	folder := filepath.Clean(name)
	if tree.IsZip(folder) {
		folder = strings.TrimSuffix(folder, filepath.Ext(folder))
	}
	if Exists(name) {
		return name, true
	}
	// Unpacking can put one folder of the kit's name into another.
	for _, meant := range []string{folder + ".zip", folder, filepath.Join(folder, filepath.Base(folder))} {
		_, isBuiltIn := problems.Open(meant)
		if !isBuiltIn && Exists(meant) {
			return meant, true
		}
	}
	return name, false
}
