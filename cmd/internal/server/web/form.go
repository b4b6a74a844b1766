package web

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	notAForm    = message.Define("server.not-a-form", "send a multipart form, as with: curl -F file=@main.c")
	unknownPart = message.Define("server.unknown-part", "the form has a part {name:quoted}; it may have only {known}")
	wantOneFile = message.Define("server.want-one-file", "send one file, as the body or as the part named file")
)

// A form is a multipart body.
type form struct {
	files  []judge.File
	fields map[string]string
}

func (x *exchange) isForm() bool {
	mediaType, _, _ := mime.ParseMediaType(x.r.Header.Get("Content-Type")) // what cannot be read is no form
	return mediaType == "multipart/form-data"
}

// form takes files, and the fields that are named.
func (x *exchange) form(fields ...string) (form, error) {
	f := form{fields: map[string]string{}}
	x.r.Body = io.NopCloser(bytes.NewReader(x.body))
	parts, err := x.r.MultipartReader()
	for err == nil {
		var part *multipart.Part
		part, err = parts.NextPart()
		if err == nil {
			err = f.add(part, fields)
		}
	}
	_, isRefusal := errors.AsType[*office.Refusal](err)
	switch {
	case err == io.EOF: //nolint:errorlint // a form that is cut short gives a wrapped one
		return f, nil
	case isRefusal:
		return f, err
	}
	return f, office.Refuse(api.BadRequest, notAForm)
}

func (f *form) add(part *multipart.Part, fields []string) error {
	data, err := io.ReadAll(part)
	name := part.FormName()
	switch {
	case name == api.FilePart:
		f.files = append(f.files, judge.File{Name: pathOf(part), Data: data})
	case slices.Contains(fields, name):
		f.fields[name] = strings.TrimSpace(string(data))
	default:
		known := strings.Join(append([]string{api.FilePart}, fields...), ", ")
		return office.Refuse(api.BadRequest, unknownPart.Text("name", name).Text("known", known))
	}
	return err
}

// pathOf keeps the folders that [multipart.Part.FileName] drops, since includes and packages need them.
// Nothing is ever written to such a path. A file with no name is called after its part.
func pathOf(part *multipart.Part) string {
	_, parameters, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition")) // FormName has read it
	return cmp.Or(parameters["filename"], api.FilePart)
}

// file returns the body, or the one file of a form.
func (x *exchange) file() ([]byte, error) {
	if !x.isForm() {
		return x.body, nil
	}
	f, err := x.form()
	switch {
	case err != nil:
		return nil, err
	case len(f.files) != 1:
		return nil, office.Refuse(api.BadRequest, wantOneFile)
	}
	return f.files[0].Data, nil
}

func (x *exchange) sheet() (office.Sheet, error) {
	data, err := x.file()
	return office.Sheet{Data: data, Encoding: x.query("encoding"), GradeColumn: x.query("grade_column")}, err
}
