package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"unsafe"

	"golang.org/x/sys/unix"

	"example.com/mazejudge/judge/message"
)

// The calls are made directly: go-landlock links C code wherever cgo is on, and confines only its own process.

var noLandlock = message.Define("sandbox.no-landlock", "this kernel offers no Landlock: {cause}")

const (
	readAccess = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	// fileAccess is all that can be granted on something other than a folder.
	fileAccess = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// A ruleset is what Landlock lets a program do.
type ruleset struct {
	fd      int
	handled uint64
	view    *view
}

// newRuleset returns a ruleset for a view and a working folder. Unless it is 0, newestABI bounds the version used.
func newRuleset(v *view, work string, newestABI int) (*ruleset, error) {
	attributes, err := rulesetAttributes(newestABI)
	if err != nil {
		return nil, err
	}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(attributes)), unsafe.Sizeof(*attributes), 0)
	if errno != 0 {
		return nil, fmt.Errorf("create a Landlock ruleset: %w", errno)
	}
	r := &ruleset{fd: int(fd), handled: attributes.Handled_access_fs, view: v}
	err = errors.Join(r.allow(work, r.handled), r.allow("/proc", readAccess))
	for _, device := range devices {
		err = errors.Join(err, r.allow(device, fileAccess))
	}
	for _, rule := range v.rules {
		if rule.visible {
			err = errors.Join(err, r.allowAround(rule.path))
		}
	}
	return r, err
}

// rulesetAttributes names all that this kernel's Landlock can refuse.
func rulesetAttributes(newestABI int) (*unix.LandlockRulesetAttr, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return nil, noLandlock.Wrap(message.MachineLacks, errno)
	}
	abi := int(version)
	if newestABI != 0 {
		abi = min(abi, newestABI)
	}
	// The number of file rights that each version knows; see landlock(7).
	rightsOf := [...]int{1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
	rights := rightsOf[min(abi, len(rightsOf)-1)]
	attributes := &unix.LandlockRulesetAttr{Handled_access_fs: 1<<rights - 1}
	if abi >= 6 {
		attributes.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	return attributes, nil
}

func (r *ruleset) close() { _ = unix.Close(r.fd) }

// allowAround makes a path readable but for what is hidden in it. Landlock can
// only grant, so a folder with something to hide is granted entry by entry.
func (r *ruleset) allowAround(path string) error {
	if !r.view.shows(path) {
		return nil
	}
	if !r.view.hidesInside(path) {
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

func (r *ruleset) allow(path string, access uint64) error {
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
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		uintptr(r.fd), unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return &os.PathError{Op: "add a Landlock rule for", Path: path, Err: errno}
	}
	return nil
}
