package class

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

const repository = "../../.."

// Programs, by their score on the small problem.
const (
	gets100 = "accepted/bfs.c"
	gets40  = "wrong_answer/stack.c"
	gets0   = "compile_error/lost_header.c"
)

// TestMain gives all tests one cache, so that each program is built once.
func TestMain(m *testing.M) {
	scratch, err := os.MkdirTemp("", "mazejudge-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	languages := filepath.Join(scratch, "languages.toml")
	for _, err := range []error{
		os.WriteFile(languages, []byte(noLanguages), 0o600),
		os.Setenv("MAZEJUDGE_LANGUAGES", languages),
		os.Setenv("MAZEJUDGE_CACHE", filepath.Join(scratch, "cache")),
	} {
		if err != nil {
			panic(err)
		}
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An office is a teacher's folder, with the problem "hw" and the grading folder "out".
type office struct {
	*testing.T
	locales locale.Choice
	folder  string
	// judges counts those that override has started.
	judges int
}

func newOffice(t *testing.T) *office {
	t.Parallel()
	if _, err := exec.LookPath("gcc"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs gcc")
	}
	o := &office{T: t, folder: t.TempDir()}
	must(t, os.CopyFS(o.path("hw"), os.DirFS(filepath.Join(repository, "testdata/small"))))
	return o
}

// path leaves a name that is empty, or "none", as it is.
func (o *office) path(name string) string {
	if name == "" || name == "none" {
		return name
	}
	return filepath.Join(o.folder, name)
}

func (o *office) write(name, text string) string {
	must(o.T, os.MkdirAll(filepath.Dir(o.path(name)), 0o755))
	must(o.T, os.WriteFile(o.path(name), []byte(text), 0o644))
	return name
}

func (o *office) read(name string) string {
	o.Helper()
	data, err := os.ReadFile(o.path(name))
	must(o.T, err)
	return string(data)
}

func (o *office) edit(name, old, replacement string) {
	o.Helper()
	text := o.read(name)
	if !strings.Contains(text, old) {
		o.Fatalf("%s has no %s", name, old)
	}
	o.write(name, strings.Replace(text, old, replacement, 1))
}

func (o *office) remove(names ...string) {
	for _, name := range names {
		must(o.T, os.RemoveAll(o.path(name)))
	}
}

// handIn takes pairs of a file's name and an example program.
func (o *office) handIn(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		source, err := os.ReadFile(filepath.Join(repository, "submissions/maze", pairs[i+1]))
		must(o.T, err)
		o.write(pairs[i], string(source))
	}
}

// An order is the arguments of one run of grade.
type order struct {
	problem, download, roster, adjust string
	policy                            gradebook.Change
	isFresh                           bool
	lines                             *bool
}

func (o *office) tryToGrade(given order) (*Summary, error) {
	setup := Setup{Out: o.path("out"), Policy: given.policy, Adjust: o.path(given.adjust), Fresh: given.isFresh}
	setup.Request = Request{Problem: o.path("hw"), Submissions: o.path(given.download), Roster: o.path(given.roster)}
	setup.Lines = given.lines
	setup.Locales = o.locales
	if given.problem != "" {
		setup.Problem = o.path(given.problem)
	}
	p, err := catalog.Open(setup.Problem)
	must(o.T, err)
	j, err := judge.New(o.Context(), judge.Options{})
	must(o.T, err)
	defer j.Close()
	setup.Grader = grading.Grader{Judge: j, Problem: p}
	setup.Progress = func(int, int) {}
	return Grade(o.Context(), setup)
}

func (o *office) grade(given order) *Summary {
	o.Helper()
	summary, err := o.tryToGrade(given)
	must(o.T, err)
	return summary
}

func (o *office) tryToRule(ruling Ruling) (*Summary, error) {
	ruling.Submit = o.path(ruling.Submit)
	start := func(_ Request, p *catalog.Problem, languages string) (grading.Grader, error) {
		o.judges++
		j, err := judge.New(o.Context(), judge.Options{Languages: languages})
		return grading.Grader{Judge: j, Problem: p}, err
	}
	return Override(o.Context(), o.path("out"), ruling, start, o.locales)
}

func (o *office) rule(ruling Ruling) *Summary {
	o.Helper()
	summary, err := o.tryToRule(ruling)
	must(o.T, err)
	return summary
}

func points(whole int) *gradebook.Points { return new(gradebook.Points(whole) * gradebook.Point) }

var tenADay = gradebook.Change{LatePenalty: &gradebook.Rate{Share: 10, Per: gradebook.Day}}

// wantsGrades takes "id=grade" for each row of grades.csv, where a row without a score has its status.
func (o *office) wantsGrades(want string) {
	o.Helper()
	rows, err := csv.NewReader(strings.NewReader(o.read("out/grades.csv"))).ReadAll()
	must(o.T, err)
	var got []string
	for _, row := range rows[1:] {
		grade := row[4]
		if grade == "" {
			grade = row[2]
		}
		got = append(got, row[0]+"="+grade)
	}
	if strings.Join(got, " ") != want {
		o.Errorf("got  %s\nwant %s\n%s", strings.Join(got, " "), want, o.read("out/grades.csv"))
	}
}

func (o *office) wantsText(text string, phrases ...string) {
	o.Helper()
	text = strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			o.Errorf("%q is not in: %.3000s", phrase, text)
		}
	}
}

func (o *office) wantsRefusal(_ *Summary, err error) func(says string) {
	return func(says string) {
		o.Helper()
		if err == nil || message.KindOf(err) != message.BadInput {
			o.Fatalf("got %v, want bad input that says %s", err, says)
		}
		o.wantsText(err.Error(), says)
	}
}

// snapshot returns the name and the content of every file in the grading folder.
func (o *office) snapshot() string {
	var all strings.Builder
	must(o.T, filepath.WalkDir(o.path("out"), func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		all.WriteString(name + "\n" + string(data))
		return err
	}))
	return all.String()
}
