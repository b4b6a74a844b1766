package sandbox

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"example.com/mazejudge/judge/message"
)

// Inside a supervisor, an error of the kind [message.BadSubmission] is one that a student can choose.
// It reaches the judge as a Result with this exit code, which a shell gives to a command that it cannot start.
const exitCannotRun = 127

var cannotRun = message.Define("sandbox.cannot-run", "run {program}: {cause}")

// blameForStart clears the student if a tool could not start, unless their names made its command too long.
func (c *Command) blameForStart(program string, err error) error {
	isOwn := c.Own != "" && within(program, c.Own)
	couldChoose := isOwn || errors.Is(err, syscall.E2BIG)
	if message.KindOf(err) == message.BadSubmission && !couldChoose {
		return message.WithKind(message.Passing, err)
	}
	return err
}

// kindOf tells what someone must change on this machine from what may pass.
func kindOf(err error) message.Kind {
	badDisk := isAny(err, syscall.ENOSPC, syscall.EDQUOT, syscall.EROFS, syscall.EFBIG)
	if badDisk || isAny(err, fs.ErrPermission, errors.ErrUnsupported) {
		return message.MachineLacks
	}
	return message.Passing
}

func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}
