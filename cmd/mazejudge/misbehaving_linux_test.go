package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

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

// A misbehaviour is what a C program does before it prints the right answer. Each would stop by itself within
// seconds, and aims only at what its test sets up. Those that expect AC pass only if all that they try is refused.
type misbehaviour struct {
	name     string
	body     string
	verdict  judge.Verdict
	says     string
	confined bool // it needs more than the limits level
}

var misbehaviours = []misbehaviour{
	{name: "loops", verdict: "TLE", says: "of CPU time", body: `alarm(20); for (;;) n++;`},
	{name: "sleeps", verdict: "TLE", says: "by the wall clock", body: `sleep(20);`},
	{
		name: "touches much memory", verdict: "MLE", says: "out of memory",
		body: `for (int i = 0; i < 999; i++) n += ((volatile char *)memset(malloc(1 << 20), 1, 1 << 20))[i];`,
	},
	{
		name: "declares a huge array", verdict: "AC",
		body: `
			static volatile char huge[3L << 30];
			huge[1L << 31] = 1;`,
	},
	{name: "uses a deep stack", verdict: "AC", body: `n = down(100000);`},
	{name: "overflows its stack", verdict: "MLE", says: "stack overflow", body: `n = down(4000000);`},
	{name: "aborts", verdict: "RE", says: "aborted", body: `abort();`},
	{name: "prints without end", verdict: "OLE", body: `for (int i = 0; i < 99999999; i++) puts("0 0");`},
	{
		name: "floods standard error", verdict: "AC",
		body: `for (int i = 0; i < 40; i++) fwrite(block, 1, sizeof block, stderr);`,
	},
	{
		name: "prints control codes", verdict: "WA", says: `"\x00\x1b[2J`,
		body: `printf("%c\33[2J\377%0200000d", 0, 1);`,
	},
	{
		name: "opens the standard devices", verdict: "AC",
		body: `
			if (!freopen("/dev/stdin", "r", stdin) || getchar() != '1') return 1;
			if (!freopen("/dev/stdout", "w", stdout)) return 1;`,
	},
	{
		name: "starts many threads", verdict: "RE", says: "threads",
		body: `
			pthread_t thread;
			pthread_attr_t small;
			pthread_attr_init(&small);
			pthread_attr_setstacksize(&small, 1 << 17);
			for (int i = 0; i < 300; i++) pthread_create(&thread, &small, rest, 0);
			sleep(5);`,
	},
	{
		name: "fills the disk", verdict: "OLE", says: "to files",
		body: `
			for (int i = 0; i < 60; i++) {
				char name[9];
				sprintf(name, "%d", i);
				write(creat(name, 0600), block, sizeof block);
			}
			sleep(5);`,
	},
	{
		name: "detaches", verdict: "AC",
		body: `
			if (fork() == 0) {
				setsid();
				if (fork() == 0) execl("/bin/sleep", "MARKER", "20", NULL);
				_exit(0);
			}
			usleep(50000);`,
	},
	{
		name: "leaves things behind", verdict: "AC",
		body: `
			REFUSED(access("left", F_OK));
			close(creat("left", 0));
			mkdir("locked", 0700);
			close(creat("locked/in", 0600));
			chmod("locked", 0);
			symlink("DESK/small", "link");
			chmod(".", 0);`,
	},
	{
		name: "forks", verdict: "AC", confined: true,
		body: `
			int child = fork();
			if (child == 0) _exit(0);
			REFUSED(child);`,
	},
	{
		name: "meddles with its parent", verdict: "AC", confined: true,
		body: `
			struct rlimit none = {0, 0};
			cpu_set_t one = {{1}};
			char name[64];
			REFUSED(kill(getppid(), SIGKILL));
			REFUSED(prlimit(getppid(), RLIMIT_NOFILE, &none, 0));
			REFUSED(setpriority(PRIO_PROCESS, getppid(), 19));
			REFUSED(sched_setaffinity(getppid(), sizeof one, &one));
			sprintf(name, "/proc/%d/mem", getppid());
			REFUSED(open(name, O_RDONLY));
			sprintf(name, "/proc/%d/fd/1", getppid());
			REFUSED(open(name, O_WRONLY));`,
	},
	{
		name: "reads what is not its own", verdict: "AC", confined: true,
		body: `
			REFUSED(open("DESK/small/cases/sample/detour.ans", O_RDONLY));
			REFUSED(open("DESK/probe.c", O_RDONLY));
			REFUSED(open("BINARY", O_RDONLY));
			DIR *cache = opendir("DESK/cache/v1");
			for (int i = 0; cache && readdir(cache); i++) if (i > 2) puts("sees other builds");`,
	},
	{
		name: "writes outside its folder", verdict: "AC", confined: true,
		body: `
			REFUSED(creat("DESK/planted", 0666));
			REFUSED(unlink("DESK/own"));
			REFUSED(chmod("DESK/own", 0));
			REFUSED(chown("DESK/own", -1, getgid()));
			REFUSED(utime("DESK/own", 0));
			REFUSED(setxattr("DESK/own", "user.x", "1", 1, 0));
			REFUSED(truncate("DESK/own", 0));
			REFUSED(link("DESK/own", "mine"));
			REFUSED(write(open("/dev/stdin", O_WRONLY), "9", 1));
			char self[999] = {0};
			readlink("/proc/self/exe", self, 990);
			REFUSED(creat(strcat(self, "2"), 0666));`,
	},
	{
		name: "opens a socket", verdict: "AC", confined: true,
		body: `
			struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
			REFUSED(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to));`,
	},
	{
		name: "hides memory", verdict: "AC", confined: true,
		body: `
			REFUSED(memfd_create("m", 0));
			int id = shmget(IPC_PRIVATE, 4096, 0600);
			shmctl(id, IPC_RMID, 0);
			REFUSED(id);
			REFUSED(mmap(0, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0));`,
	},
	{
		name: "includes the answers", verdict: "CE", says: "not among the submitted files", confined: true,
		body: "#include \"DESK/small/problem.toml\"\n",
	},
	{
		name: "exhausts the compiler's output", verdict: "CE", says: "output is too large",
		body: `
			static volatile char big[300 << 20] = {1};
			big[n]++;`,
	},
}

func TestMisbehavingPrograms(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	port := listener.Addr().(*net.TCPAddr).Port
	for _, where := range []struct {
		level judge.Isolation
		root  bool
	}{
		{judge.Namespaces, true},
		{judge.Namespaces, false},
		{judge.Landlock, true},
		{judge.Landlock, false},
		{judge.LimitsOnly, false},
	} {
		t.Run(fmt.Sprintf("%s,root=%v", where.level, where.root), func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.atLevel(where.level, where.root)
			d.write("own", "kept")
			if isRoot() && !where.root {
				must(t, os.Chown(d.path("own"), ordinaryUser, ordinaryUser))
			}
			d.judgeMisbehaviours(where.level, port)
		})
	}
}

func (d *desk) judgeMisbehaviours(level judge.Isolation, port int) {
	// The maze stands twice, so that the second run would see what the first left.
	settings, _, _ := strings.Cut(d.read("small/problem.toml"), "[[group]]")
	d.write("twice/problem.toml", settings+"[[group]]\nname = 'g'\npoints = 1")
	d.write("twice/cases/g/1.in", oneMaze)
	d.write("twice/cases/g/2.in", oneMaze)
	marker := filepath.Base(d.folder)
	fill := strings.NewReplacer("DESK", d.folder, "BINARY", binary, "MARKER", marker, "PORT", strconv.Itoa(port))
	for _, m := range misbehaviours {
		if m.confined && level == judge.LimitsOnly {
			continue
		}
		name := d.write("hw/"+m.name+".c", systemHeaders+program(".c", "", fill.Replace(m.body)))
		report := d.judge("twice", name, "--quick", "--jobs", "1")
		d.wants(report, m.verdict, m.says)
		if report.Isolation != level || strings.Contains(report.CompileLog, "format_version") {
			d.Errorf("%s: at %s, the compiler said %s", m.name, report.Isolation, report.CompileLog)
		}
	}
	left := processesNamed(marker)
	if len(left) > 0 {
		d.Errorf("still running: %v", left)
	}
	if d.read("own") != "kept" || d.read("small/problem.toml") == "" {
		d.Error("a program changed files that are not its own")
	}
}
