package export

import (
	"bytes"
	"context"
	"debug/elf"
	_ "embed" // for the scripts
	"io/fs"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	autograderAdvice = message.Define("export.autograder-advice",
		"Upload it under Configure Autograder, and give the container at least 1.5 GB of memory. "+
			"It holds the secret seed, so keep it from students.")
	wrongBuild = message.Define("export.wrong-build",
		"Gradescope runs Linux on amd64, and this build is for {system}; "+
			"give --binary the mazejudge from the linux-amd64 release archive")
	notLinuxProgram = message.Define("export.not-linux-program",
		"{file} is not a Linux program; give --binary the mazejudge from the linux-amd64 release archive")
)

var (
	//go:embed setup.sh
	setupScript string
	//go:embed run_autograder
	runScript []byte
)

func packAutograder(ctx context.Context, a *archive, source Source) (message.Message, error) {
	binary, err := linuxBinary(source.Binary)
	if err != nil {
		return message.Message{}, err
	}
	settings, err := fs.ReadFile(source.Files, "problem.toml")
	if err != nil {
		return message.Message{}, disk.Blame(err)
	}
	a.addWithMode("setup.sh", setupFor(source.Problem), 0o755)
	a.addWithMode("run_autograder", runScript, 0o755)
	a.addWithMode("mazejudge", binary, 0o700)
	a.add("no-grade.json", noGrade(statement.LocaleOf(source.Problem)))
	a.addWithMode("problem/problem.toml", settings, 0o600)
	if source.Statement != "" { // it gives the results their language
		written, err := fs.ReadFile(source.Files, "statement.md")
		if err != nil {
			return message.Message{}, disk.Blame(err)
		}
		a.addWithMode("problem/statement.md", written, 0o600)
	}
	for _, file := range author.DriverFiles(source.Problem) {
		a.addWithMode("problem/"+file.Name, file.Data, 0o600)
	}
	for _, c := range author.FileCases(source.Cases()) {
		files, err := author.MakeFiles(ctx, source.Format, c)
		if err != nil {
			return message.Message{}, err
		}
		a.addWithMode("problem/cases/"+c.Name+".in", files.Input, 0o600)
	}
	return autograderAdvice, nil
}

// setupFor installs every language, unless the problem takes only those of its drivers.
func setupFor(p *judge.Problem) []byte {
	if len(p.Drivers) == 0 {
		return []byte(setupScript)
	}
	var words []string
	for _, language := range slices.Sorted(maps.Keys(p.Drivers)) {
		words = append(words, "'"+strings.ReplaceAll(language, "'", `'\''`)+"'") // it is a folder's name
	}
	const list = "\nlanguages=("
	before, rest, _ := strings.Cut(setupScript, list)
	_, after, _ := strings.Cut(rest, ")")
	return []byte(before + list + strings.Join(words, " ") + ")" + after)
}

func linuxBinary(name string) ([]byte, error) {
	if name == "" {
		const system = runtime.GOOS + "/" + runtime.GOARCH
		if system != "linux/amd64" {
			return nil, wrongBuild.Text("system", system).Err(message.BadInput)
		}
		name = "/proc/self/exe"
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, disk.Blame(err)
	}
	if _, err := elf.NewFile(bytes.NewReader(data)); err != nil {
		return nil, notLinuxProgram.Text("file", name).Err(message.BadInput)
	}
	return data, nil
}
