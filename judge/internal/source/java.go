package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// javaFile is what must be known of a file to name it and to start it.
type javaFile struct {
	packageName string
	publicType  string
	types       []string
	mains       []string // binary names, such as Outer$Inner
}

var javaLandmark = lazily(`[{};]|\bpackage\s+([\pL\w.\s]+?)\s*;|\b(public)\b|(?:^|[^.\w])(?:class|interface|enum|record)\s+([\pL\w$]+)|\b(void\s+main\s*\()`)

func scanJava(code []byte) (file javaFile) {
	var open []string // for each open brace, the type that it began, if any
	pending, public := "", false
	for _, match := range javaLandmark().FindAllSubmatch(spaceBraces(code), -1) {
		switch text := string(match[0]); {
		case text == "{":
			open, pending, public = append(open, pending), "", false
		case text == "}":
			open = open[:max(0, len(open)-1)]
		case text == ";":
			pending, public = "", false
		case match[1] != nil:
			file.packageName = strings.Join(strings.Fields(string(match[1])), "") + "."
		case match[2] != nil:
			public = true
		case match[3] != nil:
			pending = string(match[3])
			if file.types = append(file.types, pending); public && len(open) == 0 {
				file.publicType = cmp.Or(file.publicType, pending)
			}
		case !slices.Contains(open, ""):
			file.mains = append(file.mains, strings.Join(open, "$"))
		}
	}
	return file
}

// spaceBraces keeps a brace from being taken as the character before "class".
func spaceBraces(code []byte) []byte {
	return []byte(strings.NewReplacer("{", "{ ", "}", "} ", ";", "; ").Replace(string(code)))
}

// stageJava names a file for its public class, as javac demands. The first file gives the program its class.
func stageJava(program *Program, u *unit, index int) string {
	file := scanJava(u.code)
	name := cmp.Or(file.publicType, cmp.Or(file.mains...), cmp.Or(file.types...), "Main")
	if index == 0 {
		class := name
		if !slices.Contains(file.mains, name) {
			class = cmp.Or(cmp.Or(file.mains...), name)
		}
		program.Class = file.packageName + class
	}
	const longestName = 200
	return fmt.Sprintf("%s%d/%s.java", Folder, index, strings.ToValidUTF8(name[:min(len(name), longestName)], ""))
}
