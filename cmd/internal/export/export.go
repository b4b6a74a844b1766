// Package export packages a problem for students, for ICPC judges and for Gradescope.
package export

import (
	"context"
	"io"
	"io/fs"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/undo"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var unknownTarget = message.Define("export.unknown-target",
	"there is no package {target:quoted}; --to takes student, icpc or gradescope")

var onlyForKits = message.Define("export.only-for-kits", "--with is only for --to student")

// A Target is a kind of package.
type Target string

// The kinds of package.
const (
	Student    Target = "student"
	ICPC       Target = "icpc"
	Gradescope Target = "gradescope"
)

// A Source is what is packaged.
type Source struct {
	*judge.Problem
	Files fs.FS
	// Binary is a Linux build of mazejudge, or empty for the running one.
	Binary string
	// With is a folder of the release's binaries for a kit, or empty.
	With string

	// release takes its place where they have been read already.
	release Release
}

// A packer fills an archive, and says what to do with it.
type packer func(context.Context, *archive, Source) (advice message.Message, err error)

var packers = map[Target]packer{
	Student:    packKit,
	ICPC:       packICPC,
	Gradescope: packAutograder,
}

// Write writes a package to a zip file, and says what to do with it. A failure leaves nothing.
func Write(ctx context.Context, name string, target Target, source Source) (advice message.Message, err error) {
	pack, known := packers[target]
	if !known {
		return message.Message{}, unknownTarget.Text("target", string(target)).Err(message.BadInput)
	}
	if source.With != "" && target != Student {
		return message.Message{}, onlyForKits.Err(message.BadInput)
	}
	if err := author.Validate(ctx, source.Problem); err != nil {
		return message.Message{}, err
	}
	fill := func(w io.Writer) error {
		a := newArchive(ctx, w, name)
		var err error
		advice, err = pack(ctx, a, source)
		if err != nil {
			return err
		}
		return a.close()
	}
	err = undo.OnError(func(log *undo.Log) error {
		log.Expect(name)
		return disk.Stream(name, fill)
	})
	return advice, err
}
