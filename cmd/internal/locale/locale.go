// Package locale words messages in the reader's language, and adds the command's flags to those of the library.
package locale

import (
	"sync"

	"example.com/mazejudge/judge/message"
)

// A Locale is a language that mazejudge speaks. The zero value speaks English.
type Locale string

// The locales.
const (
	English Locale = "en"
	Chinese Locale = "zh" // simplified
)

// All lists the locales.
func All() []Locale { return []Locale{English, Chinese} }

// wordings are made at their first use, so that a run pays only for its own language.
type wordings struct{ common, forOneSource message.Wording }

var (
	english = sync.OnceValue(func() wordings { return withHints(message.Wording{}) })
	chinese = sync.OnceValue(func() wordings { return withHints(Chinese.Catalogue()) })
)

func (l Locale) wordings() wordings {
	if l == Chinese {
		return chinese()
	}
	return english()
}

// Wording is that of every command.
func (l Locale) Wording() message.Wording { return l.wordings().common }

// ForOneSource is the wording of the commands that take --lang and --main.
func (l Locale) ForOneSource() message.Wording { return l.wordings().forOneSource }

// Say returns a message in the wording of every command.
func (l Locale) Say(m message.Message) string { return m.In(l.Wording()) }
