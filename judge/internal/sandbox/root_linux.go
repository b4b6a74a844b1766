package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

const (
	// rootFolder is where a supervisor builds the programs' root, in its own mount
	// namespace. Every system has it and no toolchain lives there, so nothing is written to disk.
	rootFolder = "/sys/kernel"
	workFolder = "/box"
	safeMount  = unix.MS_NOSUID | unix.MS_NODEV
)

func enterNamespaces() error {
	return errors.Join(
		mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""),
		mount("proc", "/proc", "proc", safeMount|unix.MS_NOEXEC, ""),
		mount("tmpfs", rootFolder, "tmpfs", safeMount, "size=4k"), // for the first buildRoot to take away
		unix.Sethostname([]byte("mazejudge")),
	)
}

// buildRoot replaces the root with a read-only one that holds just the view.
func buildRoot(v view) error {
	if err := errors.Join(unix.Unmount(rootFolder, unix.MNT_DETACH), mountEmpty(rootFolder)); err != nil {
		return err
	}
	ours := []string{rootFolder} // left writable until all mount points are made
	for _, rule := range v.rules {
		target := rootFolder + rule.path
		info, err := os.Stat(rule.path)
		switch {
		case err != nil:
		case rule.visible:
			err = errors.Join(bind(rule.path, target, info.IsDir()), makeReadOnly(target, unix.AT_RECURSIVE))
		case info.IsDir():
			ours, err = append(ours, target), mountEmpty(target)
		default:
			err = mount("/dev/null", target, "", unix.MS_BIND, "")
		}
		if err != nil {
			return err
		}
	}
	err := addSystemFiles(v)
	for _, target := range ours {
		err = errors.Join(err, makeReadOnly(target, 0))
	}
	return err
}

func addSystemFiles(v view) (err error) {
	for _, device := range devices {
		err = errors.Join(err, bind(device, rootFolder+device, false))
	}
	v.links["/dev/fd"] = "/proc/self/fd"
	for fd, name := range []string{"stdin", "stdout", "stderr"} {
		v.links["/dev/"+name] = fmt.Sprintf("/proc/self/fd/%d", fd)
	}
	for path, destination := range v.links {
		if _, missing := os.Lstat(rootFolder + path); missing != nil && !v.shows(path) {
			err = errors.Join(err, os.MkdirAll(filepath.Dir(rootFolder+path), 0o755), os.Symlink(destination, rootFolder+path))
		}
	}
	return errors.Join(err, os.Mkdir(rootFolder+workFolder, 0o755), os.Mkdir(rootFolder+"/proc", 0o755),
		mount("proc", rootFolder+"/proc", "proc", safeMount|unix.MS_NOEXEC|unix.MS_RDONLY, "hidepid=2"))
}

func mountWork(size Bytes) error {
	_ = unix.Unmount(rootFolder+workFolder, unix.MNT_DETACH) // there is one only if the size has changed
	// A little over the limit, so that a program which fills it is seen to pass the limit.
	return mount("tmpfs", rootFolder+workFolder, "tmpfs", safeMount, fmt.Sprintf("size=%d,nr_inodes=%d,mode=777", size+MiB, 2*maxFiles))
}

func mountEmpty(target string) error {
	return mount("tmpfs", target, "tmpfs", safeMount, "size=1m,mode=755")
}

func bind(source, target string, isFolder bool) (err error) {
	if isFolder {
		err = os.MkdirAll(target, 0o755)
	} else {
		err = errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, nil, 0o644))
	}
	return errors.Join(err, mount(source, target, "", unix.MS_BIND|unix.MS_REC, ""))
}

func makeReadOnly(target string, flags uint) error {
	err := unix.MountSetattr(unix.AT_FDCWD, target, flags, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID})
	if !errors.Is(err, unix.ENOSYS) {
		return err
	}
	// Before Linux 5.12. A user namespace may not clear these flags, so they are repeated.
	var now unix.Statfs_t
	if err := unix.Statfs(target, &now); err != nil {
		return err
	}
	kept := uintptr(now.Flags) & (unix.MS_NODEV | unix.MS_NOEXEC)
	return mount("", target, "", unix.MS_REMOUNT|unix.MS_BIND|unix.MS_RDONLY|unix.MS_NOSUID|kept, "")
}

func mount(source, target, kind string, flags uintptr, options string) error {
	if err := unix.Mount(source, target, kind, flags, options); err != nil {
		return fmt.Errorf("mount %s on %s: %w", source, target, err)
	}
	return nil
}
