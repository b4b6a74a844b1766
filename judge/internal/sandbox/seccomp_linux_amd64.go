package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

// Older calls that newer architectures do without.
var (
	legacyFork     = []uint32{unix.SYS_FORK, unix.SYS_VFORK}
	legacyOpen     = []uint32{unix.SYS_OPEN}
	legacyMetadata = []uint32{unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT}
)
