package sandbox

import (
	"errors"
	"fmt"
	"maps"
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
func buildRoot(v *view) error {
	if err := errors.Join(unix.Unmount(rootFolder, unix.MNT_DETACH), mountEmpty(rootFolder)); err != nil {
		return err
	}
	ours := []string{rootFolder} // left writable until all mount points are made
	for _, rule := range v.rules {
		target := rootFolder + rule.path
		info, err := os.Stat(rule.path)
		if err != nil {
			return err
		}
		switch {
		case rule.visible:
			err = errors.Join(bind(rule.path, target, info.IsDir()), makeReadOnly(target, unix.AT_RECURSIVE))
		case info.IsDir():
			ours = append(ours, target)
			err = mountEmpty(target)
		default:
			err = mount("/dev/null", target, "", unix.MS_BIND, "")
		}
		if err != nil {
			return err
		}
	}
	err := errors.Join(addDevices(), addLinks(v), addProc(), os.Mkdir(rootFolder+workFolder, 0o755))
	for _, target := range ours {
		err = errors.Join(err, makeReadOnly(target, 0))
	}
	return err
}

func addDevices() error {
	var err error
	for _, device := range devices {
		err = errors.Join(err, bind(device, rootFolder+device, false))
	}
	return err
}

func addLinks(v *view) error {
	links := map[string]string{
		"/dev/fd":     "/proc/self/fd",
		"/dev/stdin":  "/proc/self/fd/0",
		"/dev/stdout": "/proc/self/fd/1",
		"/dev/stderr": "/proc/self/fd/2",
	}
	maps.Copy(links, v.links)
	var err error
	for path, destination := range links {
		link := rootFolder + path
		_, missing := os.Lstat(link)
		if missing != nil && !v.shows(path) {
			err = errors.Join(err, os.MkdirAll(filepath.Dir(link), 0o755), os.Symlink(destination, link))
		}
	}
	return err
}

func addProc() error {
	const target = rootFolder + "/proc"
	if err := os.Mkdir(target, 0o755); err != nil {
		return err
	}
	return mount("proc", target, "proc", safeMount|unix.MS_NOEXEC|unix.MS_RDONLY, "hidepid=2")
}

func mountWork(size Bytes) error {
	_ = unix.Unmount(rootFolder+workFolder, unix.MNT_DETACH) // there is one only if the size has changed
	// A little over the limit, so that a program which fills it is seen to pass the limit.
	options := fmt.Sprintf("size=%d,nr_inodes=%d,mode=777", size+MiB, 2*maxFiles)
	return mount("tmpfs", rootFolder+workFolder, "tmpfs", safeMount|unix.MS_NOATIME, options)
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
	readOnly := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID}
	err := unix.MountSetattr(unix.AT_FDCWD, target, flags, readOnly)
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
