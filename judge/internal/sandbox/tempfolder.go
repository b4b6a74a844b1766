package sandbox

import (
	"errors"
	"os"
	"path/filepath"

	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/message"
)

var (
	noRoom     = message.Define("sandbox.no-room", "the folder for temporary files has no room: {cause}")
	littleRoom = message.Define("sandbox.little-room",
		"the folder for temporary files has no room: {folder} has less than {mib} MiB free")
)

// ampleRoom is more than any honest build writes.
const ampleRoom = 32 * MiB

// A tempFolder holds the working folder where there is no private file system to mount.
type tempFolder struct{ parent, work string }

func newTempFolder() (tempFolder, error) {
	base, err := paths.Temp()
	if err != nil {
		return tempFolder{}, message.WithKind(message.MachineLacks, err)
	}
	parent, err := os.MkdirTemp(base, "mazejudge-")
	if err != nil {
		return tempFolder{}, message.WithKind(kindOf(err), err)
	}
	return tempFolder{parent: parent, work: filepath.Join(parent, "work")}, nil
}

// remove has nobody left to tell of a failure.
func (t tempFolder) remove() { _ = paths.RemoveTree(t.parent) }

// diskFault returns an error if the disk is so full that a run may have gone wrong for that alone.
// It removes the working folder of a run that wrote there.
func (t tempFolder) diskFault(command *Command, wrote bool) error {
	if wrote {
		if err := t.needRoom(MiB); err != nil {
			return err
		}
		if err := paths.RemoveTree(t.work); err != nil {
			return err
		}
	}
	// A compiler that meets a full disk removes what it was writing, so the disk need not be full now.
	if wrote && command.Processes {
		if err := t.needRoom(min(command.Limits.Disk, ampleRoom)); err != nil {
			return err
		}
	}
	// Only writing shows a quota, or a lack of inodes.
	name := filepath.Join(t.parent, "room")
	defer os.Remove(name)
	err := os.WriteFile(name, make([]byte, chunkSize), 0o600)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return noRoom.Wrap(message.MachineLacks, err)
	}
	return nil
}

func (t tempFolder) needRoom(least Bytes) error {
	free, known := freeSpace(t.parent)
	if known && free < least {
		return littleRoom.Text("folder", filepath.Dir(t.parent)).Int("mib", int(least/MiB)).Err(message.MachineLacks)
	}
	return nil
}
