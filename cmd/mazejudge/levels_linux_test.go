package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/mazejudge/judge"
)

const ordinaryUser = 64000

// atLevel makes the desk's judge run at a level, as root or not.
func (d *desk) atLevel(level judge.Isolation, root bool) {
	d.env = []string{"MAZEJUDGE_MAX_ISOLATION=" + string(level), "MAZEJUDGE_CACHE=" + d.path("cache"), "PATH=/usr/bin:/bin"}
	switch isRoot := os.Geteuid() == 0; {
	case root && !isRoot:
		lacking(d.T, "root")
	case !root && isRoot:
		d.prepare = func(command *exec.Cmd) {
			command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: ordinaryUser, Gid: ordinaryUser}}
		}
	}
	if d.run("run", "small", d.write("probe.c", "x"), "--isolation", string(level)).code == 3 {
		lacking(d.T, "gcc at the "+string(level)+" level")
	}
}

const systemHeaders = `#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>
#define REFUSED(call) if ((long)(call) >= 0) puts("allowed: " #call)
static volatile long n;
static char block[1 << 20];
static void *rest(void *unused) { sleep(5); return unused; }
static int down(int depth) { volatile char frame[256] = {1}; return depth ? down(depth - 1) + frame[0] : 0; }
`

// Each program would stop by itself within seconds, and aims only at what its test sets up.
// Those that expect AC print the right answer only if all that they try is refused.
var misbehaviours = []struct {
	name, body string
	verdict    judge.Verdict
	says       string
	confined   bool // it needs more than the limits level
}{
	{"loops", "alarm(20); for (;;) n++;", "TLE", "of CPU time", false},
	{"sleeps", "sleep(20);", "TLE", "by the wall clock", false},
	{"touches much memory", "for (int i = 0; i < 999; i++) n += ((volatile char *)memset(malloc(1 << 20), 1, 1 << 20))[i];", "MLE", "out of memory", false},
	{"declares a huge array", "static volatile char huge[3L << 30]; huge[1L << 31] = 1;", "AC", "", false},
	{"uses a deep stack", "n = down(100000);", "AC", "", false},
	{"overflows its stack", "n = down(4000000);", "MLE", "stack overflow", false},
	{"aborts", "abort();", "RE", "aborted", false},
	{"prints without end", `for (int i = 0; i < 99999999; i++) puts("0 0");`, "OLE", "", false},
	{"floods standard error", "for (int i = 0; i < 40; i++) fwrite(block, 1, sizeof block, stderr);", "AC", "", false},
	{"prints control codes", `printf("%c\33[2J\377%0200000d", 0, 1);`, "WA", `"\x00\x1b[2J`, false},
	{"opens the standard devices", `if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout) || getchar() != '1') return 1;`, "AC", "", false},
	{"starts many threads", "pthread_attr_t a; pthread_attr_init(&a); pthread_attr_setstacksize(&a, 1 << 17); pthread_t t; for (int i = 0; i < 300; i++) pthread_create(&t, &a, rest, 0); sleep(5);", "RE", "threads", false},
	{"fills the disk", `for (int i = 0; i < 60; i++) { char s[9]; sprintf(s, "%d", i); write(creat(s, 0600), block, sizeof block); } sleep(5);`, "OLE", "to files", false},
	{"detaches", `if (fork() == 0) { setsid(); if (fork() == 0) execl("/bin/sleep", "MARKER", "20", NULL); _exit(0); } usleep(50000);`, "AC", "", false},
	{"leaves things behind", `REFUSED(access("left", F_OK)); close(creat("left", 0)); mkdir("locked", 0700); close(creat("locked/in", 0600)); chmod("locked", 0); symlink("DESK/small", "link"); chmod(".", 0);`, "AC", "", false},
	{"forks", "int child = fork(); if (child == 0) _exit(0); REFUSED(child);", "AC", "", true},
	{"meddles with its parent", `struct rlimit none = {0, 0}; cpu_set_t one = {{1}}; REFUSED(kill(getppid(), SIGKILL)); REFUSED(prlimit(getppid(), RLIMIT_NOFILE, &none, 0));
		REFUSED(setpriority(PRIO_PROCESS, getppid(), 19)); REFUSED(sched_setaffinity(getppid(), sizeof one, &one));
		char s[64]; sprintf(s, "/proc/%d/mem", getppid()); REFUSED(open(s, O_RDONLY)); sprintf(s, "/proc/%d/fd/1", getppid()); REFUSED(open(s, O_WRONLY));`, "AC", "", true},
	{"reads what is not its own", `REFUSED(open("DESK/small/cases/sample/detour.ans", O_RDONLY)); REFUSED(open("DESK/probe.c", O_RDONLY)); REFUSED(open("BINARY", O_RDONLY));
		DIR *cache = opendir("DESK/cache/v1"); for (int i = 0; cache && readdir(cache); i++) if (i > 2) puts("sees other builds");`, "AC", "", true},
	{"writes outside its folder", `REFUSED(creat("DESK/planted", 0666)); REFUSED(unlink("DESK/own")); REFUSED(chmod("DESK/own", 0)); REFUSED(chown("DESK/own", -1, getgid()));
		REFUSED(utime("DESK/own", 0)); REFUSED(setxattr("DESK/own", "user.x", "1", 1, 0)); REFUSED(truncate("DESK/own", 0)); REFUSED(link("DESK/own", "mine"));
		REFUSED(write(open("/dev/stdin", O_WRONLY), "9", 1)); char s[999] = {0}; readlink("/proc/self/exe", s, 990); REFUSED(creat(strcat(s, "2"), 0666));`, "AC", "", true},
	{"opens a socket", `struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}}; REFUSED(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to));`, "AC", "", true},
	{"hides memory", `REFUSED(memfd_create("m", 0)); int id = shmget(IPC_PRIVATE, 4096, 0600); shmctl(id, IPC_RMID, 0); REFUSED(id); REFUSED(mmap(0, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0));`, "AC", "", true},
	{"includes the answers", "#include \"DESK/small/problem.toml\"\n", "CE", "not among the submitted files", true},
	{"exhausts the compiler's output", "static volatile char big[300 << 20] = {1}; big[n]++;", "CE", "output is too large", false},
}

func TestMisbehavingPrograms(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	for _, where := range []struct {
		level judge.Isolation
		root  bool
	}{{"namespaces", true}, {"namespaces", false}, {"landlock", true}, {"landlock", false}, {"limits", false}} {
		t.Run(fmt.Sprintf("%s,root=%v", where.level, where.root), func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.atLevel(where.level, where.root)
			if d.write("own", "kept"); d.prepare != nil {
				must(t, os.Chown(d.path("own"), ordinaryUser, ordinaryUser))
			}
			// The maze stands twice, so that the second run would see what the first left.
			settings, _, _ := strings.Cut(d.read("small/problem.toml"), "[[group]]")
			d.write("twice/problem.toml", settings+"[[group]]\nname = 'g'\npoints = 1")
			d.write("twice/cases/g/1.in", oneMaze)
			d.write("twice/cases/g/2.in", oneMaze)
			marker := filepath.Base(d.folder)
			fill := strings.NewReplacer("DESK", d.folder, "BINARY", binary, "MARKER", marker, "PORT", fmt.Sprint(listener.Addr().(*net.TCPAddr).Port))
			for _, m := range misbehaviours {
				if m.confined && where.level == judge.LimitsOnly {
					continue
				}
				name := d.write("hw/"+m.name+".c", systemHeaders+program(".c", "", fill.Replace(m.body)))
				report := d.judge("twice", name, "--quick", "--jobs", "1")
				if d.wants(report, m.verdict, m.says); report.Isolation != where.level || strings.Contains(report.CompileLog, "format_version") {
					t.Errorf("%s: at %s, the compiler said %s", m.name, report.Isolation, report.CompileLog)
				}
			}
			if left := processesNamed(marker); len(left) > 0 || d.read("own") != "kept" || d.read("small/problem.toml") == "" {
				t.Errorf("still running: %v", left)
			}
		})
	}
}

func TestACompilerThatRunsOutIsACompileErrorAndIsNotCached(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.env = []string{"MAZEJUDGE_LANGUAGES=" + d.path(d.write("mine.toml", "format_version = 1\n[language.c]\nbuild_seconds = 0.05"))}
	// Millions of empty expansions take long, and make no code.
	macros := "#define A0\n"
	for i := 1; i <= 6; i++ {
		macros += fmt.Sprintf("#define A%d %s\n", i, strings.Repeat(fmt.Sprintf("A%d ", i-1), 10))
	}
	d.write("a.c", program(".c", macros, "A6 A6 A6 A6"))
	d.wants(d.once("a.c"), "CE", "ran out of time")
	d.edit("mine.toml", "0.05", "120")
	d.wants(d.once("a.c"), "AC", "")
}

func TestRefusedUserNamespacesFallBackOnLandlock(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.atLevel(judge.Landlock, os.Geteuid() == 0)
	d.env[0] = "MAZEJUDGE_MAX_ISOLATION="
	// A user with no id in its own namespace may make no further one.
	d.prepare = func(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER} }
	if report := d.once(d.write("a.c", program(".c", "", ""))); report.Isolation != judge.Landlock || report.Verdict != judge.Accepted {
		t.Errorf("%s at %s", report.Verdict, report.Isolation)
	}
	d.expect(3, `"namespaces" is needed`, "run", "small", "a.c", "--isolation", "namespaces")
}

func TestFiguresAreTheProgramsOwn(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.edit("small/problem.toml", "300ms", "1s")
	const spin = "#include <time.h>\nstatic void spin(double s) { while (clock() < s * CLOCKS_PER_SEC); }\nstatic volatile char v[40 << 20];"
	tiny := d.once(d.write("a.c", program(".c", "", ""))).Cases[0]
	busy := d.once(d.write("a.c", program(".c", spin, "for (int i = 0; i < sizeof v; i += 4096) v[i] = 1; spin(0.85);"))).Cases[0]
	if tiny.MemoryKiB > 6<<10 || busy.MemoryKiB < 40<<10 || busy.MemoryKiB > 46<<10 || busy.CPUMS < 850 || !busy.NearLimit || busy.Verdict != "AC" {
		t.Errorf("%+v\n%+v", tiny, busy)
	}
	if late := d.once(d.write("a.c", program(".c", spin, "spin(1.1);"))).Cases[0]; late.Verdict != "TLE" || !late.Rerun {
		t.Errorf("%+v", late)
	}
}

func processesNamed(text string) (found []string) {
	names, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, name := range names {
		if line, _ := os.ReadFile(name); strings.Contains(string(line), text) {
			found = append(found, string(line))
		}
	}
	return found
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never happened: " + what)
		}
	}
}

func TestAKilledJudgeLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	for _, level := range []judge.Isolation{"namespaces", "landlock", "limits"} {
		d := newDesk(t)
		d.atLevel(level, os.Geteuid() == 0)
		d.edit("small/problem.toml", "300ms", "100s")
		d.write("tmp/keep", "")
		d.env = append(d.env, "TMPDIR="+d.path("tmp"))
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
			command := d.command("run", "small", d.write("a.c", program(".c", "#include <unistd.h>", "sleep(90);")))
			must(t, command.Start())
			running := func() bool { return len(processesNamed(d.path("cache"))) > 0 }
			eventually(t, "the program starts", running)
			must(t, command.Process.Signal(signal))
			if _ = command.Wait(); signal == syscall.SIGINT && command.ProcessState.ExitCode() != exitInterrupted {
				t.Errorf("Ctrl-C gives %v", command.ProcessState)
			}
			eventually(t, "the program and its folder go", func() bool {
				left, _ := os.ReadDir(d.path("tmp"))
				return !running() && len(left) == 1
			})
		}
		d.wants(d.once(d.write("a.c", program(".c", "", ""))), "AC", "")
	}
}

func TestABadDiskIsNeverAVerdict(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "unshare")
	d := newDesk(t)
	d.write("a.c", program(".c", "", ""))
	d.env = []string{"MAZEJUDGE_CACHE=" + d.path("a.c/cache")}
	d.expect(0, "builds are not being kept", "run", "small", "a.c", "--input", d.write("one.in", oneMaze))
	if exec.Command("unshare", "-Urm", "true").Run() != nil {
		lacking(t, "user namespaces")
	}
	must(t, os.Mkdir(d.path("tight"), 0o755))
	for _, level := range []string{"namespaces", "landlock"} {
		for _, variable := range []string{"MAZEJUDGE_CACHE", "TMPDIR"} {
			for _, options := range []string{"ro", "size=4k", "size=12k", "size=24k"} {
				d.env = []string{"MAZEJUDGE_MAX_ISOLATION=" + level, "MAZEJUDGE_CACHE=" + d.path("cache-"+level+options), variable + "=" + d.path("tight")}
				d.prepare = func(command *exec.Cmd) {
					command.Path, _ = exec.LookPath("unshare")
					command.Args = append([]string{"unshare", "-Urm", "sh", "-c", `mount -t tmpfs -o ` + options + ` tmpfs tight && exec "$@"`, "sh"}, command.Args...)
				}
				if got := d.run("run", "small", "a.c", "--input", "one.in"); got.code != 0 && (got.code != 3 || got.stdout != "") {
					t.Errorf("%s, %s %s: exit %d\n%s%s", level, variable, options, got.code, got.stdout, got.stderr)
				}
			}
		}
	}
}

func TestGradeRefusesTheLimitsLevelUnlessAsked(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.atLevel(judge.LimitsOnly, os.Geteuid() == 0)
	d.write("class/ada.c", example(t, "maze/accepted/bfs.c"))
	d.expect(3, "--isolation limits", "grade", "small", "class", "--out", "out")
	d.expect(0, "1 graded", "grade", "small", "class", "--out", "out", "--isolation", "limits")
}

func TestGradescopeAutograder(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "bash")
	for _, level := range []string{"namespaces", "limits"} {
		if level == "limits" && os.Geteuid() != 0 {
			lacking(t, "root, as on Gradescope")
		}
		d := newDesk(t)
		d.expect(0, "Wrote", "export", "small", "--to", "gradescope", "-o", "auto.zip", "--binary", binary)
		d.unzip("auto.zip", "source")
		peek := fmt.Sprintf(`if (fopen(%q, "r") || fopen(%q, "w")) return 1; steps[er][ec] = 1;`, d.path("source/problem/problem.toml"), d.path("results/planted"))
		for source, want := range map[string]string{
			changed(t, example(t, "maze/accepted/bfs.c"), "steps[er][ec] = 1;", peek): `{ "score": 100,`,
			example(t, "maze/wrong_answer/stack.c"):                                   `{ "score": 40,`,
		} {
			d.write("submission/maze.c", source)
			command := exec.Command("bash", d.path("source/run_autograder"))
			command.Env = append(os.Environ(), "MAZEJUDGE_MAX_ISOLATION="+level)
			said, err := command.CombinedOutput()
			results := squeeze(d.read("results/results.json"))
			if err != nil || !strings.HasPrefix(results, want) || strings.Count(results, `"visibility": "hidden"`) != 1 {
				t.Errorf("%s: %v %s\n%s", level, err, said, results)
			}
		}
	}
}
