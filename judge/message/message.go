// Package message holds what mazejudge has to say as ids with arguments, and gives each error a kind.
//
// A [Message] can be stored, and compared by its id. It becomes a sentence only
// where it is shown. The package imports nothing of the project's, so every other may use it.
package message

import (
	"encoding/json"
	"maps"
	"strconv"
)

// An ID names a message, such as "check.wall". Stored results hold ids, so an id keeps its meaning and its arguments.
type ID string

// A Message is an id with named arguments. Its methods return copies. The zero value says nothing.
type Message struct {
	id   ID
	args map[string]argument
}

// An argument is either text, or other messages.
type argument struct {
	Text  string    `json:"text,omitempty"`
	Parts []Message `json:"parts,omitempty"`
}

var english = Wording{}

// Define gives an id its English, written as [Wording] describes. Call it only to set a package's variable.
func Define(id ID, template string) Message {
	if english[id] != "" {
		panic("the message " + id + " is defined twice")
	}
	english[id] = template
	return Message{id: id}
}

// English returns the templates of all the messages that this program defines.
func English() Wording { return maps.Clone(english) }

var (
	verbatim = Define("verbatim", "{text}")
	joined   = Define("joined", "{parts}")
)

// Verbatim carries words that are not ours, such as the operating system's.
func Verbatim(text string) Message { return verbatim.Text("text", text) }

// Join returns the messages one after the other, with a space between them.
func Join(parts ...Message) Message {
	if len(parts) == 1 {
		return parts[0]
	}
	return joined.Part("parts", parts...)
}

// ID returns the message's id.
func (m Message) ID() ID { return m.id }

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.id == "" }

// Text adds an argument that is the same in every language, such as a file's name.
func (m Message) Text(name, text string) Message { return m.with(name, argument{Text: text}) }

// Int adds an argument that is a whole number.
func (m Message) Int(name string, n int) Message { return m.Text(name, strconv.Itoa(n)) }

// Part adds an argument that is itself a message, or several with a space between them.
func (m Message) Part(name string, parts ...Message) Message {
	return m.with(name, argument{Parts: parts})
}

func (m Message) with(name string, value argument) Message {
	args := make(map[string]argument, len(m.args)+1)
	maps.Copy(args, m.args)
	args[name] = value
	return Message{id: m.id, args: args}
}

type storedMessage struct {
	ID   ID                  `json:"id"`
	Args map[string]argument `json:"args,omitempty"`
}

// MarshalJSON writes the id and the arguments, and no sentence.
func (m Message) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedMessage{ID: m.id, Args: m.args})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Message) UnmarshalJSON(data []byte) error {
	var stored storedMessage
	err := json.Unmarshal(data, &stored)
	*m = Message{id: stored.ID, args: stored.Args}
	return err
}
