package class

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/gofrs/flock"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// folderFormat is the newest format_version of a grading folder.
const folderFormat = 1

const (
	stateFile     = "grading.json"
	decisionsFile = "overrides.json"
	recordsFolder = "records"
	pagesFolder   = "feedback"
)

// A Request is the arguments of grade. The folder keeps the last one, so that an override can grade again.
type Request struct {
	Problem     string `json:"problem"`
	Submissions string `json:"submissions"`
	Roster      string `json:"roster,omitempty"`
	GradeColumn string `json:"grade_column,omitempty"`
	Layout      string `json:"layout,omitempty"`
	Encoding    string `json:"encoding,omitempty"`
	Isolation   string `json:"least_isolation"`
	Jobs        int    `json:"jobs,omitempty"`
}

// state is grading.json: what the last finished run was given, and what it gave.
type state struct {
	FormatVersion int          `json:"format_version"`
	Request       Request      `json:"request"`
	MaxScore      float64      `json:"max_score"`
	Cases         []caseRecord `json:"cases"`
	Rows          []*Row       `json:"students"`
}

type caseRecord struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
}

// A record is records/STUDENT.json: what was judged, with what, and every run that came of it.
type record struct {
	FormatVersion int           `json:"format_version"`
	ID            string        `json:"id"`
	Files         []fileRecord  `json:"files"`
	Report        *judge.Report `json:"report,omitempty"`
	Memo          *judge.Memo   `json:"memo,omitempty"`
}

type fileRecord struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256,omitempty"` // of the bytes as submitted, if they were read
	Text   string `json:"text,omitempty"`   // as built, if it was
}

// A folder is a grading folder, locked against other graders.
type folder struct {
	path      string
	lock      *flock.Flock
	state     state
	decisions decisions
}

// openFolder opens a grading folder. With create, it may be new, but never someone else's files.
func openFolder(path string, create bool) (*folder, error) {
	f := &folder{path: path, lock: flock.New(filepath.Join(path, ".lock")), state: state{FormatVersion: folderFormat}}
	_, err := os.Stat(f.file(stateFile))
	isNew := err != nil
	if isNew && !create {
		return nil, refuse("%s is not a grading folder, since it has no %s; name the --out of mazejudge grade", path, stateFile)
	}
	for _, name := range []string{"grades.csv", "upload.csv", "index.html", pagesFolder, recordsFolder} {
		if _, err := os.Lstat(f.file(name)); isNew && err == nil {
			return nil, refuse("%s is not a grading folder, and its %s would be overwritten; name a new folder", path, name)
		}
	}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return nil, refuse("%s is a file; --out names a folder", path)
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, err
	}
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another mazejudge is grading into %s; wait for it to finish", path)
	}
	if err = errors.Join(load(f.file(stateFile), &f.state), load(f.file(decisionsFile), &f.decisions)); err == nil && isNew {
		err = save(f.file(stateFile), f.state)
	}
	if err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

func (f *folder) close()                      { _ = f.lock.Close() }
func (f *folder) file(names ...string) string { return filepath.Join(f.path, filepath.Join(names...)) }

// load leaves the value alone if there is no file.
func load[T any](name string, into *T) error {
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var version struct {
		Number int `json:"format_version"`
	}
	if err = json.Unmarshal(data, &version); version.Number > folderFormat {
		return refuse("%s has format version %d, and this mazejudge reads up to %d; upgrade it", name, version.Number, folderFormat)
	}
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return refuse("%s is damaged (%w); restore it, or grade into a new folder", name, err)
	}
	return nil
}

func save[T any](name string, value T) error {
	var data bytes.Buffer
	if err := report.JSON(&data, value); err != nil {
		return err
	}
	return disk.Write(name, data.Bytes())
}

// sweep removes what a killed run left, and the pages of students who have no row any more.
func (f *folder) sweep(rows []*Row) {
	for _, sub := range []string{".", recordsFolder, pagesFolder} {
		leftovers, _ := fs.Glob(os.DirFS(f.file(sub)), disk.TempPattern)
		for _, name := range leftovers {
			_ = os.Remove(f.file(sub, name))
		}
	}
	current := map[string]bool{}
	for _, row := range rows {
		current[row.Page] = true
	}
	for _, row := range f.state.Rows {
		if row.Page != "" && !current[row.Page] {
			_ = os.Remove(f.file(pagesFolder, filepath.Base(row.Page)))
		}
	}
}

var plainID = pattern(`^[a-z0-9][a-z0-9_-]{0,59}$`)
var reservedName = pattern(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// slug names a student's files. It is safe on every system, and differs for ids that differ only in case.
func slug(id string) string {
	if plainID().MatchString(id) && !reservedName().MatchString(id) {
		return id
	}
	readable := []rune(strings.Join(strings.FieldsFunc(id, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-"))
	sum := sha256.Sum256([]byte(id))
	return strings.TrimPrefix(fmt.Sprintf("%s~%x", string(readable[:min(len(readable), 40)]), sum[:5]), "~")
}
