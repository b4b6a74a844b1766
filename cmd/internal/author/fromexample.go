package author

import (
	"context"
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/cmd/internal/undo"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// FirstSample is the case that a handout's example becomes.
const FirstSample = "cases/sample/1"

// A Handout is the mazes of an example, with its own answer, which must be right in the format.
type Handout struct {
	Format *reference.Format
	Mazes  []reference.Maze
	Answer string
	// Locale is that of the comments in problem.toml.
	Locale locale.Locale
}

// FromExample writes a problem in an example's format, whose cases catch the known mistakes. A failure leaves nothing.
func FromExample(ctx context.Context, folder string, example Handout) error {
	if err := RefuseTaken(folder); err != nil {
		return err
	}
	// Strengthen keeps what it has added when it fails, so the problem is made elsewhere.
	draft, err := os.MkdirTemp("", "mazejudge-new-")
	if err != nil {
		return disk.Blame(err)
	}
	defer os.RemoveAll(draft)
	p, err := writeDraft(ctx, draft, example)
	if err != nil {
		return err
	}
	if _, err := Strengthen(ctx, draft, p); err != nil {
		return err
	}
	fresh := statement.FreshIn(p, example.Locale)
	if err := disk.Write(filepath.Join(draft, "statement.md"), []byte(fresh)); err != nil {
		return err
	}
	return undo.OnError(func(log *undo.Log) error { return copyDraft(log, os.DirFS(draft), folder) })
}

func writeDraft(ctx context.Context, folder string, example Handout) (*judge.Problem, error) {
	sample := CaseFiles{Input: example.Format.TextOf(example.Mazes), Answer: example.tidyAnswer()}
	if err := sample.write(&undo.Log{}, filepath.Join(folder, FirstSample)); err != nil {
		return nil, err
	}
	plan := newPlan(example.Format, example.Locale)
	p, err := plan.writeTo(folder)
	if err != nil {
		return nil, err
	}
	repeats, err := repeatedCases(ctx, p)
	if err != nil {
		return nil, err
	}
	plan.drop(repeats)
	plan.Version = p.FormatVersion()
	return plan.writeTo(folder)
}

// tidyAnswer drops the spaces at the ends of lines, unless they may be cells.
func (e Handout) tidyAnswer() []byte {
	if e.Format.Input.Free == " " && e.Format.Output.Has(reference.PartMaze) {
		return []byte(e.Answer)
	}
	var tidy []byte
	for line := range strings.Lines(strings.TrimSpace(e.Answer)) {
		tidy = append(tidy, strings.TrimRight(line, " \t\n")+"\n"...)
	}
	return tidy
}

// repeatedCases names those that have an earlier case's input, as happens where the limits are small.
func repeatedCases(ctx context.Context, p *judge.Problem) (names []string, err error) {
	seen := map[[sha256.Size]byte]bool{}
	for _, c := range p.Cases() {
		files, err := MakeFiles(ctx, p.Format, c)
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(files.Input)
		if seen[sum] {
			names = append(names, c.Name)
		}
		seen[sum] = true
	}
	return names, nil
}

func copyDraft(log *undo.Log, draft fs.FS, folder string) error {
	names, _ := fs.Glob(draft, "cases/*/*") // the pattern is well formed
	// problem.toml comes last, since it is what makes the folder a problem.
	for _, name := range append(names, "statement.md", "problem.toml") {
		data, err := fs.ReadFile(draft, name)
		if err != nil {
			return disk.Blame(err)
		}
		if err := log.Write(filepath.Join(folder, name), data); err != nil {
			return err
		}
	}
	return nil
}
