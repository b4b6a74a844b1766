package sandbox

import (
	"os"

	"example.com/mazejudge/judge/message"
)

var cannotHoldInput = message.Define("sandbox.cannot-hold-input", "hold the input: {cause}")

// An input is the file that a supervisor gives to programs as their standard input.
type input struct {
	file *os.File
	used bool //nolint:unused // only on Linux can a used input be made as new
}

// An inputStore holds the input that is arriving, and those that the judge may name again.
type inputStore struct {
	create   func() (*os.File, error)
	arriving *input
	kept     map[string]*input
}

// add appends to the input of the next command.
func (s *inputStore) add(chunk []byte) error {
	if err := s.begin(); err != nil {
		return err
	}
	if _, err := s.arriving.file.Write(chunk); err != nil {
		return cannotHoldInput.Wrap(kindOf(err), err)
	}
	return nil
}

func (s *inputStore) begin() error {
	if s.arriving != nil {
		return nil
	}
	file, err := s.create()
	if err != nil {
		return cannotHoldInput.Wrap(kindOf(err), err)
	}
	s.arriving = &input{file: file}
	return nil
}

// take returns the input that is kept under a key, or else the one that has arrived.
// It keeps that too, unless the key is empty.
func (s *inputStore) take(key string) (*input, error) {
	if kept, ok := s.kept[key]; ok {
		return kept, nil
	}
	if err := s.begin(); err != nil {
		return nil, err
	}
	arrived := s.arriving
	s.arriving = nil
	if key != "" {
		s.kept[key] = arrived
	}
	return arrived, nil
}

func (s *inputStore) forget() {
	for _, kept := range s.kept {
		kept.drop()
	}
	clear(s.kept)
}
