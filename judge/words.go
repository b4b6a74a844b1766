package judge

import (
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/message"
)

var encodingWords = message.Define("mistake.encoding", "a source that is not saved as UTF-8")

// MistakeWords returns a short phrase for the code of a diagnosis or of a [Mistake], such as "an endless loop".
// A code that this release does not know stands for itself.
func MistakeWords(code string) message.Message {
	if code == NeedsEncoding {
		return encodingWords
	}
	words := mistake.Code(code).Words()
	if words.IsZero() {
		return message.Verbatim(code)
	}
	return words
}
