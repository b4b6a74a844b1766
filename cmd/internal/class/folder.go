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
	"regexp"
	"strings"
	"unicode"

	"github.com/gofrs/flock"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	folderHasNoState = message.Define("folder.no-state",
		"{folder} is not a grading folder, since it has no {file}; name the --out of mazejudge grade")
	folderHasOtherFiles = message.Define("folder.other-files",
		"{folder} is not a grading folder, and its {file} would be overwritten; name a new folder")
	folderIsAFile = message.Define("folder.is-a-file", "{folder} is a file; --out names a folder")
	folderIsBusy  = message.Define("folder.busy", "another mazejudge is grading into {folder}; wait for it to finish")
	folderIsNewer = message.Define("folder.newer",
		"{file} has format version {version}, and this mazejudge reads up to {newest}; upgrade it")
	folderIsDamaged = message.Define("folder.damaged",
		"{file} is damaged ({cause}); restore it, or grade into a new folder")
)

// folderFormat is the newest format_version of a grading folder.
const folderFormat = 1

const (
	stateFile     = "grading.json"
	decisionsFile = "overrides.json"
	gradesFile    = "grades.csv"
	uploadFile    = "upload.csv"
	overviewFile  = "index.html"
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
	grading.File
	Text string `json:"text,omitempty"` // as built, if it was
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
	f := &folder{
		path:  path,
		lock:  flock.New(filepath.Join(path, ".lock")),
		state: state{FormatVersion: folderFormat},
	}
	_, err := os.Stat(f.file(stateFile))
	isNew := err != nil
	if isNew && !create {
		return nil, folderHasNoState.Text("folder", path).Text("file", stateFile).Err(message.BadInput)
	}
	if isNew {
		if err := f.create(); err != nil {
			return nil, err
		}
	}
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, folderIsBusy.Text("folder", path).Err(message.Passing)
	}
	err = load(f.file(stateFile), &f.state)
	if err == nil {
		err = load(f.file(decisionsFile), &f.decisions)
	}
	if err == nil && isNew {
		err = save(f.file(stateFile), f.state) // so that a run which is killed leaves a grading folder
	}
	if err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

// create makes the folder if need be, and refuses one in which grading would overwrite something.
func (f *folder) create() error {
	for _, name := range []string{gradesFile, uploadFile, overviewFile, pagesFolder, recordsFolder} {
		if _, err := os.Lstat(f.file(name)); err == nil {
			return folderHasOtherFiles.Text("folder", f.path).Text("file", name).Err(message.BadInput)
		}
	}
	info, err := os.Stat(f.path)
	if err == nil && !info.IsDir() {
		return folderIsAFile.Text("folder", f.path).Err(message.BadInput)
	}
	return os.MkdirAll(f.path, 0o777)
}

func (f *folder) close() { _ = f.lock.Close() }

func (f *folder) file(names ...string) string { return filepath.Join(f.path, filepath.Join(names...)) }

// load leaves the value alone if there is no file.
func load[T any](name string, into *T) error {
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))

	// The version comes first, since a later format need not fit this one's types.
	var head struct {
		Version int `json:"format_version"`
	}
	err = json.Unmarshal(data, &head)
	if head.Version > folderFormat {
		newer := folderIsNewer.Text("file", name).Int("version", head.Version).Int("newest", folderFormat)
		return newer.Err(message.BadInput)
	}
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return folderIsDamaged.Text("file", name).Wrap(message.BadInput, err)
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

var (
	plainID      = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,59}$`)
	reservedName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`) // on Windows
)

// slug names a student's files. It is safe on every system, and differs for ids that differ only in case.
func slug(id string) string {
	if plainID.MatchString(id) && !reservedName.MatchString(id) {
		return id
	}
	sum := sha256.Sum256([]byte(id))
	words := strings.FieldsFunc(id, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return fmt.Sprintf("%x", sum[:5])
	}
	return fmt.Sprintf("%.40s~%x", strings.Join(words, "-"), sum[:5])
}
