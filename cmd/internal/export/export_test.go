package export

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sampleSettings(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name+".toml"))
	must(t, err)
	return string(text)
}

// sourceOf loads a problem from a folder whose path must stay secret.
func sourceOf(t *testing.T, settings string, others fstest.MapFS) Source {
	t.Helper()
	files := fstest.MapFS{"problem.toml": {Data: []byte(settings)}}
	for name, file := range others {
		files[name] = file
	}
	p, err := judge.Load(files, "/home/hush/hw")
	must(t, err)
	return Source{Problem: p, Files: files}
}

// packed returns the files of a package, and its advice.
func packed(t *testing.T, target Target, source Source) (fstest.MapFS, message.Message) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "hw.zip")
	advice, err := Write(t.Context(), name, target, source)
	must(t, err)
	archive, err := zip.OpenReader(name)
	must(t, err)
	defer archive.Close()
	files := fstest.MapFS{}
	for _, file := range archive.File {
		data, err := fs.ReadFile(archive, file.Name)
		must(t, err)
		files[file.Name] = &fstest.MapFile{Data: data}
	}
	return files, advice
}

func wantNoSecret(t *testing.T, files fstest.MapFS) {
	t.Helper()
	for name, file := range files {
		if bytes.Contains(append([]byte(name), file.Data...), []byte("hush")) {
			t.Errorf("%s gives a secret away:\n%s", name, file.Data)
		}
	}
}

// onceWritten is a context that ends when something appears in a folder.
type onceWritten struct {
	context.Context
	folder string
}

func (c onceWritten) Err() error {
	entries, _ := os.ReadDir(c.folder)
	if len(entries) > 0 {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptedExportLeavesNothing(t *testing.T) {
	source := sourceOf(t, sampleSettings(t, "one"), nil)
	source.Binary = filepath.Join(t.TempDir(), "mazejudge")
	must(t, os.WriteFile(source.Binary, emptyELF(), 0o600))
	for target := range packers {
		folder := t.TempDir()
		ctx := onceWritten{Context: t.Context(), folder: folder}
		_, err := Write(ctx, filepath.Join(folder, "new/folder/hw.zip"), target, source)
		left, _ := os.ReadDir(folder)
		if !errors.Is(err, context.Canceled) || len(left) > 0 {
			t.Errorf("%s: got %v, and left %v", target, err, left)
		}
	}
}

// emptyELF is the header of a 64-bit program with nothing in it.
func emptyELF() []byte {
	header := make([]byte, 64)
	copy(header, "\x7fELF\x02\x01\x01")
	header[20] = 1 // the version, again
	return header
}

func TestARefusedExportLeavesTheOldFile(t *testing.T) {
	source := sourceOf(t, sampleSettings(t, "one"), nil)
	name := filepath.Join(t.TempDir(), "hw.zip")
	must(t, os.WriteFile(name, []byte("old"), 0o600))
	for _, test := range []struct {
		target Target
		binary string
	}{
		{"moodle", ""},
		{Gradescope, "testdata/one.toml"},
		{Gradescope, "testdata/absent"},
	} {
		source.Binary = test.binary
		_, err := Write(t.Context(), name, test.target, source)
		left, _ := os.ReadFile(name)
		if message.KindOf(err) != message.BadInput || string(left) != "old" {
			t.Errorf("%+v: got %v, and left %q", test, err, left)
		}
	}
}
