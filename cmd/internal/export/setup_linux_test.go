package export

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// The stand-ins need no network, and install nothing. This base image has no JDK but 17.
const (
	standInApt = `#!/bin/sh
case "$*" in *openjdk-2*) exit 100 ;; esac
echo "$*" >>"$IMAGE/installed"`
	standInCurl = `#!/bin/sh
while [ "$1" != --output ]; do shift; done
cp "$IMAGE/downloads/$(basename "$2")" "$2"`
	standInRustup = `#!/bin/sh
for version; do :; done
bin=$RUSTUP_HOME/toolchains/$version-x86_64-unknown-linux-gnu/bin
mkdir -p "$bin" && printf '#!/bin/sh\n' >"$bin/rustc" && chmod 700 "$bin/rustc"`
	// A language works for it if the tool that was downloaded for it runs, or if it needs none.
	standInJudge = `#!/bin/sh
for pair in c: cpp: java: php: python: go:go javascript:node rust:rustc; do
  tool=${pair#*:} ok=true
  [ -z "$tool" ] || "${PATH%%:*}/$tool" 2>/dev/null || ok=false
  echo "{\"id\": \"${pair%:*}\", \"name\": \"\", \"ok\": $ok},"
done`
)

// An image is a folder laid out as Gradescope's is, before setup.sh.
type image struct {
	*testing.T
	root, script string
}

func newImage(t *testing.T, p *judge.Problem) *image {
	root, err := os.MkdirTemp("", "image-") // the user nobody may not enter t.TempDir
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(root) })
	must(t, os.Chmod(root, 0o755))
	im := &image{T: t, root: root, script: string(setupFor(p))}
	im.write("stand-ins/apt-get", standInApt)
	im.write("stand-ins/curl", standInCurl)
	im.write("source/mazejudge", standInJudge)
	im.publish("go", "go.tar.gz", tarOf(t, "go/bin/go", "#!/bin/sh\n"))
	im.publish("node", "node.tar.gz", tarOf(t, "node-v22/bin/node", "#!/bin/sh\n"))
	im.publish("rustup", "rustup-init", standInRustup)
	return im
}

func (im *image) write(name, text string) {
	name = filepath.Join(im.root, name)
	must(im.T, os.MkdirAll(filepath.Dir(name), 0o755))
	must(im.T, os.WriteFile(name, []byte(text), 0o755))
}

// publish offers a download, and pins its sum in the script.
func (im *image) publish(tool, file, content string) {
	im.write("downloads/"+file, content)
	pin := regexp.MustCompile(`(?m)^` + tool + `_sha256=[0-9a-f]{64}$`)
	im.script = pin.ReplaceAllString(im.script, fmt.Sprintf("%s_sha256=%x", tool, sha256.Sum256([]byte(content))))
}

func tarOf(t *testing.T, name, program string) string {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipper)
	must(t, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o700, Size: int64(len(program))}))
	_, err := archive.Write([]byte(program))
	must(t, errors.Join(err, archive.Close(), zipper.Close()))
	return packed.String()
}

func (im *image) build() (said string, err error) {
	im.write("source/setup.sh", im.script)
	command := exec.Command("bash", filepath.Join(im.root, "source/setup.sh"))
	command.Env = append(os.Environ(), "IMAGE="+im.root, "PATH="+im.root+"/stand-ins:"+os.Getenv("PATH"))
	output, err := command.CombinedOutput()
	return string(output), err
}

// installed returns what apt-get was asked for, and the programs that were downloaded.
func (im *image) installed() (packages string, programs []string) {
	asked, err := os.ReadFile(filepath.Join(im.root, "installed"))
	must(im.T, err)
	entries, err := os.ReadDir(filepath.Join(im.root, "toolchains/bin"))
	must(im.T, err)
	for _, entry := range entries {
		programs = append(programs, entry.Name())
	}
	return string(asked), programs
}

func TestSetupInstallsEveryLanguage(t *testing.T) {
	im := newImage(t, &judge.Problem{})
	said, err := im.build()
	if err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	packages, programs := im.installed()
	for _, want := range []string{"gcc", "g++", "python3", "php-cli", "openjdk-17-jdk-headless"} {
		if !slices.Contains(strings.Fields(packages), want) {
			t.Errorf("%s is not among\n%s", want, packages)
		}
	}
	if !slices.Equal(programs, []string{"go", "node", "rustc"}) {
		t.Errorf("the downloads are %v", programs)
	}
}

func TestSetupListsTheBuiltInLanguages(t *testing.T) {
	none := filepath.Join(t.TempDir(), "languages.toml")
	must(t, os.WriteFile(none, []byte("format_version = 1"), 0o600))
	t.Setenv("MAZEJUDGE_LANGUAGES", none)
	factors, err := judge.TimeFactors()
	must(t, err)
	want := "\nlanguages=(" + strings.Join(slices.Sorted(maps.Keys(factors)), " ") + ")\n"
	if !strings.Contains(setupScript, want) {
		t.Errorf("setup.sh lacks %q", want)
	}
}

func TestSetupInstallsOnlyTheLanguagesOfTheDrivers(t *testing.T) {
	im := newImage(t, &judge.Problem{Drivers: map[string][]judge.File{"javascript": nil, "python": nil}})
	said, err := im.build()
	packages, programs := im.installed()
	if err != nil || strings.Contains(packages, "gcc") || !slices.Equal(programs, []string{"node"}) {
		t.Errorf("got %v and\n%s\n%v: %s", programs, packages, err, said)
	}
}

func TestSetupFailsLoudly(t *testing.T) {
	for want, spoil := range map[string]func(*image){
		"does not have the SHA-256": func(im *image) { im.write("downloads/go.tar.gz", "changed") },
		"cannot download":           func(im *image) { im.write("stand-ins/curl", "#!/bin/sh\nexit 22") },
		"offers no JDK": func(im *image) {
			im.write("stand-ins/apt-get", strings.Replace(standInApt, "openjdk-2", "openjdk", 1))
		},
		"node does not run": func(im *image) {
			im.publish("node", "node.tar.gz", tarOf(t, "node-v22/bin/node", "#!/bin/sh\nexit 1"))
		},
		"php does not work": func(im *image) {
			im.write("source/mazejudge", strings.Replace(standInJudge, "php:", "php:absent", 1))
		},
		"no language called it's $(mine)": func(im *image) {
			im.script = string(setupFor(&judge.Problem{Drivers: map[string][]judge.File{"it's $(mine)": nil}}))
		},
	} {
		im := newImage(t, &judge.Problem{})
		spoil(im)
		said, err := im.build()
		if err == nil || !strings.Contains(said, want) {
			t.Errorf("want %q, got %v: %s", want, err, said)
		}
	}
}
