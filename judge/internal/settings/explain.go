package settings

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/judge/message"
)

var (
	inFile     = message.Define("settings.in-file", "{file}: {cause}")
	atLine     = message.Define("settings.at-line", "{file}:{line}: {cause}")
	unknownKey = message.Define("settings.unknown-key", "unknown key; check its spelling and its table")
	bareReturn = message.Define("settings.bare-return",
		"the line ends in a bare carriage return; save the file with LF or CRLF line ends")
	lookalike = message.Define("settings.lookalike",
		"{character} ({code}) is outside quotes; use plain ASCII for spaces, quotes and signs")

	wantTables = message.Define("settings.want-tables", "must be a table in double brackets, [[like.this]]")
	wantTable  = message.Define("settings.want-table", "must be a table in single brackets, [like.this]")
	wantList   = message.Define("settings.want-list", `must be a list in brackets, such as ["a", "b"]`)
	wantWhole  = message.Define("settings.want-whole", "must be a whole number, without quotes")
	wantNumber = message.Define("settings.want-number", "must be a number, without quotes")
	wantBool   = message.Define("settings.want-bool", "must be true or false, without quotes")
	wantText   = message.Define("settings.want-text", "must be text in quotes")
)

// explain puts the decoder's error in a teacher's words.
func (f *File) explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		return f.refuseAt(line, strings.Join(first.Key(), "."), unknownKey)
	}
	failure, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return inFile.Text("file", f.name).Wrap(message.BadInput, err)
	}
	line, column := failure.Position()
	cause := f.lookalikeAt(line, column)
	if cause.IsZero() {
		cause = reworded(failure)
	}
	if len(failure.Key()) > 0 {
		return f.refuseAt(line, strings.Join(failure.Key(), "."), cause)
	}
	return atLine.Text("file", f.name).Int("line", line).Part("cause", cause).Err(message.BadInput)
}

// lookalikeAt explains a character that passes for TOML's own on the screen. The parser would name only its first byte.
func (f *File) lookalikeAt(line, column int) message.Message {
	lines := bytes.SplitN(f.text, []byte("\n"), line+1)
	if line < 1 || line > len(lines) || column < 1 || column > len(lines[line-1]) {
		return message.Message{}
	}
	rest := lines[line-1][column-1:]
	r, _ := utf8.DecodeRune(rest)
	switch {
	case r == '\r' && len(rest) > 1:
		return bareReturn
	case r >= utf8.RuneSelf && r != utf8.RuneError:
		return lookalike.Text("character", strconv.QuoteRune(r)).Text("code", fmt.Sprintf("%U", r))
	}
	return message.Message{}
}

var goType = regexp.MustCompile(`(?:of type|into|stored in|in a) (\S+)$`)

// reworded reads the library's sentence, since nothing else in its error says which type it wanted.
func reworded(failure *toml.DecodeError) message.Message {
	sentence := strings.TrimPrefix(failure.Error(), "toml: ")
	match := goType.FindStringSubmatch(sentence)
	if match == nil || !strings.Contains(sentence, "cannot") {
		return syntaxFault(sentence)
	}
	return wantType(strings.TrimPrefix(match[1], "*"))
}

func wantType(name string) message.Message {
	isList := strings.HasPrefix(name, "[]")
	isTable := strings.HasSuffix(name, "Table")
	switch {
	case name == "slice", isList && isTable:
		return wantTables
	case name == "struct", isTable, strings.HasSuffix(name, "Format"), strings.HasPrefix(name, "map"):
		return wantTable
	case isList:
		return wantList
	case strings.HasPrefix(name, "int"):
		return wantWhole
	case strings.HasPrefix(name, "float"):
		return wantNumber
	case name == "bool":
		return wantBool
	}
	return wantText
}
