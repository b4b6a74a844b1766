package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// openToAll lets a program of another user open a stream again, as /dev/stdin or /dev/stdout.
const openToAll = 0o666

// newPipe returns a blocking pipe.
func newPipe() (r, w *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, err
	}
	_, _ = unix.FcntlInt(uintptr(ends[0]), unix.F_SETPIPE_SZ, 256<<10) // only for speed
	r = os.NewFile(uintptr(ends[0]), "pipe")
	w = os.NewFile(uintptr(ends[1]), "pipe")
	return r, w, unix.Fchmod(ends[0], openToAll)
}

func (j *jail) newInput() (*os.File, error) {
	fd, err := unix.MemfdCreate("input", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if errors.Is(err, unix.ENOSYS) && j.Level == LimitsOnly { // as in WSL 1; at this level no seal is promised
		return os.CreateTemp(j.temp.parent, "input-")
	}
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "input"), nil
}

// open returns the input with an offset of its own, and with no trace of an earlier run.
func (in *input) open() (*os.File, error) {
	ready := in.seal
	if in.used || in.isOnDisk() {
		ready = in.restore
	}
	if err := ready(); err != nil {
		return nil, err
	}
	in.used = true
	fd, err := unix.Open("/proc/self/fd/"+strconv.Itoa(int(in.file.Fd())), unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "input"), nil
}

// seal forbids any change to the bytes, and any further seal.
func (in *input) seal() error {
	const seals = unix.F_SEAL_WRITE | unix.F_SEAL_SHRINK | unix.F_SEAL_GROW | unix.F_SEAL_SEAL
	_, err := unix.FcntlInt(in.file.Fd(), unix.F_ADD_SEALS, seals)
	return err
}

// restore sets what no seal covers: the mode and the times.
func (in *input) restore() error {
	return errors.Join(in.file.Chmod(openToAll), unix.Futimes(int(in.file.Fd()), nil))
}

func (in *input) isOnDisk() bool { return filepath.IsAbs(in.file.Name()) }

// drop may fail, since the whole folder goes at the end.
func (in *input) drop() {
	_ = in.file.Close()
	if in.isOnDisk() {
		_ = os.Remove(in.file.Name())
	}
}
