package web

import (
	"bytes"
	"net/url"
	"strconv"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
)

func (x *exchange) getDecisions() error { return answer(x, x.office.Log) }

func (x *exchange) postDecisions() error {
	saysJSON := strings.HasPrefix(x.r.Header.Get("Content-Type"), "application/json")
	if saysJSON || bytes.HasPrefix(asText(x.body), []byte("{")) {
		return relay(x, decode[api.Decision], x.office.Decide)
	}
	return relay(x, (*exchange).sheet, x.office.Adjust)
}

func (x *exchange) getGrades() error { return x.answerWithFile("grades.csv", csvType, x.office.Grades) }

func (x *exchange) postUpload() error {
	sent, err := x.sheet()
	if err != nil {
		return err
	}
	upload, err := x.office.Fill(x.ctx, x.visit, sent)
	if err != nil {
		return err
	}
	x.listIn("Mazejudge-Unmatched", upload.Unmatched)
	x.listIn("Mazejudge-Ungraded", upload.Ungraded)
	x.listIn("Mazejudge-Other-Name", upload.OtherName)
	x.download("upload.csv", csvType, upload.CSV)
	return nil
}

// listIn writes "3: s1 s4 s9" into a header. It names only the first, since proxies allow headers little room.
func (x *exchange) listIn(header string, ids []string) {
	if len(ids) == 0 {
		return
	}
	const room = 1000
	list := strconv.Itoa(len(ids)) + ":"
	for _, id := range ids {
		escaped := url.PathEscape(id)
		if len(list)+len(escaped) > room {
			break
		}
		list += " " + escaped
	}
	x.w.Header().Set(header, list)
}
