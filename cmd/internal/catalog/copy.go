package catalog

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// WriteCopy writes a zip of the problem's own files, hidden cases and seed too.
func (p *Problem) WriteCopy(w io.Writer) error {
	names, err := p.ownFiles()
	if err != nil {
		return err
	}
	return writeZip(w, p.Files, names)
}

func (p *Problem) ownFiles() ([]string, error) {
	names := []string{"problem.toml", "statement.md"}
	err := fs.WalkDir(p.Files, "cases", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for parent, folders := range map[string]map[string][]judge.File{"driver": p.Drivers, "starter": p.Starters} {
		for language, files := range folders {
			for _, file := range files {
				names = append(names, path.Join(parent, language, file.Name))
			}
		}
	}
	return names, nil
}

func writeZip(w io.Writer, files fs.FS, names []string) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if err := copyFile(archive, files, name); err != nil {
			return err
		}
	}
	return archive.Close()
}

// copyFile passes over what is no file. A problem that has loaded does not need it.
func copyFile(archive *zip.Writer, files fs.FS, name string) error {
	info, err := fs.Stat(files, name)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	source, err := files.Open(name)
	if err != nil {
		return err
	}
	defer source.Close()
	member, err := archive.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(member, source)
	return err
}

// OpenCopy opens what WriteCopy wrote, under the name and the label that the problem had.
func OpenCopy(file, name string, label message.Message) (*Problem, error) {
	p, err := findKit(file)
	if err != nil {
		return nil, err
	}
	p.Label = label
	p.Problem, err = judge.Load(p.Files, name)
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}
