package tree

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func isSource(name string) bool { return strings.HasSuffix(name, ".c") && !judge.IsClutter(name) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, pairs ...string) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for pair := range slices.Chunk(pairs, 2) {
		member, err := writer.Create(pair[0])
		must(t, err)
		_, err = io.WriteString(member, pair[1])
		must(t, err)
	}
	must(t, writer.Close())
	return archive.String()
}

// zipWith returns a zip of one empty member.
func zipWith(t *testing.T, header *zip.FileHeader) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	_, err := writer.CreateRaw(header)
	must(t, err)
	must(t, writer.Close())
	return archive.String()
}

// folderOf takes names and contents in turn.
func folderOf(t *testing.T, pairs ...string) string {
	folder := t.TempDir()
	for pair := range slices.Chunk(pairs, 2) {
		name := filepath.Join(folder, pair[0])
		must(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must(t, os.WriteFile(name, []byte(pair[1]), 0o666))
	}
	return folder
}

func submit(t *testing.T, name, content string) ([]judge.File, error) {
	return Reader{}.Submission(filepath.Join(folderOf(t, name, content), name), isSource)
}

// entriesOf lists a zip that is not on disk.
func entriesOf(content io.ReaderAt, size int) ([]Entry, error) {
	return Reader{}.listZip("a.zip", newZipFile(content, int64(size), maxIndexBytes))
}

func readZip(content io.ReaderAt, size int) error {
	entries, err := entriesOf(content, size)
	if err != nil {
		return err
	}
	_, err = Reader{}.Files(entries, isSource)
	return err
}

func wantFiles(t *testing.T, files []judge.File, err error, want string) {
	t.Helper()
	if err != nil || fmt.Sprintf("%s", files) != want {
		t.Errorf("got %s, error %v; want %s", files, err, want)
	}
}

func wantError(t *testing.T, err error, kind message.Kind, want message.Message) {
	t.Helper()
	if err == nil || message.KindOf(err) != kind || message.Of(err).ID() != want.ID() {
		t.Errorf("got %.200v of kind %s, want %s of kind %s", err, message.KindOf(err), want.ID(), kind)
	}
}

func TestOnlySourceIsReadWhole(t *testing.T) {
	inner := zipOf(t, "b.c", "B")
	outer := zipOf(t, "d/", "", `d\a.c`, "A", "notes.txt", "N", ".git/x.c", "X", "in.zip", inner)
	files, err := submit(t, "a.zip", outer)
	wantFiles(t, files, err, "[{d/a.c A} {notes.txt } {in/b.c B}]")
	files, err = submit(t, "a.zip", zipOf(t, "lone.zip", inner))
	wantFiles(t, files, err, "[{b.c B}]")
	files, err = submit(t, "lone.txt", "T")
	wantFiles(t, files, err, "[{lone.txt T}]")
	files, err = Reader{}.Submission(folderOf(t, "a.c", "A", "old.zip", inner, "d/target/x.c", "X"), isSource)
	wantFiles(t, files, err, "[{a.c A}]")
}

func TestAListingKeepsOnlyEmptyFolders(t *testing.T) {
	folder := folderOf(t, "target/d/a.c", "A", "out/grades.csv", "", ".git/x", "")
	must(t, os.Mkdir(filepath.Join(folder, "empty"), 0o777))
	entries, done, err := Reader{Skip: []string{filepath.Join(folder, "out")}}.List(folder)
	must(t, err)
	defer done()
	if len(entries) != 2 || entries[0].Path != "empty" || !entries[0].Folder || entries[1].Path != "target/d/a.c" {
		t.Errorf("got %+v", entries)
	}
}

func TestANameIsDecodedBeforeItIsSplit(t *testing.T) {
	const raw = "\x95\\.c" // the second byte is a backslash
	shiftJIS, err := Encoding("shift_jis")
	must(t, err)
	decoded := Reader{Names: shiftJIS}.named(raw)
	garbled := Reader{}.named(raw)
	if decoded.Path != "表.c" || decoded.Garbled || garbled.Path != "%95%5C.c" || !garbled.Garbled {
		t.Errorf("got %+v and %+v", decoded, garbled)
	}
}

func TestWhatTheBytesCauseIsTheStudentsFault(t *testing.T) {
	link := &zip.FileHeader{Name: "a.c"}
	link.SetMode(fs.ModeSymlink)
	huge := &zip.FileHeader{Name: "b.zip", UncompressedSize64: 1 << 63}
	nested := zipOf(t, "a.c", "A")
	for range maxNesting + 1 { // the outermost is not counted
		nested = zipOf(t, "in.zip", nested)
	}
	long := strings.Repeat("n", 600)
	for label, c := range map[string]struct {
		want          message.Message
		name, content string
	}{
		"no zip":       {damagedZip, "a.zip", "text"},
		"no inner zip": {damagedZip, "a.zip", zipOf(t, "in.zip", "text")},
		"checksum":     {unreadable, "a.zip", zipWith(t, &zip.FileHeader{Name: "a.c", CRC32: 1})},
		"method":       {unreadable, "a.zip", zipWith(t, &zip.FileHeader{Name: "a.c", Method: 99})},
		"link":         {isLink, "a.zip", zipWith(t, link)},
		"password":     {locked, "a.zip", zipWith(t, &zip.FileHeader{Name: "a.c", Flags: 1})},
		"outside":      {leadsOutside, "a.zip", zipOf(t, "../a.c", "A")},
		"deep":         {longName, "a.zip", zipOf(t, strings.Repeat("d/", maxDepth+1)+"a.c", "A")},
		"long in all":  {longName, "a.zip", zipOf(t, "a.c", "A", long+".zip", zipOf(t, long, ""))},
		"nested":       {nestedTooDeep, "a.zip", nested},
		"big zip":      {tooMuchZipped, "a.zip", zipWith(t, huge)},
		"big source":   {tooMuchSource, "a.c", strings.Repeat("x", maxSourceBytes+1)},
		"big UTF-16":   {tooMuchSource, "a.txt", "\xff\xfe" + strings.Repeat("x\x00", maxSourceBytes)},
	} {
		t.Run(label, func(t *testing.T) {
			_, err := submit(t, c.name, c.content)
			wantError(t, err, message.BadSubmission, c.want)
		})
	}
	_, err := Reader{}.Files(make([]Entry, maxFiles+1), isSource)
	wantError(t, err, message.BadSubmission, tooManyFiles)
}

func TestNoDamageToAZipPassesForTheMachines(t *testing.T) {
	whole := zipOf(t, "a.c", "A", "b.c", "B")
	for at := range len(whole) {
		damaged := []byte(whole)
		damaged[at] ^= 0xff
		err := readZip(bytes.NewReader(damaged), len(damaged))
		if err != nil && message.KindOf(err) != message.BadSubmission {
			t.Errorf("byte %d: %v is of kind %s", at, err, message.KindOf(err))
		}
	}
}

// A weakDisk counts what is read from it, and fails from the read numbered failAt on, unless that is 0.
type weakDisk struct {
	content      string
	failAt       int
	reads, bytes int
}

func (d *weakDisk) ReadAt(p []byte, offset int64) (int, error) {
	d.reads++
	d.bytes += len(p)
	if d.failAt > 0 && d.reads >= d.failAt {
		return 0, syscall.EIO
	}
	return strings.NewReader(d.content).ReadAt(p, offset)
}

func TestADiskThatFailsAtAnyReadIsNobodysFault(t *testing.T) {
	archive := zipOf(t, "a.c", "A", "in.zip", zipOf(t, "b.c", "B"))
	sound := &weakDisk{content: archive}
	err := readZip(sound, len(archive))
	must(t, err)
	for read := 1; read <= sound.reads; read++ {
		err := readZip(&weakDisk{content: archive, failAt: read}, len(archive))
		if !errors.Is(err, syscall.EIO) || message.KindOf(err) != message.Passing {
			t.Errorf("read %d: got %v of kind %s", read, err, message.KindOf(err))
		}
	}
}

func TestAMissingTemporaryFolderIsNobodysFault(t *testing.T) {
	archive := zipOf(t, "in.zip", zipOf(t, "b.c", "B"))
	missing := filepath.Join(t.TempDir(), "missing")
	t.Setenv("TMPDIR", missing)
	t.Setenv("TMP", missing)
	err := readZip(strings.NewReader(archive), len(archive))
	wantError(t, err, message.Passing, unreadable)
}

func TestAMissingPathIsBadInput(t *testing.T) {
	folder := folderOf(t, "a.c", "A")
	entries, done, err := Reader{}.List(folder)
	must(t, err)
	defer done()
	must(t, os.RemoveAll(folder))
	_, err = Reader{}.Files(entries, isSource)
	wantError(t, err, message.BadInput, unreadable)
	_, err = Reader{}.Submission(folder, isSource)
	if message.KindOf(err) != message.BadInput || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v of kind %s", err, message.KindOf(err))
	}
}

func TestABadNameCostsOnlyItsOwnEntry(t *testing.T) {
	deep := "bob/" + strings.Repeat("d/", 32_000) + "x.txt"
	archive := zipOf(t, "ann/a.c", "A", deep, "", "cy/../ann/b.c", "B")
	entries, err := entriesOf(strings.NewReader(archive), len(archive))
	must(t, err)
	must(t, entries[0].Fault)
	wantError(t, entries[1].Fault, message.BadSubmission, longName)
	wantError(t, entries[2].Fault, message.BadSubmission, leadsOutside)
	if entries[1].Path != "bob/"+strings.Repeat("d/", 15)+"….txt" || entries[2].Path != "cy/ann/b.c" {
		t.Errorf("the paths are %.100s and %s", entries[1].Path, entries[2].Path)
	}
}

// overlapping returns a zip whose members are all one long stream that unpacks to nothing.
func overlapping(t testing.TB, members int) string {
	stream := strings.Repeat("\x00\x00\x00\xff\xff", 20_000) + "\x01\x00\x00\xff\xff"
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for i := range members {
		header := &zip.FileHeader{Name: fmt.Sprint(i, ".c"), Method: zip.Deflate, CompressedSize64: uint64(len(stream))}
		member, err := writer.CreateRaw(header)
		must(t, err)
		if i == 0 {
			_, err = io.WriteString(member, stream)
			must(t, err)
		}
	}
	must(t, writer.Close())
	const offsetField = 42 - 4 // in a record of the index, after its signature
	for _, record := range bytes.Split(archive.Bytes(), []byte("PK\x01\x02"))[1:] {
		binary.LittleEndian.PutUint32(record[offsetField:], 0)
	}
	return archive.String()
}

func TestMembersThatOverlapAreNotReadOverAndOver(t *testing.T) {
	counter := &weakDisk{content: overlapping(t, 100)}
	err := readZip(counter, len(counter.content))
	wantError(t, err, message.BadSubmission, overlaps)
	if counter.bytes > 2*len(counter.content) {
		t.Errorf("%d bytes were read of a zip of %d", counter.bytes, len(counter.content))
	}
}

func TestInnerZipsShareOneLimitOnTheirIndexes(t *testing.T) {
	clutter := ".git/" + strings.Repeat("n", 60_000)
	inner := zipOf(t, slices.Repeat([]string{clutter, ""}, 10)...)
	archive := zipOf(t, slices.Repeat([]string{"in.zip", inner}, 15)...)
	err := readZip(strings.NewReader(archive), len(archive))
	wantError(t, err, message.BadSubmission, fullZip)
}

func BenchmarkZip(b *testing.B) {
	named := func(count, depth int) string {
		var pairs []string
		for i := range count {
			pairs = append(pairs, fmt.Sprint(i, strings.Repeat("/d", depth), "/x.txt"), "")
		}
		return zipOf(b, pairs...)
	}
	for label, archive := range map[string]string{
		"depth 3,200":    named(100, 3200),
		"depth 32,000":   named(100, 32_000),
		"2,000 members":  named(2000, maxDepth-1),
		"20,000 members": named(20_000, maxDepth-1),
		"overlapping":    overlapping(b, 20_000),
	} {
		b.Run(label, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(archive)))
			for b.Loop() {
				_ = readZip(strings.NewReader(archive), len(archive))
			}
		})
	}
}
