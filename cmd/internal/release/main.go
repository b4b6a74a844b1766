// Release builds the archives for every system, and their checksums:
//
//	go run ./cmd/internal/release -version v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"example.com/mazejudge/cmd/internal/disk"
)

const allPlatforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	version := flag.String("version", "dev", "what --version prints")
	out := flag.String("o", "dist", "the folder for the archives")
	platforms := flag.String("platforms", allPlatforms, "what to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Fields(*platforms)); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, out string, platforms []string) error {
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		t := target{version: version, system: system, arch: arch}
		binaries, err := t.build()
		if err != nil {
			return err
		}
		name, archive, err := t.pack(binaries, manual)
		if err != nil {
			return err
		}
		if err := disk.Write(filepath.Join(out, name), archive); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return disk.Write(filepath.Join(out, "SHA256SUMS"), sums)
}

// readManual returns each page by its path.
func readManual(repository fs.FS) (map[string][]byte, error) {
	names, _ := fs.Glob(repository, "docs/*.md") // the pattern is well formed
	manual := map[string][]byte{}
	for _, name := range append(names, "README.md") {
		page, err := fs.ReadFile(repository, name)
		if err != nil {
			return nil, err
		}
		manual[name] = page
	}
	return manual, nil
}

// A target is what one archive is for.
type target struct{ version, system, arch string }

// programs has the server only where there is a sandbox, without which it refuses to judge.
func (t target) programs() []string {
	if t.system == "linux" {
		return []string{"mazejudge", "mazejudge-server"}
	}
	return []string{"mazejudge"}
}

// build returns each program's binary by its name.
func (t target) build() (map[string][]byte, error) {
	binaries := map[string][]byte{}
	for _, program := range t.programs() {
		binary, err := t.buildOne(program)
		if err != nil {
			return nil, fmt.Errorf("build %s for %s/%s: %w", program, t.system, t.arch, err)
		}
		binaries[program] = binary
	}
	return binaries, nil
}

func (t target) buildOne(program string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "mazejudge-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, program)
	linkFlags := "-s -w -X main.version=" + t.version
	build := exec.Command("go", "build", "-trimpath", "-ldflags", linkFlags, "-o", binary, "./cmd/"+program)
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// pack puts the binaries and the manual in one folder of an archive.
func (t target) pack(binaries, manual map[string][]byte) (name string, archive []byte, err error) {
	folder := fmt.Sprintf("mazejudge-%s-%s-%s", t.version, t.system, t.arch)
	files := fstest.MapFS{}
	add := func(name string, data []byte, mode fs.FileMode) {
		date := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC) // always the same, so that a build can be repeated
		files[path.Join(folder, name)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: date}
	}
	add(".", nil, fs.ModeDir|0o755)
	add("docs", nil, fs.ModeDir|0o755)
	for name, page := range manual {
		add(name, page, 0o644)
	}
	if t.system == "windows" {
		for program, binary := range binaries {
			add(program+".exe", binary, 0o755)
		}
		archive, err = zipOf(files)
		return folder + ".zip", archive, err
	}
	for program, binary := range binaries {
		add(program, binary, 0o755)
	}
	archive, err = tarballOf(files)
	return folder + ".tar.gz", archive, err
}

func zipOf(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	err := errors.Join(writer.AddFS(files), writer.Close())
	return archive.Bytes(), err
}

func tarballOf(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	writer := tar.NewWriter(compressor)
	err := errors.Join(writer.AddFS(files), writer.Close(), compressor.Close())
	return archive.Bytes(), err
}
