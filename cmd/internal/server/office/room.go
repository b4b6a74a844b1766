package office

import (
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// Limits on what one member can make the database hold. A small zip can have a great many long names.
const (
	mostOtherNames = 100
	// roomMiB is for one assignment. Each submission takes at least leastSize of it, for its result.
	roomMiB   = 64
	leastSize = 32 << 10
)

var noRoom = message.Define("server.no-room", "your submissions to this assignment have reached the limit of {mib} MiB")

// worthKeeping leaves out most of the files that have only a name, which can be no part of the program.
func worthKeeping(files []judge.File) []judge.File {
	others := 0
	return slices.DeleteFunc(files, func(file judge.File) bool {
		if file.Data == nil {
			others++
		}
		return file.Data == nil && others > mostOtherNames
	})
}

// roomFor returns the size that some work counts as, or refuses it.
func (d *delivery) roomFor(work store.Work) (int, error) {
	var size, taken int
	for _, file := range work.Files {
		size += len(file.Name) + len(file.Data)
	}
	for _, s := range d.earlier {
		taken += s.Size
	}
	size = max(size, leastSize)
	if taken+size > roomMiB<<20 {
		return 0, Refuse(api.TooBig, noRoom.Int("mib", roomMiB))
	}
	return size, nil
}
