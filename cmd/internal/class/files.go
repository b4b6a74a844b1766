package class

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	folderIsNewer = message.Define("folder.newer",
		"{file} has format version {version}, and this mazejudge reads up to {newest}; upgrade it")
	folderIsDamaged = message.Define("folder.damaged",
		"{file} is damaged ({cause}); restore it, or grade into a new folder")
	impossibleValue = message.Define("folder.impossible-value", "it holds a value that mazejudge never writes")
)

func damaged(name string, cause error) error {
	return folderIsDamaged.Text("file", name).Wrap(message.BadInput, cause)
}

// readJSON takes off the byte-order mark that an editor may add.
func readJSON(name string) ([]byte, error) {
	data, err := os.ReadFile(name)
	return bytes.TrimPrefix(data, []byte("\ufeff")), err
}

// A head is what every format of the folder's files begins with.
type head struct {
	Version int `json:"format_version"`
}

// isForeign reports whether a grading.json is some other program's, as opposed to being ours and damaged.
func isForeign(name string) bool {
	data, err := readJSON(name)
	isOurs := bytes.Contains(data, []byte(`"format_version"`)) && bytes.Contains(data, []byte(`"request"`))
	return err == nil && !isOurs && json.Valid(data) && versionOf(data) <= folderFormat
}

func versionOf(data []byte) int {
	var h head
	_ = json.Unmarshal(data, &h) // what is damaged has the version 0
	return h.Version
}

// load refuses a key that it does not know, since a misspelt one would silently lose its value.
func load[T any](name string, into *T) error {
	data, err := readJSON(name)
	if err != nil {
		return err
	}
	// The version comes first, since a later format need not fit this one's types.
	var h head
	err = json.Unmarshal(data, &h)
	switch {
	case h.Version > folderFormat:
		return folderIsNewer.Text("file", name).Int("version", h.Version).Int("newest", folderFormat).Err(message.BadInput)
	case err != nil:
		return damaged(name, err)
	case h.Version < firstFormat:
		return damaged(name, impossibleValue.Err(message.BadInput))
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return damaged(name, err)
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

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:16])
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
