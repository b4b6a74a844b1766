package main

import (
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// A spinner shows that a command waits, and steps aside when there is something to say.
type spinner struct {
	label message.Message
	hide  func()
}

func spin(label message.Message) *spinner {
	s := &spinner{}
	s.show(label)
	return s
}

func (s *spinner) show(label message.Message) {
	s.stop()
	s.label = label
	s.hide = report.Waiting(locales.Text, label)
}

// stop may be called again.
func (s *spinner) stop() {
	if s.hide != nil {
		s.hide()
		s.hide = nil
	}
}

func (s *spinner) tell(m message.Message) {
	s.stop()
	tell(m)
	s.show(s.label)
}
