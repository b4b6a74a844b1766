package remote

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

func zipOf(t *testing.T, files map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range files {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		must(t, err)
		_, err = io.WriteString(member, content)
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

func TestWhatOfASourceIsSent(t *testing.T) {
	type files = map[string]string
	small := zipOf(t, files{"a.c": "a", "notes.txt": "n"})
	big := zipOf(t, files{"src/a.c": "a", "a.exe": strings.Repeat("x", api.MaxSubmissionBytes)})
	folder := t.TempDir()
	for name, content := range (files{
		"work/main.c": "\xff\xfem\x00", "work/库/a b.c": "a", "work/diary.txt": "private",
		"none/essay.txt": "private", "small.zip": small, "big.zip": big,
	}) {
		must(t, disk.Write(filepath.Join(folder, name), []byte(content)))
	}
	isSource := func(name string) bool { return strings.HasSuffix(name, ".c") }
	for source, want := range map[string]files{
		"work/main.c": {"main.c": "\xff\xfem\x00"},
		"work":        {"main.c": "\xff\xfem\x00", "库/a b.c": "a"},
		"none":        {"essay.txt": ""},
		"small.zip":   {"small.zip": small},
		"big.zip":     {"src/a.c": "a"},
	} {
		s := newSession(t)
		work, err := ReadWork(filepath.Join(folder, source), grading.Reading{Encoding: "gbk"}, isSource)
		must(t, err)
		_, err = s.HandIn(t.Context(), s.address, work, s.cache)
		must(t, err)
		got := s.mock.State().Received[0]
		if !maps.Equal(got.Files, want) || !maps.Equal(got.Fields, files{api.EncodingPart: "gbk"}) {
			t.Errorf("%s: sent %.200q with %q", source, got.Files, got.Fields)
		}
	}
	_, err := ReadWork(t.TempDir(), grading.Reading{}, isSource)
	wantsError(t, err, message.BadSubmission, "there is no file")
}
