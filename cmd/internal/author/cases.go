package author

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/undo"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var ownCasesFolder = message.Define("author.own-cases-folder",
	"{folder} is the problem's own folder of cases, where each generated case would stand twice; name another")

// FileCases returns the cases that are files, and not made from a recipe.
func FileCases(cases []*judge.Case) []*judge.Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c *judge.Case) bool { return c.Recipe != nil })
}

// validFiles returns the fault of every case file that is no valid maze.
func validFiles(p *judge.Problem) error {
	var faults []error
	var lines []message.Message
	for _, c := range FileCases(p.Cases()) {
		_, fault := c.Mazes()
		if fault != nil {
			faults = append(faults, fault)
			lines = append(lines, message.Of(fault))
		}
	}
	if faults == nil {
		return nil
	}
	return locale.Lines(lines...).Err(message.KindOf(errors.Join(faults...)))
}

// WriteCases writes every case into output. own is the problem's folder, if it has one.
// If it fails, it leaves no new file or folder.
func WriteCases(ctx context.Context, p *judge.Problem, own, output string) error {
	if own != "" && disk.Same(filepath.Join(own, "cases"), output) {
		return ownCasesFolder.Text("folder", output).Err(message.BadInput)
	}
	if err := awaitCheck(ctx, func() error { return validFiles(p) }); err != nil {
		return err
	}
	return undo.OnError(func(log *undo.Log) error { return writeCases(ctx, log, output, p, p.Cases()) })
}

func writeCases(ctx context.Context, log *undo.Log, folder string, p *judge.Problem, cases []*judge.Case) error {
	for _, c := range cases {
		files, err := MakeFiles(ctx, p.Format, c)
		if err != nil {
			return err
		}
		if err := files.write(log, filepath.Join(folder, c.Name)); err != nil {
			return err
		}
	}
	return nil
}

// writeCase writes a case's two files, or neither.
func writeCase(stem string, format *reference.Format, mazes input) error {
	return undo.OnError(func(log *undo.Log) error { return filesOf(format, mazes).write(log, stem) })
}

// write begins with the answer, since it is the input that makes a case.
func (f CaseFiles) write(log *undo.Log, stem string) error {
	oldAnswer, readErr := os.ReadFile(stem + ".ans")
	if err := log.Write(stem+".ans", f.Answer); err != nil {
		return err
	}
	err := log.Write(stem+".in", f.Input)
	if err != nil && readErr == nil {
		_ = disk.Write(stem+".ans", oldAnswer) // the old input stays, so its answer must
	}
	return err
}

// RewriteAnswers gives each case file the reference's answer. If any is not valid, it writes nothing.
func RewriteAnswers(ctx context.Context, folder string, p *judge.Problem) (changed, total int, err error) {
	if err := awaitCheck(ctx, func() error { return validFiles(p) }); err != nil {
		return 0, 0, err
	}
	cases := FileCases(p.Cases())
	err = undo.OnError(func(log *undo.Log) error {
		for _, c := range cases {
			files, err := MakeFiles(ctx, p.Format, c)
			if err != nil {
				return err
			}
			name := filepath.Join(folder, "cases", c.Name+".ans")
			old, err := os.ReadFile(name)
			if err == nil && bytes.Equal(old, files.Answer) {
				continue
			}
			if err := log.Write(name, files.Answer); err != nil {
				return err
			}
			changed++
		}
		return nil
	})
	return changed, len(cases), err
}
