package remote

import (
	"bytes"
	"mime"
	"mime/multipart"
	"net/textproto"
	"os"
	"path/filepath"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

const (
	// maxWholeBytes leaves room for the form around a file.
	maxWholeBytes = api.MaxSubmissionBytes - 4<<10
	// mostNames are more than the server names when it finds no source.
	mostNames = 100
)

var noFile = message.Define("remote.no-file", "there is no file in {source}")

// Work is what is sent to be judged.
type Work struct {
	judge.Submission
	// Student is set by staff, who hand in for someone else.
	Student string
}

// ReadWork reads a file, a folder or a zip as run does. Of a folder, only the source leaves the machine.
func ReadWork(source string, how grading.Reading, isSource func(name string) bool) (Work, error) {
	read := how.OwnPath(source, isSource)
	if read.Fault != nil {
		return Work{}, read.Fault
	}
	info, err := os.Stat(source)
	if err != nil {
		return Work{}, disk.Blame(err)
	}
	if info.Mode().IsRegular() && info.Size() <= maxWholeBytes {
		// It goes as it is, so that the student can check the receipt's digest against the file.
		data, err := os.ReadFile(source)
		whole := judge.File{Name: filepath.Base(source), Data: data}
		return Work{Submission: how.Of([]judge.File{whole})}, disk.Blame(err)
	}
	if len(read.Files) == 0 {
		return Work{}, noFile.Text("source", source).Err(message.BadSubmission)
	}
	if len(read.Files) == 1 && how.Language != "" { // it is source, whatever its name
		return Work{Submission: read.Submission}, nil
	}
	return Work{Submission: how.Of(sourcesOrNames(read.Files, isSource))}, nil
}

// sourcesOrNames returns the source files. Where there is none, the others' names let the server say what they are.
func sourcesOrNames(files []judge.File, isSource func(name string) bool) []judge.File {
	var sources, names []judge.File
	for _, file := range files {
		if isSource(file.Name) {
			sources = append(sources, file)
		} else {
			names = append(names, judge.File{Name: file.Name})
		}
	}
	if len(sources) > 0 {
		return sources
	}
	return names[:min(len(names), mostNames)]
}

// fields returns the parts of the form that are no files, as names and values.
func (w Work) fields() [][2]string {
	all := [][2]string{
		{api.MainPart, w.Main},
		{api.LanguagePart, w.Language},
		{api.EncodingPart, w.Encoding},
		{api.StudentPart, w.Student},
	}
	return slices.DeleteFunc(all, func(field [2]string) bool { return field[1] == "" })
}

// form writes to memory, which cannot fail.
func (w Work) form() (contentType string, body []byte) {
	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	for _, field := range w.fields() {
		_ = form.WriteField(field[0], field[1])
	}
	for _, file := range w.Files {
		// Unlike CreateFormFile, this carries any name unchanged.
		disposition := mime.FormatMediaType("form-data", map[string]string{"name": api.FilePart, "filename": file.Name})
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}})
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	return form.FormDataContentType(), buffer.Bytes()
}
