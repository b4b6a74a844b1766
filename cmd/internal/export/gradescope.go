package export

import (
	"bytes"
	"debug/elf"
	_ "embed" // for the scripts
	"io/fs"
	"os"
	"runtime"
)

var (
	//go:embed setup.sh
	setupScript []byte
	//go:embed run_autograder
	runScript []byte
)

func autograder(a *archive, source Source) (string, error) {
	binary, err := linuxBinary(source.Binary)
	if err != nil {
		return "", err
	}
	settings, err := fs.ReadFile(source.Files, "problem.toml")
	if err != nil {
		return "", err
	}
	a.addWithMode("setup.sh", setupScript, 0o755)
	a.addWithMode("run_autograder", runScript, 0o755)
	a.addWithMode("mazejudge", binary, 0o700)
	a.addWithMode("problem/problem.toml", settings, 0o600)
	for _, c := range source.Cases() {
		if c.Recipe != nil {
			continue
		}
		g, _, err := c.Maze()
		if err != nil {
			return "", err
		}
		a.addWithMode("problem/cases/"+c.Name+".in", source.Format.Text(g), 0o600)
	}
	return "Upload it under Configure Autograder, and give the container at least 1.5 GB of memory. It holds the secret seed, so keep it from students.", nil
}

func linuxBinary(name string) ([]byte, error) {
	const cure = "give --binary the mazejudge from the linux-amd64 release archive"
	if name == "" {
		if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
			return nil, refuse("Gradescope runs Linux on amd64, and this build is for %s/%s; %s", runtime.GOOS, runtime.GOARCH, cure)
		}
		name = "/proc/self/exe"
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, refuse("%w", err)
	}
	if _, err := elf.NewFile(bytes.NewReader(data)); err != nil {
		return nil, refuse("%s is not a Linux program; %s", name, cure)
	}
	return data, nil
}
