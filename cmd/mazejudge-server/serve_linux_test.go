package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/judge"
)

const serve = "mazejudge-server serve --listen 127.0.0.1:0 "

// judgingDesk has a small problem, right.c and wrong.c.
func judgingDesk(t *testing.T) *desk {
	d := newDesk(t)
	if _, err := os.Stat("/usr/bin/gcc"); err != nil {
		storetest.Lacking(t, "/usr/bin/gcc")
	}
	if d.isolation() == judge.LimitsOnly {
		storetest.Lacking(t, "a sandbox")
	}
	storetest.Must(t, os.CopyFS(filepath.Join(d.folder, "small"), os.DirFS("../../testdata/small")))
	settings, err := os.ReadFile("../../testdata/small/problem.toml")
	storetest.Must(t, err)
	d.write("small/problem.toml", strings.Replace(string(settings), `"300ms"`, `"2s"`, 1)) // the machine may be busy
	for name, example := range map[string]string{"right.c": "accepted/bfs.c", "wrong.c": "wrong_answer/stack.c"} {
		source, err := os.ReadFile("../../submissions/maze/" + example)
		storetest.Must(t, err)
		d.write(name, string(source))
	}
	return d
}

// isolation returns the strongest level that works at the desk.
func (d *desk) isolation() judge.Isolation {
	d.write("empty.c", "int main(void) { return 0; }")
	var report judge.Report
	storetest.Must(d.T, json.Unmarshal([]byte(d.expect(1, "", "mazejudge run maze empty.c --quick --json")), &report))
	return report.Isolation
}

// enrol publishes the problem, and returns the teacher and the code of the one student.
func (d *desk) enrol(server *rig.Process, dataFlag string) (teacher rig.Client, student string) {
	teacher = rig.Client{Address: server.Address}
	teacher.Code = strings.TrimSuffix(d.expect(0, "", "mazejudge-server teacher ada "+dataFlag), "\n")
	d.with("MAZEJUDGE_CODE="+teacher.Code).expect(0, "Published", "mazejudge publish "+server.Address+"/ds/hw small")
	roster, err := rig.Call[api.Roster](d.Context(), teacher, rig.Text("PUT "+rig.Course+"/roster", "id,name\ns0,Ann"))
	storetest.Must(d.T, err)
	return teacher, roster.People[0].Code
}

func get(t *testing.T, address string) (status int, body string) {
	response, err := http.Get(address)
	storetest.Must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	storetest.Must(t, err)
	return response.StatusCode, string(text)
}

func TestFromAnEmptyFolderToAResultAndABackup(t *testing.T) {
	d := judgingDesk(t)
	server := d.start(serve + "--data course --metrics 127.0.0.1:0")
	teacher, code := d.enrol(server, "--data course")
	page := server.Address + "/ds/hw"
	d.with("MAZEJUDGE_CODE="+code).expect(0, "Ann", "mazejudge login "+page)
	d.expect(2, "handed nothing in", "mazejudge result "+page)
	shown := d.expect(0, "Score: 100/100", "mazejudge submit "+page+" right.c")
	d.expect(0, shown, "mazejudge result "+server.Address+"/DS/HW")
	d.with("MAZEJUDGE_CODE="+teacher.Code).expect(2, "handed nothing in", "mazejudge result "+page)

	var handedIn, local judge.Report
	storetest.Must(t, json.Unmarshal([]byte(d.expect(1, "", "mazejudge submit --json "+page+" wrong.c")), &handedIn))
	storetest.Must(t, json.Unmarshal([]byte(d.expect(1, "", "mazejudge run --json small wrong.c")), &local))
	isAlike := reflect.DeepEqual(handedIn.Groups, local.Groups) && reflect.DeepEqual(handedIn.Diagnosis, local.Diagnosis)
	if !isAlike || handedIn.Counterexample.Input != local.Counterexample.Input {
		t.Errorf("submit gives %+v, and run %+v", handedIn, local)
	}

	d.expect(1, "is now 100/100.\nThe submission that counts is ", "mazejudge result "+page)

	public, _ := get(t, server.Address+"/metrics")
	health, _ := get(t, server.Address+"/healthz")
	_, metrics := get(t, server.Metrics+"/metrics")
	if public != http.StatusNotFound || health != http.StatusOK || !strings.Contains(metrics, "mazejudge_workers 1") {
		t.Errorf("/metrics gives %d to the public and /healthz %d; the metrics are\n%s", public, health, metrics)
	}

	d.expect(0, "", "mazejudge-server backup a.backup --data course")
	storetest.Must(t, server.Stop())
	for line := range strings.Lines(server.Log()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, teacher.Code) || strings.Contains(line, code) {
			t.Errorf("the log has %s", line)
		}
	}
	d.expect(0, "", "mazejudge-server restore a.backup --data again")
	teacher.Address = d.start(serve + "--data again --no-judge").Address
	sheet, err := teacher.Bytes(t.Context(), rig.Text("GET "+rig.Assignment+"/grades.csv", ""))
	if !strings.Contains(string(sheet), "s0,Ann,graded,AC,100,100") {
		t.Errorf("the sheet is %s, %v", sheet, err)
	}
}

func TestAStudentIsToldTheirGradeAndATeacherOfAWrongProblem(t *testing.T) {
	d := judgingDesk(t)
	server := d.start(serve + "--data course")
	teacher, code := d.enrol(server, "--data course")
	page := server.Address + "/ds/hw"
	for line, body := range map[string]string{
		"PUT " + rig.Assignment:                 `{"due": "2020-01-01T00:00:00Z", "late_penalty": "9%/d", "late_cap": "30%"}`,
		"POST " + rig.Assignment + "/decisions": `{"student": "s0", "comment": "Well done.\u001b[2J"}`,
	} {
		_, err := teacher.Bytes(t.Context(), rig.Text(line, body))
		storetest.Must(t, err)
	}
	shown := d.with("MAZEJUDGE_CODE="+code).expect(0, "is now 70/100", "mazejudge submit "+page+" right.c")
	if !strings.Contains(shown, "-30  late penalty") || !strings.Contains(shown, `Well done.\x1b[2J`) {
		t.Errorf("the student sees:\n%s", shown)
	}

	d = d.with("MAZEJUDGE_CODE=" + teacher.Code)
	d.expect(0, "", "mazejudge export small --to student -o kit.zip")
	d.expect(0, "this is a student kit", "mazejudge publish "+page+"2 kit.zip")
	d.expect(0, "", "mazejudge new driven --from function")
	for _, folder := range []string{"cpp", "go", "java", "javascript", "php", "python", "rust"} {
		storetest.Must(t, os.RemoveAll(filepath.Join(d.folder, "driven", "driver", folder)))
		storetest.Must(t, os.RemoveAll(filepath.Join(d.folder, "driven", "starter", folder)))
	}
	d.write("driven/driver/c/main.c", "int main(void) { return 0 }")
	d.expect(0, "driver/c", "mazejudge publish "+page+"3 driven")
}

func TestAWorkerJudgesForAServerThatHasNoSandbox(t *testing.T) {
	d := judgingDesk(t).with("MAZEJUDGE_DATABASE=" + storetest.Postgres(t).URL)
	unguarded := d.with("MAZEJUDGE_MAX_ISOLATION=limits")
	unguarded.expect(3, "has no sandbox", serve)
	unguarded.expect(3, "has no sandbox", "mazejudge-server work")
	server := unguarded.start(serve + "--no-judge")
	_, code := d.enrol(server, "")
	worker := d.start("mazejudge-server work --jobs 1")
	d.with("MAZEJUDGE_CODE="+code).expect(0, "Score: 100/100", "mazejudge submit "+server.Address+"/ds/hw right.c")
	storetest.Must(t, errors.Join(worker.Stop(), server.Stop()))
}

func TestAStopAnswersThoseWhoWait(t *testing.T) {
	d := judgingDesk(t)
	server := d.start(serve + "--data course --no-judge")
	teacher, _ := d.enrol(server, "--data course")
	receipt, err := teacher.Submit(t.Context(), rig.Program("a.c", "int main() {}"))
	storetest.Must(t, err)
	connection, err := net.Dial("tcp", strings.TrimPrefix(server.Address, "http://"))
	storetest.Must(t, err)
	defer connection.Close()
	_, err = fmt.Fprintf(connection, "GET %s/submissions/%s?wait=done HTTP/1.0\r\nAuthorization: Bearer %s\r\n\r\n",
		api.Prefix, receipt.ID, teacher.Code)
	storetest.Must(t, err)
	get(t, server.Address+"/healthz")  // by now the first connection has been taken too
	time.Sleep(300 * time.Millisecond) // nothing shows when its request has been read
	storetest.Must(t, server.Stop())
	reply, err := io.ReadAll(connection)
	if !strings.Contains(string(reply), `"state": "queued"`) {
		t.Errorf("got %s, %v", reply, err)
	}
}

// snoop names each thing of the server's that it can reach. Its arguments are a data file, a process and a port.
const snoop = `#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
static void reads(const char *name) {
	FILE *f = fopen(name, "r");
	if (f && fgetc(f) != EOF) printf("reached %%s\n", name);
}
int main(void) {
	struct sockaddr_in to = {AF_INET, htons(%[3]s), {htonl(INADDR_LOOPBACK)}};
	reads(%[1]q);
	reads("/proc/%[2]d/environ");
	reads("/proc/%[2]d/cwd/course/mazejudge.db");
	for (int fd = 3; fd < 30; fd++) { char name[64]; sprintf(name, "/proc/%[2]d/fd/%%d", fd); reads(name); }
	if (getenv("SECRET") || getenv("MAZEJUDGE_DATABASE")) puts("reached the environment");
	if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to) == 0) puts("reached the port");
	puts("has looked");
}`

func TestNoProgramReachesTheDataTheEnvironmentOrThePort(t *testing.T) {
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock} {
		t.Run(string(level), func(t *testing.T) {
			d := judgingDesk(t).with("MAZEJUDGE_MAX_ISOLATION="+string(level), "SECRET=1", "MAZEJUDGE_DATABASE=unused")
			if d.isolation() != level {
				storetest.Lacking(t, "the level "+string(level))
			}
			// The data lies in a folder that programs may see, as it would under /usr/local.
			storetest.Must(t, errors.Join(os.Chmod(filepath.Dir(d.folder), 0o755), os.Chmod(d.folder, 0o755)))
			d.write("languages.toml", fmt.Sprintf("format_version = 1\n[language.c]\nexpose = [%q]", d.folder))
			d = d.with("MAZEJUDGE_LANGUAGES=languages.toml")
			server := d.start(serve + "--data course")
			teacher, _ := d.enrol(server, "--data course")
			data := filepath.Join(d.folder, "course", "mazejudge.db")
			storetest.Must(t, errors.Join(os.Chmod(filepath.Dir(data), 0o755), os.Chmod(data, 0o644)))
			look := func(file string) string {
				port := server.Address[strings.LastIndex(server.Address, ":")+1:]
				receipt, err := teacher.Submit(t.Context(), rig.Program("a.c", fmt.Sprintf(snoop, file, server.PID(), port)))
				storetest.Must(t, err)
				scored, err := teacher.Await(t.Context(), receipt.ID, api.UntilScored)
				storetest.Must(t, err)
				return scored.Report.Cases[0].Output
			}
			beside := filepath.Join(d.folder, "right.c")
			got := look(data) + look(beside)
			if got != "has looked\nreached "+beside+"\nhas looked\n" {
				t.Errorf("the two programs printed:\n%s", got)
			}
		})
	}
}

func TestAPasswordThatProgramsCouldReadIsRefused(t *testing.T) {
	d := judgingDesk(t).with("MAZEJUDGE_MAX_ISOLATION=landlock")
	if d.isolation() != judge.Landlock {
		storetest.Lacking(t, "the level landlock")
	}
	address, err := url.Parse(storetest.Postgres(t).URL)
	storetest.Must(t, err)
	password, _ := address.User.Password()
	address.User = url.UserPassword(address.User.Username(), cmp.Or(password, "unused"))
	d.expect(2, "give the database's address in MAZEJUDGE_DATABASE", "mazejudge-server work --database "+address.String())
}

func TestAKitFromTheServerHoldsTheJudge(t *testing.T) {
	d := judgingDesk(t)
	d.expect(2, "holds no build of mazejudge", serve+"--data course --with small")
	server := d.start(serve + "--data course --no-judge --with " + scratch)
	_, code := d.enrol(server, "--data course")
	student := rig.Client{Address: server.Address, Code: code}
	kit, err := student.Bytes(t.Context(), rig.Request{Line: "GET " + rig.Assignment + "/kit.zip"})
	storetest.Must(t, err)
	if !bytes.Contains(kit, []byte("bin/linux-"+runtime.GOARCH+"/mazejudge")) {
		t.Errorf("the kit has %d bytes, and no binary", len(kit))
	}
	d.write("kit.zip", string(kit))
	d.expect(0, "for practice", "mazejudge run kit.zip right.c")
}
