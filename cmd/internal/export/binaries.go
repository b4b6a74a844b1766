package export

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/buildinfo"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// This file finds a release's binaries in a folder: in its archives, unpacked, or on their own.

var (
	noBinaries = message.Define("export.no-binaries",
		"{folder} holds no build of mazejudge; put the release's archives there, such as {example}")
	notAFolder = message.Define("export.with-no-folder",
		"{name} is no folder; give --with the folder that holds the release's archives")
	twoBinaries = message.Define("export.two-binaries",
		"{first} and {second} are different builds for {platform}; keep only one of them")
	badRelease = message.Define("export.bad-release", "{file} cannot be read as a release of mazejudge: {cause}")
	hugeBinary = message.Define("export.huge-binary", "it holds a file of over {mib} MiB")
)

// A platform is a system and a processor, such as "linux-amd64".
type platform string

func (p platform) isWindows() bool { return strings.HasPrefix(string(p), "windows-") }

// A binary is a build of mazejudge, and the file in which it was found.
type binary struct {
	file string
	data []byte
}

type binaries map[platform]binary

// String lists the platforms.
func (found binaries) String() string {
	var names []string
	for _, p := range slices.Sorted(maps.Keys(found)) {
		names = append(names, string(p))
	}
	return strings.Join(names, ", ")
}

// A Release has the binaries for any number of kits. The zero value has none.
type Release struct{ binaries }

// ReadRelease takes the folder that --with names.
func ReadRelease(folder string) (Release, error) {
	found, err := findBinaries(folder)
	return Release{binaries: found}, err
}

// findBinaries looks into the folder, and into those directly in it.
func findBinaries(folder string) (binaries, error) {
	files := os.DirFS(folder)
	info, err := os.Stat(folder)
	if err != nil || !info.IsDir() {
		return nil, notAFolder.Text("name", folder).Err(message.BadInput)
	}
	outer, _ := fs.Glob(files, "mazejudge*") // the patterns are valid
	inner, _ := fs.Glob(files, "*/mazejudge*")
	found := binaries{}
	for _, name := range append(outer, inner...) {
		shown := path.Join(folder, name)
		data, err := binaryIn(files, name)
		if err != nil {
			return nil, badRelease.Text("file", shown).Wrap(message.BadInput, err)
		}
		if err := found.add(platformOf(name, data), binary{file: shown, data: data}); err != nil {
			return nil, err
		}
	}
	if len(found) == 0 {
		const example = "mazejudge-v1.0.0-windows-amd64.zip"
		return nil, noBinaries.Text("folder", folder).Text("example", example).Err(message.BadInput)
	}
	return found, nil
}

func (found binaries) add(p platform, it binary) error {
	earlier, isTaken := found[p]
	switch {
	case p == "":
	case !isTaken:
		found[p] = it
	case !bytes.Equal(earlier.data, it.data):
		return twoBinaries.Text("first", earlier.file).Text("second", it.file).Text("platform", string(p)).
			Err(message.BadInput)
	}
	return nil
}

// binaryIn returns nil for what is neither an archive with a binary nor named as one.
func binaryIn(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() || strings.HasPrefix(path.Base(name), "mazejudge-server") {
		return nil, err
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	isBare := regexp.MustCompile(`^mazejudge([-_].*(amd64|arm64))?(\.exe)?$`).MatchString(path.Base(name))
	switch {
	case strings.HasSuffix(name, ".tar.gz"):
		return binaryInTarball(file)
	case strings.HasSuffix(name, ".zip"):
		return binaryInZip(file.(io.ReaderAt), info.Size()) // it is a file on disk
	case isBare:
		return readBinary(file)
	}
	return nil, nil
}

func isBinaryName(name string) bool {
	return strings.TrimSuffix(path.Base(name), ".exe") == "mazejudge"
}

func binaryInTarball(file io.Reader) ([]byte, error) {
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	archive := tar.NewReader(unpacked)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil, nil
		case err != nil:
			return nil, err
		case header.Typeflag == tar.TypeReg && isBinaryName(header.Name):
			data, err := readBinary(archive)
			if err == nil {
				_, err = io.Copy(io.Discard, io.LimitReader(unpacked, mostBinaryBytes)) // the checksum is at the end
			}
			return data, err
		}
	}
}

func binaryInZip(file io.ReaderAt, size int64) ([]byte, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, err
	}
	for _, member := range archive.File {
		if member.Mode().IsRegular() && isBinaryName(member.Name) {
			content, err := member.Open()
			if err != nil {
				return nil, err
			}
			defer content.Close()
			return readBinary(content)
		}
	}
	return nil, nil
}

const mostBinaryBytes = 200 << 20

func readBinary(from io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, mostBinaryBytes+1))
	if len(data) > mostBinaryBytes {
		return nil, hugeBinary.Int("mib", mostBinaryBytes>>20).Err(message.BadInput)
	}
	return data, err
}

// platformOf believes what a build says of itself, and else its name. It returns "" for a platform that no kit has.
func platformOf(name string, data []byte) platform {
	if len(data) == 0 {
		return ""
	}
	if build, err := buildinfo.Read(bytes.NewReader(data)); err == nil {
		settings := map[string]string{}
		for _, setting := range build.Settings {
			settings[setting.Key] = setting.Value
		}
		name = settings["GOOS"] + "-" + settings["GOARCH"]
	}
	match := regexp.MustCompile(`(linux|darwin|windows)[-_](amd64|arm64)`).FindStringSubmatch(name)
	if match == nil {
		return ""
	}
	return platform(match[1] + "-" + match[2])
}
