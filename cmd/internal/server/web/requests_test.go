package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/judge"
)

func TestABadRequestNamesItsCauseAndChangesNothing(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		before := s.Set(`{"title": "Mazes", "attempts": 3}`)
		for body, says := range map[string]string{
			`{"title": "New", "atempts": 1}`: "atempts: there is no such key",
			`{"due": "2026-03-01 23:59"}`:    "due: write a time just like",
			`{"title": 7}`:                   "title: this is text, so put 7 in",
			`{"late_penalty": "10"}`:         "late_penalty: write a share",
			`{"late_cap": 40}`:               "late_cap: 40 is not",
			`{"attempts": -1}`:               "attempts cannot be below 0",
			`{"attempts": 1.5}`:              "attempts: 1.5 is not",
			`{"counts": "first"}`:            "counts: write last or best",
			`{"cooldown": "soon"}`:           "cooldown: write a length of time",
			`{"languages": ["cobol"]}`:       `languages: there is no language "cobol"`,
			`{"problem": "../maze"}`:         "problem: there is no built-in problem",
			`{"title": "a\u0000b"}`:          "title must be one line",
			`{"title": "x"} {}`:              "one JSON object",
			`title=x`:                        "one JSON object",
		} {
			s.Refuses(s.Teacher, rig.Text("PUT "+rig.Assignment, body), api.BadRequest, says)
		}
		after := s.Set("")
		if !reflect.DeepEqual(before, after) {
			s.Errorf("%+v became %+v", before, after)
		}
		for _, line := range []string{"GET /courses/%00", "GET /courses/%ff", "GET /submissions/%00", "GET /nothing"} {
			s.Refuses(s.Teacher, rig.Text(line, ""), api.NotFound, "")
		}
		for _, line := range []string{"PUT /courses/api", "PUT /courses/a%20b", "PUT " + rig.Course + "/assignments/-"} {
			s.Refuses(s.Teacher, rig.Text(line, ""), api.BadRequest, "address")
		}
		s.Refuses(s.Teacher, rig.Text("DELETE "+rig.Assignment, ""), api.WrongMethod, "GET, PUT")
		s.Refuses(s.Teacher, rig.Text("GET /courses/none?locale=zh", ""), api.NotFound, "课程")
	})
}

func TestJSONMayComeAsPowerShellSavesIt(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`{"title": "迷宫"}` + "\r\n")
	s.Must(err)
	for _, body := range []string{wide, "\ufeff" + `{"title": "迷宫"}`} {
		s.Set(`{"title": null}`)
		got := s.Set(body).Title
		if got != "迷宫" {
			t.Errorf("the title is %q", got)
		}
	}
}

func TestAFormThatIsCutShortOrMisnamedIsNoSubmission(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	h := s.Example(sitetest.Right)
	h.Files = append(h.Files, judge.File{Name: "second.h", Data: []byte("int second;")})
	whole := h.Request()
	ending := bytes.LastIndex(whole.Body, []byte("\r\n--"))
	second := bytes.LastIndex(whole.Body[:ending], []byte("\r\n--"))
	for length := second; length < len(whole.Body)-len("\r\n"); length++ {
		cut := whole
		cut.Body = whole.Body[:length]
		s.Refuses(s.Students[0], cut, api.BadRequest, "form")
	}
	h.Fields = map[string]string{"students": "s0"}
	s.Refuses(s.Teacher, h.Request(), api.BadRequest, `a part "students"`)
	s.Refuses(s.Teacher, rig.Text(whole.Line, "int main() {}"), api.BadRequest, "multipart")
	s.WantsRow("s0", "status=missing")
}

func TestFilesKeepTheirFoldersAndComeBackOnlyAsADownload(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	h := rig.HandIn{Files: []judge.File{
		{Name: "src/迷宫.c", Data: []byte("#include \"../lib/a.h\"\r\nint main() {} // <script>")},
		{Name: "lib/a.h", Data: []byte("\xff\x00")},
	}}
	reply, err := s.Teacher.Send(s.Context(), rig.Text("GET /submissions/"+s.Submit(s.Students[0], h).ID+"/files.zip", ""))
	s.Must(err)
	archive, err := zip.NewReader(bytes.NewReader(reply.Body), int64(len(reply.Body)))
	s.Must(err)
	for _, file := range h.Files {
		got, err := fs.ReadFile(archive, file.Name)
		if err != nil || !bytes.Equal(got, file.Data) {
			t.Errorf("%s came back as %q, %v", file.Name, got, err)
		}
	}
	for header, want := range map[string]string{
		"Content-Disposition":     "attachment",
		"Content-Security-Policy": "default-src 'none'",
		"X-Content-Type-Options":  "nosniff",
	} {
		if !strings.HasPrefix(reply.Header.Get(header), want) {
			t.Errorf("%s is %q", header, reply.Header.Get(header))
		}
	}
	h.Files[1].Name = "../a.h"
	s.Refuses(s.Students[0], h.Request(), api.NoProgram, "leads outside")
}

func TestTheLogHasNoCode(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	code := s.Students[0].Code
	receipt := s.Submit(s.Students[0], s.Example(sitetest.Right))
	for _, line := range []string{"GET /me?code=", "GET /courses/", "GET /", "PUT " + rig.Course + "/people/"} {
		_, err := s.Students[0].Send(s.Context(), rig.Text(line+code, code))
		s.Must(err)
	}
	s.Until("the receipt was logged", func() bool { return strings.Contains(s.Logged(), receipt.SHA256) })
	for _, who := range append(s.Students, s.Teacher) {
		if strings.Contains(s.Logged(), who.Code) {
			t.Errorf("the log has a code:\n%s", s.Logged())
		}
	}
}
