package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/stumble"
)

// This file takes a student's command as it was meant, and writes commands that can be typed back.

// ownName returns how the user starts this program. One in a kit is not on PATH.
func ownName() string {
	const usual = "mazejudge"
	fromKit := os.Getenv("MAZEJUDGE_STARTED_AS") // set by the kit's script
	self, err := os.Executable()
	hasFolder := filepath.Base(os.Args[0]) != os.Args[0]
	switch {
	case fromKit != "":
		return fromKit
	case err != nil:
		return usual
	case hasFolder && !filepath.IsAbs(os.Args[0]):
		return os.Args[0]
	case runtime.GOOS != "windows":
		return usual
	}
	// PowerShell gives the whole path, however the name was typed.
	onPath, _ := exec.LookPath(usual)
	here, _ := os.Getwd()
	relative, err := filepath.Rel(here, self)
	if err != nil || filepath.IsAbs(onPath) && disk.Same(onPath, self) {
		return usual
	}
	if strings.HasPrefix(relative, "..") {
		return relative
	}
	return `.\` + relative
}

// A problemAndSource is the two arguments of run and stress.
type problemAndSource struct {
	problem, source string
	retype          func(problem, source string) string
}

// readProblemAndSource returns cobra's own error where nothing better can be said.
func readProblemAndSource(command *cobra.Command, args []string) (problemAndSource, error) {
	typed := problemAndSource{retype: func(problem, source string) string { return retyped(command, problem, source) }}
	line := stumble.Line{
		Args:          args,
		OwnFolder:     filepath.Dir(ownName()),
		Retype:        typed.retype,
		IsSource:      isUsualSource,
		NamesLanguage: command.Flags().Changed("lang"),
	}
	var err error
	typed.problem, typed.source, err = line.Read()
	if err == nil && typed.problem == "" && len(args) == 2 {
		typed.problem, typed.source = args[0], args[1]
	}
	if err == nil && typed.problem == "" {
		err = cli.UsageMistake{Err: cobra.ExactArgs(2)(command, args)}
	}
	return typed, err
}

// readAddressAndSource reads the arguments of submit.
func readAddressAndSource(command *cobra.Command, args []string) (remote.Address, string, error) {
	if len(args) == 0 {
		return remote.Address{}, "", cli.UsageMistake{Err: cobra.ExactArgs(2)(command, args)}
	}
	args = addressFirst(args)
	address, err := remote.ParseAssignment(args[0])
	if err != nil {
		return address, "", err
	}
	line := stumble.Line{
		Args:          args[1:],
		Retype:        func(_, source string) string { return retyped(command, address.Page(), source) },
		IsSource:      isUsualSource,
		NamesLanguage: command.Flags().Changed("lang"),
	}
	source, err := line.Source()
	return address, source, err
}

// addressFirst moves an address that was typed last. A source's path may look like an address, but it exists.
func addressFirst(args []string) []string {
	last := len(args) - 1
	_, firstFault := remote.ParseAssignment(args[0])
	_, lastFault := remote.ParseAssignment(args[last])
	_, missing := os.Lstat(args[0])
	isMisplaced := lastFault == nil && (missing == nil || firstFault != nil && strings.Contains(args[last], "://"))
	if !isMisplaced {
		return args
	}
	return slices.Concat(args[last:], args[:last])
}

func retyped(command *cobra.Command, problem, source string) string {
	args := []string{ownName(), command.Name(), notAFlag(problem), notAFlag(source)}
	command.Flags().Visit(func(flag *pflag.Flag) {
		args = append(args, "--"+flag.Name)
		switch {
		case flag.NoOptDefVal == "":
			args = append(args, flag.Value.String())
		case flag.NoOptDefVal != flag.Value.String():
			args[len(args)-1] += "=" + flag.Value.String()
		}
	})
	return report.Command(args...)
}

// openMeant is for the commands that a student uses.
func openMeant(name string) (*catalog.Problem, error) {
	meant, _ := catalog.Meant(name)
	return catalog.Open(meant)
}

// isUsualSource goes by the commonest endings, since it serves only to guess what was meant.
func isUsualSource(name string) bool {
	endings := []string{".c", ".cpp", ".cc", ".cxx", ".py", ".java", ".js", ".mjs", ".go", ".rs", ".php"}
	return slices.Contains(endings, strings.ToLower(filepath.Ext(name)))
}
