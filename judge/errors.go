package judge

import "example.com/mazejudge/judge/message"

// An InputError means that a problem, a maze or a setting cannot be used as it is.
type InputError struct{ Err error }

func (e *InputError) Error() string { return e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

// Kind returns [message.BadInput].
func (e *InputError) Kind() message.Kind { return message.BadInput }

// Message returns what the error says.
func (e *InputError) Message() message.Message { return message.Of(e.Err) }

func badInput(why message.Message) error { return &InputError{Err: why.Err(message.BadInput)} }

// A SourceError means that a submission holds no program, or more than one. Someone must look at it.
type SourceError struct {
	Err error
	// Programs lists the files to choose from, if there are several.
	Programs []string
}

func (e *SourceError) Error() string { return e.Err.Error() }

// Kind returns [message.BadSubmission].
func (e *SourceError) Kind() message.Kind { return message.BadSubmission }

// Message returns what the error says.
func (e *SourceError) Message() message.Message { return message.Of(e.Err) }
