package reference

import (
	"encoding/json"

	"example.com/mazejudge/judge/message"
)

var (
	settingFault = message.Define("format.setting", "{key}: {cause}")
	syntaxFault  = message.Define("maze.line", "line {line}: {cause}")
)

// A SettingError names a key of problem.toml and what is wrong with its value.
type SettingError struct {
	Key   string // dotted, such as "input.size"
	Cause string

	cause packedMessage
}

func badSetting(key string, cause message.Message) error {
	return &SettingError{Key: key, Cause: cause.String(), cause: pack(cause)}
}

func (e *SettingError) Error() string { return e.Message().String() }

// Kind returns [message.BadInput].
func (e *SettingError) Kind() message.Kind { return message.BadInput }

// Message returns what the error says.
func (e *SettingError) Message() message.Message {
	return settingFault.Text("key", e.Key).Part("cause", e.CauseMessage())
}

// CauseMessage returns what the error says, without the key.
func (e *SettingError) CauseMessage() message.Message { return e.cause.saying(e.Cause) }

// A SyntaxError says where and why a text is no maze.
type SyntaxError struct {
	Line  int
	Cause string

	cause packedMessage
}

func badLine(line int, cause message.Message) error {
	return &SyntaxError{Line: line, Cause: cause.String(), cause: pack(cause)}
}

func (e *SyntaxError) Error() string { return e.Message().String() }

// Kind returns [message.BadInput].
func (e *SyntaxError) Kind() message.Kind { return message.BadInput }

// Message returns what the error says.
func (e *SyntaxError) Message() message.Message {
	return syntaxFault.Int("line", e.Line).Part("cause", e.cause.saying(e.Cause))
}

// A packedMessage is a message as JSON. Unlike a message, it lets two errors be compared with ==.
type packedMessage string

func pack(m message.Message) packedMessage {
	data, _ := json.Marshal(m) // it holds only strings
	return packedMessage(data)
}

// saying returns the message, unless a caller has made or changed the error by hand: then the caller's words count.
func (p packedMessage) saying(words string) message.Message {
	var m message.Message
	if err := json.Unmarshal([]byte(p), &m); err != nil || m.String() != words {
		return message.Verbatim(words)
	}
	return m
}
