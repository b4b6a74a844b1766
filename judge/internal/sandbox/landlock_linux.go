package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	readAccess = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	// fileAccess is all that can be granted on something other than a folder.
	fileAccess = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// A ruleset is a Landlock ruleset in the making.
type ruleset struct {
	fd      int
	handled uint64
	view    view
}

// buildRuleset replaces the jail's ruleset with one for the view and the working folder.
func (j *jail) buildRuleset(v view) error {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return fmt.Errorf("this kernel offers no Landlock: %w", errno)
	}
	abi := int(version)
	if j.LandlockABI != 0 {
		abi = min(abi, j.LandlockABI)
	}
	// The number of file rights that each version knows; see landlock(7).
	rights := [...]int{1: 13, 2: 14, 3: 15, 4: 15, 5: 16}[min(abi, 5)]
	attributes := unix.LandlockRulesetAttr{Handled_access_fs: 1<<rights - 1}
	if abi >= 6 {
		attributes.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attributes)), unsafe.Sizeof(attributes), 0)
	if errno != 0 {
		return fmt.Errorf("create a Landlock ruleset: %w", errno)
	}
	if j.ruleset != 0 {
		_ = unix.Close(j.ruleset)
	}
	j.ruleset = int(fd)
	r := ruleset{j.ruleset, attributes.Handled_access_fs, v}
	err := errors.Join(r.allow(j.temp.work, r.handled), r.allow("/proc", readAccess))
	for _, device := range devices {
		err = errors.Join(err, r.allow(device, fileAccess))
	}
	for _, rule := range v.rules {
		if rule.visible {
			err = errors.Join(err, r.allowAround(rule.path))
		}
	}
	return err
}

// allowAround makes a path readable but for what is hidden in it. Landlock can
// only grant, so a folder with something to hide is granted entry by entry.
func (r ruleset) allowAround(path string) error {
	if !r.view.shows(path) {
		return nil
	}
	if !slices.ContainsFunc(r.view.rules, func(rule viewRule) bool { return !rule.visible && within(rule.path, path) }) {
		return r.allow(path, readAccess)
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if entry.Type()&os.ModeSymlink == 0 {
			err = errors.Join(err, r.allowAround(filepath.Join(path, entry.Name())))
		}
	}
	return err
}

func (r ruleset) allow(path string, access uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC|unix.O_DIRECTORY, 0)
	if errors.Is(err, unix.ENOTDIR) {
		access &= fileAccess
		fd, err = unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	}
	if errors.Is(err, unix.ENOENT) { // removed since it was listed
		return nil
	}
	if err != nil {
		return &os.PathError{Op: "open", Path: path, Err: err}
	}
	defer unix.Close(fd)
	rule := unix.LandlockPathBeneathAttr{Allowed_access: access & r.handled, Parent_fd: int32(fd)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, uintptr(r.fd), unix.LANDLOCK_RULE_PATH_BENEATH,
		uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return &os.PathError{Op: "add a Landlock rule for", Path: path, Err: errno}
	}
	return nil
}
