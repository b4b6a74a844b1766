package report

import (
	"regexp"
	"strings"
	"sync"
)

// Wrap breaks a paragraph into indented lines that fit a screen: English between words, Chinese between characters.
func Wrap(text, indent string) string {
	var lines []string
	for _, piece := range piecesOf(Plain(text), screenWidth-1-Width(indent)) {
		last := len(lines) - 1
		if last >= 0 && Width(lines[last])+Width(piece) < screenWidth {
			lines[last] += piece
		} else {
			lines = append(lines, indent+strings.TrimPrefix(piece, " "))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Chinese punctuation. No line ends with an opening mark, or begins with a closing one.
const (
	stops        = "。，、；：？！"
	openingMarks = "（“‘《「【"
	closingMarks = stops + "）”’》」】…"
)

// piecesOf splits a text wherever a line may end. A piece begins with the space that is before it.
func piecesOf(text string, room int) (pieces []string) {
	words := strings.Fields(text)
	if strings.ContainsAny(text, stops) {
		return chinesePieces(strings.Join(words, " "), room)
	}
	for _, word := range words { // a Chinese name in an English sentence stays whole
		pieces = append(pieces, splitIfWider(" "+word, room)...)
	}
	return pieces
}

func chinesePieces(text string, room int) (pieces []string) {
	for _, piece := range phrase().FindAllString(text, -1) {
		if strings.Contains(piece, "mazejudge ") { // a command is copied from one line, however long
			pieces = append(pieces, piece)
		} else {
			pieces = append(pieces, splitIfWider(piece, room)...)
		}
	}
	return pieces
}

func splitIfWider(piece string, room int) []string {
	if Width(strings.TrimPrefix(piece, " ")) <= room {
		return []string{piece}
	}
	return wordOrCharacter().FindAllString(piece, -1)
}

const (
	unmarked = `[^` + openingMarks + closingMarks + `]`
	inWord   = `[^ ` + openingMarks + closingMarks + `]`
	// Our Chinese has spaces round ASCII, so characters that touch it are part of a name, such as 作业/a.c.
	typedWord = inWord + `*[!-~]` + inWord + `*`
)

var (
	// A phrase is a command, a run of words that may be code, or one character.
	phrase          = piecePattern(`mazejudge [a-z]` + unmarked + `*|` + typedWord + `(?: ` + typedWord + `)*`)
	wordOrCharacter = piecePattern(`[^ \p{Han}` + openingMarks + stops + `]+`)
)

// piecePattern matches what stays together, or else one character, with the punctuation round it.
func piecePattern(together string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(` ?[` + openingMarks + `]*(?:` + together + `|.)(?: ?[` + closingMarks + `]|[,.;:?!)])*`)
	})
}
