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
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"example.com/mazejudge/cmd/internal/disk"
)

func main() {
	version := flag.String("version", "dev", "what --version prints")
	out := flag.String("o", "dist", "the folder for the archives")
	platforms := flag.String("platforms", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "what to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Fields(*platforms)); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, out string, platforms []string) error {
	var sums []byte
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		name := fmt.Sprintf("mazejudge-%s-%s-%s", version, system, arch)
		files, err := contents(name, version, system, arch)
		if err != nil {
			return err
		}
		var archive bytes.Buffer
		if system == "windows" {
			writer := zip.NewWriter(&archive)
			name, err = name+".zip", errors.Join(writer.AddFS(files), writer.Close())
		} else {
			compressor := gzip.NewWriter(&archive)
			writer := tar.NewWriter(compressor)
			name, err = name+".tar.gz", errors.Join(writer.AddFS(files), writer.Close(), compressor.Close())
		}
		if err := errors.Join(err, disk.Write(filepath.Join(out, name), archive.Bytes())); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		fmt.Println(filepath.Join(out, name))
	}
	return disk.Write(filepath.Join(out, "SHA256SUMS"), sums)
}

// contents returns the binary and the manual in one folder, all with one date, so that a build can be repeated.
func contents(folder, version, system, arch string) (fs.FS, error) {
	scratch, err := os.MkdirTemp("", "mazejudge-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := "mazejudge"
	if system == "windows" {
		binary += ".exe"
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", filepath.Join(scratch, binary), "./cmd/mazejudge")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("build for %s/%s: %w", system, arch, err)
	}
	date := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	files := fstest.MapFS{folder: {Mode: fs.ModeDir | 0o755, ModTime: date}, folder + "/docs": {Mode: fs.ModeDir | 0o755, ModTime: date}}
	add := func(name, from string, mode fs.FileMode) error {
		data, err := os.ReadFile(from)
		files[folder+"/"+filepath.ToSlash(name)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: date}
		return err
	}
	manual, _ := filepath.Glob("docs/*.md") // the pattern is well formed
	err = add(binary, filepath.Join(scratch, binary), 0o755)
	for _, name := range append(manual, "README.md") {
		err = errors.Join(err, add(name, name, 0o644))
	}
	return files, err
}
