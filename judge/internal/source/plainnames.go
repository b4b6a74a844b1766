package source

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"example.com/mazejudge/judge/internal/paths"
)

// This file stages files on Windows under names that the system and its compilers can take.

// plainName replaces each part of a name that cannot be written, such as aux.py. For C it also replaces each
// that is not ASCII, since MinGW loses the characters that the code page lacks.
func (l layout) plainName(name string, syntax Syntax) string {
	if l.system != "windows" {
		return name
	}
	parts := strings.Split(name, "/")
	for i, part := range parts {
		isPlain := l.isUsable(part) && (syntax != C || paths.IsASCII(part))
		if !isPlain && part != "." && part != ".." && part != "" {
			parts[i] = l.standInFor(part)
		}
	}
	return strings.Join(parts, "/")
}

// standInFor gives names that Windows takes for one the same stand-in.
func (l layout) standInFor(part string) string {
	sum := sha256.Sum256([]byte(l.key(part)))
	standIn := fmt.Sprintf("file_%x", sum[:5])
	withEnding := standIn + path.Ext(part)
	if paths.IsASCII(withEnding) && l.isUsable(withEnding) {
		return withEnding
	}
	return standIn
}

// ForCompiler returns the staged files, with each #include naming its file as that is staged.
func (program *Program) ForCompiler() (files []File) {
	if !program.hasRenamedC {
		return program.Files
	}
	for _, file := range program.Files {
		files = append(files, File{Name: file.Name, Data: dialects[C].uses().ReplaceAllFunc(file.Data, withPlainName)})
		own := path.Base(program.Names[file.Name])
		// A source that is saved in the code page names a header in a way that only the system can match.
		needsOwnName := program.Legacy != Unicode && !paths.IsASCII(own) && newLayout("windows").isUsable(own)
		if needsOwnName {
			files = append(files, File{Name: path.Join(path.Dir(file.Name), own), Data: file.Data})
		}
	}
	return files
}

func withPlainName(include []byte) []byte {
	if !utf8.Valid(include) {
		return include
	}
	directive, name, _ := strings.Cut(strings.TrimSuffix(string(include), `"`), `"`)
	name = newLayout("windows").plainName(strings.ReplaceAll(name, `\`, "/"), C)
	return []byte(directive + `"` + name + `"`)
}
