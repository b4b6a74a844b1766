package check

import (
	"bytes"
	"regexp"
	"unicode/utf8"
)

// prompt matches a line up to the end of its last word.
var prompt = regexp.MustCompile(`^.*([\pL\x{FFFD}][.!?。！]*|[:：=])`)

const longestPrompt = 400

// withoutProse keeps the lines, or with ProsePrompts the ends of lines, that are all answer.
func (g *Grammar) withoutProse(output []byte, prose Prose) []byte {
	var kept []byte
	for line := range bytes.Lines(output) {
		switch {
		case g.allAnswer(line):
			kept = append(kept, line...)
		case !g.strict() && g.Claim(line).NoPath():
			kept = append(kept, g.format.Answer(nil)...)
		case prose == ProsePrompts:
			kept = append(kept, g.afterPrompt(line)...)
		}
	}
	return kept
}

// afterPrompt returns the end of a line, if that is all answer.
func (g *Grammar) afterPrompt(line []byte) []byte {
	head := line[:min(len(line), longestPrompt)]
	afterLastWord := len(prompt.Find(head))
	afterLastColon := bytes.LastIndexByte(head, ':') + 1
	for _, cut := range []int{afterLastWord, afterLastColon} {
		tail := line[cut:]
		if cut > 0 && len(bytes.TrimSpace(tail)) > 0 && g.allAnswer(tail) {
			return tail
		}
	}
	return nil
}

func (g *Grammar) allAnswer(line []byte) bool {
	numbers := 0
	for i, b := range line {
		if isLetter(b) || b >= utf8.RuneSelf {
			read := g.Claim(line).read
			return read.firstText == "" && read.malformed == nil
		}
		if isDigit(b) && (i == 0 || !isDigit(line[i-1])) {
			numbers++
		}
	}
	// A rule of dashes is prose, and so is a lone number where no length is wanted.
	return numbers > 1 || numbers == 1 && g.hasLength
}
