package locale

import "path"

// Statement returns the translated statement.md of a built-in problem, or "" if there is none.
// Its first line is a heading with the problem's title. English is in the problem's own folder.
func (l Locale) Statement(problem string) string {
	data, _ := catalogues.ReadFile(path.Join(string(l), "problems", problem+".md")) // it may be absent
	return string(data)
}
