package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
	"example.com/mazejudge/reference"
)

// usage marks an error as the user's to mend, which is exit code 2.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return &judge.InputError{Err: err}
}

func usagef(format string, args ...any) error { return usage(fmt.Errorf(format, args...)) }

// A problem is a loaded problem and where it came from.
type problem struct {
	*judge.Problem
	files  fs.FS
	label  string
	folder string // empty unless it is a folder on disk
	onDisk string // the folder or the zip
}

func openProblem(name string) (*problem, error) {
	p := &problem{}
	builtIn, isBuiltIn := problems.Open(name)
	switch _, err := os.Stat(filepath.Join(name, "problem.toml")); {
	case err == nil:
		p.files, p.label, p.folder, p.onDisk = os.DirFS(name), name+" (folder)", name, name
	case isBuiltIn:
		p.files, p.label = builtIn, name+" (built in)"
	case tree.IsZip(name):
		archive, err := zip.OpenReader(name) // open until the process ends
		if err != nil {
			return nil, usagef("%s: %w", name, err)
		}
		p.files, p.label, p.onDisk = archive, name+" (kit)", name
	case errors.Is(err, fs.ErrPermission):
		return nil, usage(err)
	default:
		return nil, usagef("%s is neither a folder with a problem.toml nor a built-in problem (%s)", name, strings.Join(problems.Names(), ", "))
	}
	var err error
	p.Problem, err = judge.Load(p.files, filepath.ToSlash(name))
	return p, err
}

// openFolder opens a problem that is to be changed.
func openFolder(name string) (*problem, error) {
	p, err := openProblem(name)
	if err == nil && p.folder == "" {
		return nil, usagef("%s cannot be changed; make a copy of your own with: %s", p.label, report.Command("mazejudge", "new", "DIR", "--from", name))
	}
	return p, err
}

func (p *problem) warnOfStrays() {
	if len(p.Strays) > 0 {
		warn(fmt.Sprintf("warning: %s is no case of any group, so it is not judged; see: %s", p.Strays[0], report.Command("mazejudge", "verify", p.Name)))
	}
}

func completeProblem(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return slices.DeleteFunc(problems.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
}

func completeFlag(command *cobra.Command, flag string, values ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// openInput opens a file, or standard input for "-", and returns what messages call it.
func openInput(name string) (io.ReadCloser, string, error) {
	if name == "-" {
		return io.NopCloser(os.Stdin), "standard input", nil
	}
	file, err := os.Open(name)
	if err == nil {
		if info, _ := file.Stat(); info != nil && info.IsDir() {
			err = errors.Join(fmt.Errorf("%s is a folder, not a file", name), file.Close())
		}
	}
	return file, name, usage(err)
}

// readMaze reads a valid maze in the problem's format or, if drawings is set, drawn in # . S and E.
func (p *problem) readMaze(name string, drawings bool) (*reference.Grid, *reference.Path, error) {
	file, name, err := openInput(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	// Its beginning is kept, to tell a drawing or another problem's format by.
	head := make([]byte, 64<<10)
	n, _ := io.ReadFull(file, head) // a fault shows in the reading below
	head = head[:n]
	read := p.Format.ReadGrid
	if drawings && author.IsDrawing(p.Format, head) {
		read = func(r io.Reader) (*reference.Grid, error) { return author.ReadDrawing(p.Format, r) }
	}
	g, err := read(io.MultiReader(bytes.NewReader(head), file))
	if err != nil {
		return nil, nil, usagef("%s: %w%s", name, err, otherFormat(p.Format, head))
	}
	best, err := p.Format.Solve(g)
	if err != nil {
		return nil, nil, usagef("%s: %w", name, err)
	}
	return g, best, nil
}

func otherFormat(own *reference.Format, text []byte) string {
	for _, name := range problems.Names() {
		files, _ := problems.Open(name)
		other, err := judge.Load(files, name)
		if err != nil || other.Format.Input == own.Input || other.Format.Input.Ends == reference.EndsCorners {
			continue // a maze that merely lacks its ends would pass for that kind
		}
		if _, err := other.Format.ReadGrid(bytes.NewReader(text)); err == nil {
			return fmt.Sprintf(" (the file is in the format of the problem %q)", name)
		}
	}
	return ""
}

// sandboxFlags are shared by the commands that run programs.
type sandboxFlags struct {
	jobs                int
	isolation, encoding string
}

func (f *sandboxFlags) add(command *cobra.Command, isolation judge.Isolation) {
	flags := command.Flags()
	flags.IntVarP(&f.jobs, "jobs", "j", 0, "run `N` programs at once (default one for each core)")
	flags.StringVar(&f.isolation, "isolation", string(isolation), "least `LEVEL` accepted: namespaces, landlock or limits")
	flags.StringVar(&f.encoding, "encoding", "", "`NAME` of the encoding of files that are not Unicode, such as gbk")
	completeFlag(command, "isolation", "namespaces", "landlock", "limits")
	completeFlag(command, "encoding", "gbk", "big5", "shift_jis", "euc-kr", "windows-1252")
}

// newJudge starts a judge whose programs can see neither the problem nor the other paths.
func (f *sandboxFlags) newJudge(ctx context.Context, p *problem, private ...string) (*judge.Judge, error) {
	if _, err := tree.Encoding(f.encoding); err != nil {
		return nil, usage(err)
	}
	hide := slices.DeleteFunc(append(private, p.onDisk), func(name string) bool { return name == "" })
	return judge.New(ctx, judge.Options{Jobs: f.jobs, Least: judge.Isolation(f.isolation), Hide: hide})
}

// sourceFlags are shared by the commands that judge one submission.
type sourceFlags struct {
	sandboxFlags
	language, main string
}

func (f *sourceFlags) add(command *cobra.Command) {
	f.sandboxFlags.add(command, judge.LimitsOnly)
	command.Flags().StringVar(&f.language, "lang", "", "the `LANGUAGE`, where the file's name does not say; see doctor")
	command.Flags().StringVar(&f.main, "main", "", "the `FILE` that counts, where a folder or zip holds several programs")
	completeFlag(command, "lang", "c", "cpp", "go", "java", "javascript", "php", "python", "rust")
}

// neighbourhood returns the folder that holds a source, since other students' work may lie beside it.
func neighbourhood(source string) string {
	whole, _ := filepath.Abs(source)
	return filepath.Dir(whole)
}

func (f *sourceFlags) read(j *judge.Judge, source string) (judge.Submission, error) {
	submission := judge.Submission{Language: f.language, Main: filepath.ToSlash(f.main), Encoding: f.encoding}
	names, _ := tree.Encoding(f.encoding) // newJudge has checked it
	var err error
	submission.Files, err = tree.Reader{Names: names}.Submission(source, j.IsSource)
	return submission, err
}

// again returns the command that judges the same source in the same way.
func (f *sourceFlags) again(problem, source string) []string {
	if strings.HasPrefix(source, "-") {
		source = "./" + source
	}
	command := []string{"mazejudge", "run", problem, source}
	for _, flag := range [][2]string{{"--lang", f.language}, {"--main", f.main}, {"--encoding", f.encoding}} {
		if flag[1] != "" {
			command = append(command, flag[:]...)
		}
	}
	return command
}

// withMainHint adds the cure to an error about several programs.
func withMainHint(err error) error {
	if unclear, ok := errors.AsType[*judge.SourceError](err); ok && len(unclear.Programs) > 0 {
		return fmt.Errorf("%w; choose one with --main", err)
	}
	return err
}

// refuseOverwrite keeps an output from replacing one of the command's own inputs.
func refuseOverwrite(output string, inputs ...string) error {
	for _, input := range inputs {
		if disk.Same(output, input) {
			return usagef("%s is also an input of this command; give the output another name", output)
		}
	}
	return nil
}

// faultUnless ends a command with exit code 1 unless all is well.
func faultUnless(well bool) error {
	if well {
		return nil
	}
	return errFault
}

// show prints a result as JSON or as text.
func show[T any](asJSON bool, value T, text func() string) error {
	if asJSON {
		return report.JSON(os.Stdout, value)
	}
	return say(text())
}

func say(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}
