package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func packFor(t *testing.T, system, wantName string) *bytes.Reader {
	t.Helper()
	manual, err := readManual(fstest.MapFS{"README.md": {}, "docs/a.md": {}, "docs/draft.txt": {}})
	must(t, err)
	it := target{version: "v1", system: system, arch: "arm64"}
	binaries := map[string][]byte{}
	for _, program := range it.programs() {
		binaries[program] = []byte("code")
	}
	name, archive, err := it.pack(binaries, manual)
	must(t, err)
	if name != wantName {
		t.Errorf("the archive is %s, want %s", name, wantName)
	}
	return bytes.NewReader(archive)
}

func TestATarballHoldsTheManualAndBinariesThatCanRun(t *testing.T) {
	unpacked, err := gzip.NewReader(packFor(t, "linux", "mazejudge-v1-linux-arm64.tar.gz"))
	must(t, err)
	entries := tar.NewReader(unpacked)
	var got []string
	for {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		must(t, err)
		got = append(got, fmt.Sprintf("%s %o %d", entry.Name, entry.Mode, entry.ModTime.UTC().Year()))
	}
	want := []string{
		"mazejudge-v1-linux-arm64/ 755 2020",
		"mazejudge-v1-linux-arm64/README.md 644 2020",
		"mazejudge-v1-linux-arm64/docs/ 755 2020",
		"mazejudge-v1-linux-arm64/docs/a.md 644 2020",
		"mazejudge-v1-linux-arm64/mazejudge 755 2020",
		"mazejudge-v1-linux-arm64/mazejudge-server 755 2020",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWindowsGetsAZipWithAnExe(t *testing.T) {
	const folder = "mazejudge-v1-windows-arm64"
	archive := packFor(t, "windows", folder+".zip")
	files, err := zip.NewReader(archive, archive.Size())
	must(t, err)
	must(t, fstest.TestFS(files, folder+"/mazejudge.exe", folder+"/README.md", folder+"/docs/a.md"))
}

func TestOnlyLinuxGetsTheServer(t *testing.T) {
	for _, system := range []string{"darwin", "windows"} {
		got := target{system: system}.programs()
		if !slices.Equal(got, []string{"mazejudge"}) {
			t.Errorf("%s gets %q", system, got)
		}
	}
}
