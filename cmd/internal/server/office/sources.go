package office

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"regexp"

	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// Sources returns a zip of a submission's source files, as they were handed in.
func (o *Office) Sources(ctx context.Context, v *Visit) ([]byte, error) {
	var packed bytes.Buffer
	err := o.writeSources(ctx, &packed, []filed{{Submission: v.submission}})
	return packed.Bytes(), err
}

// A filed is a submission with its folder in a zip.
type filed struct {
	store.Submission
	folder string
}

// AllSources returns what writes a zip with a folder for each student. It has the attempt that counts, or all of them.
func (o *Office) AllSources(ctx context.Context, v *Visit, everyAttempt bool) (write func(io.Writer) error, err error) {
	c, err := store.Fetch(ctx, o.store, v.readClass)
	if err != nil {
		return nil, err
	}
	var chosen []filed
	for _, m := range c.students {
		counted := c.grade(m.ID).Counted
		for i, s := range c.submissions[m.ID] {
			switch {
			case everyAttempt:
				chosen = append(chosen, filed{Submission: s, folder: fmt.Sprintf("%s/attempt-%d/", folderOf(m.RosterID), i+1)})
			case i == counted:
				chosen = append(chosen, filed{Submission: s, folder: folderOf(m.RosterID) + "/"})
			}
		}
	}
	return func(w io.Writer) error { return o.writeSources(ctx, w, chosen) }, nil
}

// unfitForFolder matches what some system refuses or drops in a name, and the sign that escapes it.
var unfitForFolder = regexp.MustCompile(`[<>:"/\\|?*%]|^\.|[. ]$`)

// folderOf gives no two ids the same folder.
func folderOf(id string) string {
	return unfitForFolder.ReplaceAllStringFunc(id, func(sign string) string { return fmt.Sprintf("%%%02X", sign) })
}

// writeSources holds one submission in memory at a time.
func (o *Office) writeSources(ctx context.Context, w io.Writer, all []filed) error {
	archive := zip.NewWriter(w)
	for _, s := range all {
		work, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Work, error) { return tx.Work(s.ID) })
		if err == nil {
			err = s.addTo(archive, work.Files)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (s filed) addTo(archive *zip.Writer, files []judge.File) error {
	for _, file := range files {
		if file.Data == nil {
			continue
		}
		member, err := archive.CreateHeader(&zip.FileHeader{Name: s.folder + file.Name, Method: zip.Deflate, Modified: s.At})
		if err == nil {
			_, err = member.Write(file.Data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
