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
	notAForm    = message.Define("server.not-a-form", "send a whole multipart form, as with: curl -F file=@main.c")
	unknownPart = message.Define("server.unknown-part", "the form has a part {name:quoted}; it may have only {known}")
	wantOneFile = message.Define("server.want-one-file", "send one file, as the body or as the part named file")
)

// A form is a multipart body.
type form struct {
	files  []judge.File
	fields map[string]string
}

// boundary is empty unless the body is a form.
func (x *exchange) boundary() string {
	_, parameters, _ := mime.ParseMediaType(x.r.Header.Get("Content-Type")) // what cannot be read is no form
	return parameters["boundary"]
}

// form takes files, and the fields that are named.
func (x *exchange) form(fields ...string) (form, error) {
	f := form{fields: map[string]string{}}
	err := x.eachPart(func(part *multipart.Part, data []byte) error { return f.add(part, data, fields) })
	return f, err
}

func (x *exchange) eachPart(take func(part *multipart.Part, data []byte) error) error {
	boundary := x.boundary()
	// The package takes a form that ends within a part's header for a whole one.
	if boundary == "" || !bytes.Contains(x.body, []byte("--"+boundary+"--")) {
		return office.Refuse(api.BadRequest, notAForm)
	}
	parts := multipart.NewReader(bytes.NewReader(x.body), boundary)
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return office.Refuse(api.BadRequest, notAForm)
		}
		if err := take(part, data); err != nil {
			return err
		}
	}
}

func (f *form) add(part *multipart.Part, data []byte, fields []string) error {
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
	return nil
}

// pathOf keeps the folders that [multipart.Part.FileName] drops, since includes and packages need them.
// Nothing is ever written to such a path. A file with no name is called after its part.
func pathOf(part *multipart.Part) string {
	_, parameters, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition")) // FormName has read it
	return cmp.Or(parameters["filename"], api.FilePart)
}

// file returns the body, or the one file of a form.
func (x *exchange) file() ([]byte, error) {
	if x.boundary() == "" {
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
