package toolchain

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/lexer"
)

var opensFile = regexp.MustCompile(`\b(?:freopen|fopen|i?o?fstream\s+\w+|open|File|FileReader|FileInputStream|` +
	`readFileSync|Open|ReadFile|read_to_string|file_get_contents|Paths?\.\w+|f(?:re)?open_s)` +
	`\s*[({]\s*(?:&\w+,)?r?["']([^"'\n]{1,100})["']`)

// An OwnFile is a file that the source opens.
type OwnFile struct {
	Name string
	Place
}

// OwnFile returns the first that is not one of the problem's, or nil.
// It passes over what the preprocessor would, such as a freopen under #ifdef LOCAL.
func (p *Plan) OwnFile(problems []string) *OwnFile {
	const reach = 6 // in tokens, as in: ifstream in ( "name"
	for _, file := range p.Source.Files {
		if !p.Source.IsOwn(file.Name) {
			continue
		}
		tokens := p.liveTokens(file)
		for i, t := range tokens {
			if t.Kind != lexer.Quoted {
				continue
			}
			match := opensFile.FindStringSubmatch(joined(tokens[max(0, i-reach) : i+1]))
			isDevice := match == nil || strings.HasPrefix(match[1], "/dev/") || strings.HasPrefix(match[1], "php://")
			if !isDevice && strings.Contains(t.Text, match[1]) && !slices.Contains(problems, path.Clean(match[1])) {
				return &OwnFile{Name: match[1], Place: Place{File: p.Source.Names[file.Name], Line: t.Line}}
			}
		}
	}
	return nil
}

func (p *Plan) liveTokens(file source.File) []lexer.Token {
	tokens := slices.Collect(lexer.Tokens(string(p.Language.Syntax), string(file.Data)))
	tokens = slices.DeleteFunc(tokens, func(t lexer.Token) bool { return t.Kind == lexer.Comment })
	if p.Language.Syntax != source.C {
		return tokens
	}
	code, macros := source.LiveCode(tokens)
	return slices.Concat(append([][]lexer.Token{code}, macros...)...)
}

// joined puts a space only between two words.
func joined(tokens []lexer.Token) (text string) {
	for i, t := range tokens {
		if i > 0 && t.Kind == lexer.Word && tokens[i-1].Kind == lexer.Word {
			text += " "
		}
		text += t.Text
	}
	return text
}
