package tree

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/mazejudge/judge/message"
)

// obeyModes takes root's power over file modes from the test's thread, which ends with the test.
func obeyModes(t *testing.T) {
	runtime.LockOSThread()
	var none [2]unix.CapUserData
	must(t, unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]))
}

func forbid(t *testing.T, name string) {
	must(t, os.Chmod(name, 0))
	t.Cleanup(func() { _ = os.Chmod(name, 0o700) })
}

func TestWhatMayNotBeReadIsBadInputAndNeverLeftOut(t *testing.T) {
	obeyModes(t)
	for _, forbidden := range []string{"lib", "lib/b.c"} {
		folder := folderOf(t, "a.c", "A", "lib/b.c", "B")
		forbid(t, filepath.Join(folder, forbidden))
		_, err := Reader{}.Submission(folder, isSource)
		wantError(t, err, message.BadInput, unreadable)
	}
}

func TestAWorkingFolderMayHoldOneThatIsNotReadable(t *testing.T) {
	obeyModes(t)
	folder := folderOf(t, "a.c", "A", "locked/b.c", "B")
	forbid(t, filepath.Join(folder, "locked"))
	files, err := Reader{WorkingFolder: true}.Submission(folder, isSource)
	wantFiles(t, files, err, "[{a.c A}]")
}

func TestClutterNeedNotBeReadable(t *testing.T) {
	obeyModes(t)
	folder := folderOf(t, "a.c", "A", "venv/b.c", "B")
	forbid(t, filepath.Join(folder, "venv"))
	files, err := Reader{}.Submission(folder, isSource)
	wantFiles(t, files, err, "[{a.c A}]")
}

func TestAFolderTooDeepIsNeverLeftOut(t *testing.T) {
	folder := folderOf(t, "a.c", "A", strings.Repeat("d/", 2*maxDepth)+"b.c", "B")
	_, err := Reader{}.Submission(folder, isSource)
	wantError(t, err, message.BadSubmission, longName)
}

func TestALinkIsRefusedOnlyIfItIsSource(t *testing.T) {
	folder := folderOf(t, "a.c", "A")
	must(t, os.Symlink("a.c", filepath.Join(folder, "notes")))
	files, err := Reader{}.Submission(folder, isSource)
	wantFiles(t, files, err, "[{a.c A}]")
	must(t, os.Symlink("a.c", filepath.Join(folder, "b.c")))
	_, err = Reader{}.Submission(folder, isSource)
	wantError(t, err, message.BadSubmission, isLink)
}
