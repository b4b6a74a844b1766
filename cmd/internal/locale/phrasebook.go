package locale

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// A Phrasebook holds the messages that a template asks for by id.
type Phrasebook []message.Message

// Find returns a message with its arguments, which are names and values in turn.
// It fails unless they are just those of the message, so that a test which fills the template finds a slip.
func (p Phrasebook) Find(id message.ID, arguments ...string) (message.Message, error) {
	at := slices.IndexFunc(p, func(m message.Message) bool { return m.ID() == id })
	if at < 0 {
		return message.Message{}, fmt.Errorf("a template asks for %s, which is not among its messages", id)
	}
	found := p[at]
	unfilled := found.String()
	if len(arguments) != 2*strings.Count(unfilled, "{") {
		return found, fmt.Errorf("a template gives %s the wrong number of arguments", id)
	}
	for pair := range slices.Chunk(arguments, 2) {
		if !strings.Contains(unfilled, "{"+pair[0]) {
			return found, fmt.Errorf("%s has no argument %s", id, pair[0])
		}
		found = found.Text(pair[0], pair[1])
	}
	return found, nil
}
