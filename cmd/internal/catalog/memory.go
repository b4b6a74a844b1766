package catalog

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"testing/fstest"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// Limits on a problem that comes as a zip, from someone who may not be the machine's owner.
const (
	mostZippedFiles = 20_000
	mostUnzippedMiB = 512
)

var (
	zipIsTooFull = message.Define("catalog.zip-too-full",
		"the problem is over the limit of {count} files, or of {mib} MiB when unpacked")
	notAZip    = message.Define("catalog.not-a-zip", "the problem must be a zip of its folder ({cause})")
	noSettings = message.Define("catalog.no-settings", "the zip has no problem.toml, at its top or in one folder")
)

// OpenZip opens a problem's zip that is in memory. Messages call its folder name.
func OpenZip(data []byte, name string, label message.Message) (*Problem, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, notAZip.Wrap(message.BadInput, err)
	}
	room := uint64(mostUnzippedMiB << 20)
	for i, file := range archive.File {
		if i == mostZippedFiles || file.UncompressedSize64 > room { // archive/zip unpacks no more than that
			return nil, zipIsTooFull.Int("count", mostZippedFiles).Int("mib", mostUnzippedMiB).Err(message.BadInput)
		}
		room -= file.UncompressedSize64
	}
	p := &Problem{Files: rootOf(archive), Label: label}
	if !hasSettings(p.Files) {
		return nil, noSettings.Err(message.BadInput)
	}
	p.Problem, err = judge.Load(p.Files, name)
	return p, err
}

// With returns the problem with other content in some of its files.
func (p *Problem) With(changed map[string][]byte) (*Problem, error) {
	files := withFiles(p.Files, changed)
	loaded, err := judge.Load(files, p.Name)
	if err != nil {
		return nil, err
	}
	other := *p
	other.Problem = loaded
	other.Files = files
	other.builtIn = ""
	return &other, nil
}

// WithCases returns the problem with more files of cases, and without some. It holds them all in memory.
func (p *Problem) WithCases(added map[string][]byte, removed ...string) (*Problem, error) {
	var archive bytes.Buffer
	names, err := p.ownFiles()
	if err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(removed, name) })
	names = slices.AppendSeq(names, maps.Keys(added))
	if err := writeZip(&archive, withFiles(p.Files, added), names); err != nil {
		return nil, err
	}
	return OpenZip(archive.Bytes(), p.Name, p.Label)
}

// WithoutStatement returns a problem that judges alike, and whose digest does not change with the statement.
func (p *Problem) WithoutStatement() (*Problem, error) {
	return p.With(map[string][]byte{"statement.md": nil})
}

type overlay struct {
	base    fs.FS
	changed fstest.MapFS
}

func withFiles(base fs.FS, changed map[string][]byte) overlay {
	files := overlay{base: base, changed: fstest.MapFS{}}
	for name, data := range changed {
		files.changed[name] = &fstest.MapFile{Data: data, Mode: 0o444}
	}
	return files
}

func (o overlay) Open(name string) (fs.File, error) {
	if o.changed[name] != nil {
		return o.changed.Open(name)
	}
	return o.base.Open(name)
}
