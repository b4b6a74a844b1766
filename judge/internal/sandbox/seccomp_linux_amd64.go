package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

// Older calls that newer architectures do without.
var (
	legacyFork     = []uint32{unix.SYS_FORK, unix.SYS_VFORK}
	legacyOpen     = []uint32{unix.SYS_OPEN}
	legacyMkdir    = []uint32{unix.SYS_MKDIR}
	legacyMknod    = []uint32{unix.SYS_MKNOD}
	legacyInotify  = []uint32{unix.SYS_INOTIFY_INIT}
	legacyMetadata = []uint32{
		unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT,
	}
	legacyDiskCalls = []uint32{
		unix.SYS_OPEN, unix.SYS_CREAT, unix.SYS_STAT, unix.SYS_LSTAT, unix.SYS_ACCESS, unix.SYS_READLINK,
		unix.SYS_MKDIR, unix.SYS_UNLINK,
	}
)
