package message_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The compiler cannot tell whether a message is given the arguments that its template names, so this reads the source.
func TestEveryUseGivesTheArgumentsOfItsTemplate(t *testing.T) {
	positions := token.NewFileSet()
	checked := 0
	for _, files := range parsePackages(t, positions) {
		wanted := templateArguments(files)
		for _, file := range files {
			ast.Inspect(file, func(node ast.Node) bool {
				variable, given := useOf(node)
				want, isMessage := wanted[variable]
				if !isMessage || len(given) == 0 && len(want) == 0 {
					return true
				}
				checked++
				if !slices.Equal(given, want) {
					t.Errorf("%s: %s is given %v, and wants %v", positions.Position(node.Pos()), variable, given, want)
				}
				return false
			})
		}
	}
	if checked == 0 {
		t.Error("no use of a message was found")
	}
}

func parsePackages(t *testing.T, positions *token.FileSet) map[string][]*ast.File {
	packages := map[string][]*ast.File{}
	for _, root := range []string{"../../cmd", "../../judge", "../../reference"} {
		err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(name) != ".go" {
				return err
			}
			file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
			packages[filepath.Dir(name)] = append(packages[filepath.Dir(name)], file)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return packages
}

var argumentName = regexp.MustCompile(`\{([a-z_]+)[:}]`)

// templateArguments maps each variable that is set by Define to the sorted names in its template.
func templateArguments(files []*ast.File) map[string][]string {
	wanted := map[string][]string{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			variable, isVariable := node.(*ast.ValueSpec)
			if !isVariable || len(variable.Values) != 1 {
				continue
			}
			_, method, args := methodCall(variable.Values[0])
			if method != "Define" {
				continue
			}
			names := map[string]bool{}
			for _, match := range argumentName.FindAllStringSubmatch(literalText(args[1]), -1) {
				names[match[1]] = true
			}
			wanted[variable.Names[0].Name] = slices.Sorted(maps.Keys(names))
		}
	}
	return wanted
}

// useOf follows a chain such as tooLong.Text("file", name).Err(kind) back to its variable.
func useOf(node ast.Node) (variable string, given []string) {
	receiver, method, args := methodCall(node)
	switch method {
	case "Text", "Int", "Part":
		if len(args) == 0 {
			return "", nil
		}
		given = []string{literalText(args[0])}
	case "Wrap":
		given = []string{"cause"}
	case "Err":
	default:
		return "", nil
	}
	if root, isRoot := receiver.(*ast.Ident); isRoot {
		return root.Name, given
	}
	variable, earlier := useOf(receiver)
	given = append(given, earlier...)
	slices.Sort(given)
	return variable, given
}

func methodCall(node ast.Node) (receiver ast.Expr, method string, args []ast.Expr) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return nil, "", nil
	}
	selector, isMethod := call.Fun.(*ast.SelectorExpr)
	if !isMethod {
		return nil, "", nil
	}
	return selector.X, selector.Sel.Name, call.Args
}

// literalText joins the string literals of an expression such as "a" + "b".
func literalText(expression ast.Expr) string {
	var text strings.Builder
	for node := range ast.Preorder(expression) {
		if literal, isLiteral := node.(*ast.BasicLit); isLiteral {
			piece, _ := strconv.Unquote(literal.Value) // a number has no text
			text.WriteString(piece)
		}
	}
	return text.String()
}
