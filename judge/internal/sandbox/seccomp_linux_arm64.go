package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

// This architecture never had the older calls.
var legacyFork, legacyOpen, legacyMkdir, legacyMknod, legacyInotify, legacyMetadata, legacyDiskCalls []uint32
