package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
)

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

func completeFlag(command *cobra.Command, flag string, values ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}
