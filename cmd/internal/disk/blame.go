package disk

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"example.com/mazejudge/judge/message"
)

// pathFaults are what the system says of a path that someone named wrongly, or may not use.
var pathFaults = []error{
	fs.ErrNotExist, fs.ErrPermission,
	syscall.ENOTDIR, syscall.EISDIR, syscall.ELOOP, syscall.ENAMETOOLONG, syscall.EROFS,
}

// Blame gives the kind [message.BadInput] to the system's error about a path that is missing or may not be used.
// Any other, such as a full disk, is the machine's and is returned as it is.
func Blame(err error) error {
	if slices.ContainsFunc(pathFaults, func(fault error) bool { return errors.Is(err, fault) }) {
		return message.WithKind(message.BadInput, err)
	}
	return err
}
