package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/mazejudge/judge/message"
)

// catJob prints those of the files that it can read.
func catJob(visible []string, names ...string) Job {
	job := jobOf(append([]string{"/bin/sh", "-c", `cat "$@"; true`, "sh"}, names...)...)
	job.Visible = visible
	job.Processes = true
	return job
}

func TestHiddenPathsStayHiddenInsideVisibleOnes(t *testing.T) {
	atLevels(t, upperLevels, func(r *rig) {
		visible := newFolder(r.T)
		hidden := visible + "/opt/problem"
		names := []string{hidden + "/answer", hidden + "/build/own", visible + "/opt/tool"}
		for _, name := range names {
			put(r.T, name, []byte(filepath.Base(name)+"\n"))
		}
		job := catJob([]string{visible, hidden + "/build"}, names...)
		job.Hidden = []string{hidden}
		r.prints(job, "own\ntool\n")
	})
}

func TestTheViewFollowsFoldersThatAreMadeAgain(t *testing.T) {
	atLevels(t, upperLevels, func(r *rig) {
		build := newFolder(r.T)
		toolchain := newFolder(r.T)
		job := catJob([]string{build, toolchain}, build+"/main", toolchain+"/tool", toolchain+"/grades/sheet")
		job.Hidden = []string{toolchain + "/grades"}
		put(r.T, build+"/main", []byte("old "))
		put(r.T, toolchain+"/tool", []byte("1"))
		r.prints(job, "old 1")

		put(r.T, toolchain+"/grades/sheet", []byte("secret"))
		r.prints(job, "old 1")

		must(r.T, os.RemoveAll(build))
		put(r.T, build+"/main", []byte("new "))
		r.prints(job, "new 1")

		must(r.T, os.RemoveAll(toolchain))
		put(r.T, toolchain+"/tool", []byte("2"))
		put(r.T, toolchain+"/grades/sheet", []byte("secret"))
		r.prints(job, "new 2")
	})
}

func TestABuildThatHasVanishedIsNoVerdict(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		build := filepath.Join(newFolder(r.T), "gone")
		job := jobOf(filepath.Join(build, "main"))
		job.Own = build
		_, err := r.try(job)
		if err == nil || message.Of(err).ID() != folderGone.ID() {
			r.Error(err)
		}
	})
}

// installCopy puts this test's binary, which is built from the judge's module, under another name.
func installCopy(t *testing.T, name string) {
	put(t, name, read(t, "/proc/self/exe"))
}

func TestAnotherCopyOfTheJudgeIsHiddenEvenFromCompilers(t *testing.T) {
	toolchain := newFolder(t)
	installCopy(t, toolchain+"/share/solver")
	put(t, toolchain+"/bin/tool", []byte("tool"))
	must(t, os.Symlink("../share/solver", toolchain+"/bin/innocent"))
	atLevels(t, upperLevels, func(r *rig) {
		r.prints(catJob([]string{toolchain}, toolchain+"/bin/tool", toolchain+"/bin/innocent"), "tool")
	})
}

func TestACopyThatIsInstalledLaterIsFound(t *testing.T) {
	t.Parallel()
	bin := newFolder(t)
	finder := copyFinder{listings: map[string]*listing{}}
	put(t, bin+"/large", make([]byte, 3*MiB))
	now := time.Now()
	must(t, os.Chtimes(bin, now, now.Add(-time.Hour)))
	before := finder.in([]string{bin}, now)
	installCopy(t, bin+"/solver")
	after := finder.in([]string{bin}, now.Add(time.Second))
	if len(before) > 0 || !slices.Equal(after, []string{bin + "/solver"}) {
		t.Errorf("found %v, and then %v", before, after)
	}
}
