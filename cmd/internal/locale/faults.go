package locale

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"example.com/mazejudge/judge/message"
)

var (
	noSuchFile    = message.Define("system.no-such-file", "{path}: no such file or directory")
	notPermitted  = message.Define("system.not-permitted", "{path}: permission denied")
	isAFolder     = message.Define("system.is-a-folder", "{path}: is a directory")
	notAFolder    = message.Define("system.not-a-folder", "{path}: not a directory")
	existsAlready = message.Define("system.exists", "{path}: file exists")
	nameIsTooLong = message.Define("system.name-too-long", "{path}: file name too long")
	isReadOnly    = message.Define("system.read-only", "{path}: read-only file system")
	diskIsFull    = message.Define("system.disk-full", "{path}: no space left on device")
	quotaIsUsed   = message.Define("system.quota", "{path}: disk quota exceeded")
)

// A fault is an error of the system, with our words for it.
type fault struct {
	err   error
	words message.Message
}

var commonFaults = []fault{
	{syscall.ENOENT, noSuchFile},
	{fs.ErrNotExist, noSuchFile},
	{syscall.EACCES, notPermitted},
	{syscall.EPERM, notPermitted},
	{syscall.EISDIR, isAFolder},
	{syscall.ENOTDIR, notAFolder},
	{syscall.EEXIST, existsAlready},
	{syscall.ENAMETOOLONG, nameIsTooLong},
	{syscall.EROFS, isReadOnly},
	{syscall.ENOSPC, diskIsFull},
	{syscall.EDQUOT, quotaIsUsed},
}

// pathError matches the text of an [fs.PathError] up to its cause. The call's name tells a reader nothing.
const pathError = `(?:\b(?:open|openat|l?stat|statat|mkdir|mkdirat|read|readdirent|write|sync|close|remove|rename|` +
	`create|chmod|CreateFile|GetFileAttributesEx) ([^\n]+?))?: `

// WithSystemWords translates what the system says of files, which a worded message still has in English.
func (l Locale) WithSystemWords(text string) string {
	if l != Chinese {
		return text
	}
	for _, f := range slices.Concat(ownFaults, commonFaults) {
		if !strings.Contains(text, f.err.Error()) {
			continue
		}
		pattern := regexp.MustCompile(pathError + regexp.QuoteMeta(f.err.Error()))
		text = pattern.ReplaceAllStringFunc(text, func(found string) string {
			return l.Say(f.words.Text("path", pattern.FindStringSubmatch(found)[1]))
		})
	}
	return text
}
