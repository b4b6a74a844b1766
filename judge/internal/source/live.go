package source

import (
	"slices"

	"example.com/mazejudge/judge/lexer"
)

// LiveCode parts the tokens of a C file, without comments, into its code and its directives. It leaves out what
// #ifdef, #ifndef, #if defined and #if 0 rule out, taking only the judge's macros and the file's own for defined.
// Any other #if is taken for true.
func LiveCode(tokens []lexer.Token) (code []lexer.Token, directives [][]lexer.Token) {
	defined := map[string]bool{"__cplusplus": true, "__GNUC__": true, "ONLINE_JUDGE": true}
	var branches []bool // whether each open #if is live
	dead := 0           // how many are not
	for i := 0; i < len(tokens); {
		end := DirectiveEnd(tokens, i)
		if end == i {
			if dead == 0 {
				code = append(code, tokens[i])
			}
			i++
			continue
		}
		directive := tokens[i:end]
		i = end
		name, subject := asIfdef(directive)
		closes := slices.Contains([]string{"else", "elif", "endif"}, name) && len(branches) > 0
		wasLive := closes && branches[len(branches)-1]
		if closes {
			branches = branches[:len(branches)-1]
			dead -= countIfDead(wasLive)
		}
		isLive, opens := branchOf(name, subject, defined, wasLive)
		if opens {
			branches = append(branches, isLive)
			dead += countIfDead(isLive)
		} else if name == "define" && dead == 0 {
			defined[subject] = true
			directives = append(directives, directive)
		}
	}
	return code, directives
}

// asIfdef returns a directive's name and first word. It reads #if !defined(X) as #ifndef X.
func asIfdef(directive []lexer.Token) (name, subject string) {
	var words []string
	for _, t := range directive[1:] {
		if t.Text != "(" && t.Text != ")" {
			words = append(words, t.Text)
		}
	}
	switch {
	case len(words) == 3 && words[0] == "if" && words[1] == "defined":
		return "ifdef", words[2]
	case len(words) == 4 && slices.Equal(words[:3], []string{"if", "!", "defined"}):
		return "ifndef", words[3]
	case slices.Equal(words, []string{"if", "!", "ONLINE_JUDGE"}):
		return "ifndef", words[2]
	}
	return wordAt(directive, 1), wordAt(directive, 2)
}

func countIfDead(isLive bool) int {
	if isLive {
		return 0
	}
	return 1
}

func branchOf(name, subject string, defined map[string]bool, wasLive bool) (isLive, opens bool) {
	switch name {
	case "ifdef":
		return defined[subject], true
	case "ifndef":
		return !defined[subject], true
	case "if":
		return subject != "0", true
	case "else", "elif":
		return !wasLive, true
	}
	return false, false
}

func wordAt(tokens []lexer.Token, i int) string {
	if i >= len(tokens) {
		return ""
	}
	return tokens[i].Text
}

// DirectiveEnd returns the index after the directive that begins at a token, or that index if none does.
func DirectiveEnd(tokens []lexer.Token, from int) int {
	if tokens[from].Text != "#" {
		return from
	}
	end := from + 1
	for end < len(tokens) && (tokens[end].Line == tokens[end-1].Line || tokens[end-1].Text == `\`) {
		end++
	}
	return end
}
