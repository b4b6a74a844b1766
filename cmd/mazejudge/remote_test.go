package main

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/remote/remotetest"
	"example.com/mazejudge/judge"
)

// remoteDesk has its own logins and cache, a source, and a server.
func remoteDesk(t *testing.T) (d *desk, mock *remotetest.Mock, page string) {
	d = newDesk(t)
	home := d.path("home")
	d.env = []string{
		"HOME=" + home, "XDG_CONFIG_HOME=" + home, "AppData=" + home, "MAZEJUDGE_CACHE=" + d.path("cache"), "MAZEJUDGE_CODE=",
	}
	d.write("main.c", "int main() {}")
	mock = remotetest.New(t)
	return d, mock, mock.URL + "/cs101/hw3"
}

func (d *desk) useCode(code string) { d.env = append(d.env, "MAZEJUDGE_CODE="+code) }

func (d *desk) pipe(text string) {
	d.prepare = func(command *exec.Cmd) { command.Stdin = strings.NewReader(text) }
}

func TestAStudentLogsInAndHandsIn(t *testing.T) {
	t.Parallel()
	d, mock, page := remoteDesk(t)
	d.expect(2, "login "+mock.URL+" Your work was not handed in.", "submit", page, "main.c")
	d.pipe("WRONG\n")
	d.expect(2, "that code is not valid", "login", page)
	d.pipe("aaaaa-aaaaa-aaaaa-aaaaa\r\n")
	d.expect(0, "as Ann (ann). cs101: Mazes (student)", "login", page)

	got := d.expect(0, "as submission 1; it is late; 2 attempts left", "submit", page, "main.c")
	if got.stdout != mock.State().Text {
		t.Errorf("printed %q", got.stdout)
	}
	d.expect(0, "result "+page+" ", "submit", "main.c", page, "--no-wait")
	d.expect(2, "submit "+page+" main.c", "submit", page, "main")
	d.expect(2, "submit "+page+" main.c", "submit", page)
	d.expect(2, "is for the course cs202", "submit", mock.URL+"/cs202/hw1", "main.c")
	mock.Suffer(remotetest.Refuse(api.TooSoon, "wait 30 s"), remotetest.Refuse(api.BadCode, "revoked"))
	d.expect(2, "wait 30 s", "submit", page, "main.c")
	d.expect(2, "login "+mock.URL, "submit", page, "main.c")
	if len(mock.State().Received) != 2 {
		t.Error(mock.State().Received)
	}
}

func TestSubmitEndsAsRunDoes(t *testing.T) {
	t.Parallel()
	d, mock, page := remoteDesk(t)
	d.useCode(remotetest.AnnsCode)
	mock.Set(func(s *remotetest.State) { s.Progress[0] = remotetest.Scored(api.Done, judge.WrongAnswer) })
	d.expect(1, "The failing input is saved in "+d.path("cache"), "submit", page, "main.c")

	got := d.expect(1, "handed in for bob", "submit", page, "main.c", "--json", "--student", "bob")
	var printed submitReport
	must(t, json.Unmarshal([]byte(got.stdout), &printed))
	saved, err := os.ReadFile(printed.Counterexample.File)
	must(t, err)
	if printed.Score != 40 || printed.Submission.ID != "2" || string(saved) != printed.Counterexample.Input {
		t.Errorf("saved %q, and printed %s", saved, got.stdout)
	}

	mock.Suffer(remotetest.None, remotetest.Page(500))
	d.expect(3, "Your work is handed in", "submit", page, "main.c")
	mock.Set(func(s *remotetest.State) { s.Progress[0] = api.Submission{State: api.Error, Message: "no gcc"} })
	d.expect(3, "could not judge this: no gcc", "submit", page, "main.c")
}

func TestSubmitAsksForJSONInTheLocaleOfData(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot set the language of Windows")
	}
	t.Parallel()
	d, mock, page := remoteDesk(t)
	d.useCode(remotetest.AnnsCode)
	d.env = append(d.env, "MAZEJUDGE_LOCALE=", "LANGUAGE=", "LC_ALL=zh_CN.UTF-8")
	d.expect(0, "还可以提交 2 次", "submit", page, "main.c", "--json")
	requests := mock.State().Requests
	if !strings.Contains(requests[0], "locale=zh") || !strings.Contains(requests[len(requests)-1], "locale=en") {
		t.Error(requests)
	}
}

func TestCtrlCSaysWhetherTheWorkIsHandedIn(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C on Windows")
	}
	t.Parallel()
	for answered, want := range []string{"not known whether your work arrived", "your work is handed in"} {
		d, mock, page := remoteDesk(t)
		d.useCode(remotetest.AnnsCode)
		held := make(chan struct{})
		mock.Suffer(slices.Repeat([]remotetest.Mishap{remotetest.None}, answered)...)
		mock.Suffer(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
			_, _ = io.Copy(io.Discard, r.Body)
			close(held)
			<-r.Context().Done()
		})
		var said strings.Builder
		command := d.command("submit", page, "main.c")
		command.Stderr = &said
		must(t, command.Start())
		<-held
		must(t, command.Process.Signal(os.Interrupt))
		_ = command.Wait()
		if command.ProcessState.ExitCode() != exitInterrupted || !strings.Contains(said.String(), want) {
			t.Errorf("%v: %s", command.ProcessState, &said)
		}
	}
}

func (d *desk) digestOf(problem string) string {
	p, err := catalog.Open(d.path(problem))
	must(d.T, err)
	defer p.Close()
	must(d.T, p.Validate())
	return p.Digest()
}

func TestPublishNeedsNoOtherSetUp(t *testing.T) {
	t.Parallel()
	d, mock, page := remoteDesk(t)
	d.useCode(remotetest.TesssCode)
	d.expect(0, "made the course cs101 mazejudge: made the assignment hw3", "publish", page, "small")
	const route = "/courses/cs101/assignments/hw3"
	d.write("sent.zip", string(mock.State().Made[route+"/problem"]))
	if d.digestOf("sent.zip") != d.digestOf("small") {
		t.Error("what was sent is another problem")
	}

	d.expect(0, "handed in", "submit", page, "main.c")
	got := d.expect(0, "at "+page+" Judging 1 submission again.", "publish", page, "maze")
	change := string(mock.State().Made[route])
	if got.stderr != "mazejudge: warning: the cases are weak\n" || change != `{"problem":"maze"}` {
		t.Errorf("sent %s, and said %q", change, got.stderr)
	}

	asked := len(mock.State().Requests)
	d.write("small/cases/sample/detour.in", "no maze")
	d.expect(2, "detour.in", "publish", mock.URL+"/cs202/hw1", "small")
	if len(mock.State().Requests) != asked {
		t.Error("a broken problem reached the server")
	}
}

func TestTheCommandLineLinksNothingOfTheServer(t *testing.T) {
	t.Parallel()
	linked, err := exec.Command("go", "list", "-deps", ".").Output()
	must(t, err)
	ofServer := regexp.MustCompile(`.*(database/sql|sqlite|pgx|goose|riverqueue|prometheus|cmd/internal/server).*`)
	if ofServer.Match(linked) || !strings.Contains(string(linked), "cmd/internal/remote") {
		t.Errorf("it links %q", ofServer.FindAll(linked, -1))
	}
}
