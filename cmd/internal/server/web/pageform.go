package web

import (
	"cmp"
	"mime/multipart"
	"net/url"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge"
)

// readForm takes room for the whole body, and mostBytes for its files.
func (b *browser) readForm(room, mostBytes int64) error {
	form := &b.frame.Form
	err := b.readBody(room)
	switch {
	case isRefusedAs(err, api.TooBig):
		return refuseSize(cmp.Or(mostBytes, room))
	case err != nil:
		return err
	case b.boundary() != "":
		err = b.eachPart(b.partTaker())
	default:
		form.Values, err = url.ParseQuery(string(b.body))
	}
	if err == nil && len(form.Files) == 0 { // new files replace the kept ones
		err = b.takeKeptFiles()
	}
	form.Values.Del(view.KeptField)
	switch {
	case isRefusedAs(err, api.TooBig):
		return err
	case err != nil:
		return office.Refuse(api.BadRequest, bodyIsCut)
	case form.FileBytes() > mostBytes:
		form.Files = nil
		return refuseSize(mostBytes)
	}
	return nil
}

func (b *browser) partTaker() func(*multipart.Part, []byte) error {
	form := &b.frame.Form
	parts := 0
	return func(part *multipart.Part, data []byte) error {
		parts++
		switch {
		case parts > mostParts:
			return office.Refuse(api.TooBig, tooManyParts.Int("most", mostParts))
		case part.FormName() != api.FilePart:
			form.Values.Add(part.FormName(), string(data))
		case part.FileName() != "": // a browser sends the part even if no file is chosen
			form.Files = append(form.Files, judge.File{Name: pathOf(part), Data: data})
		}
		return nil
	}
}

func (b *browser) takeKeptFiles() error {
	for _, packed := range b.frame.Form.Values[view.KeptField] {
		file, err := view.KeptFile(packed)
		if err != nil {
			return err
		}
		b.frame.Form.Files = append(b.frame.Form.Files, file)
	}
	return nil
}
