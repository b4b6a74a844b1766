package message

import "errors"

// A Kind says who can mend an error.
type Kind string

// The kinds of error.
const (
	// BadSubmission means that what a student handed in holds no one program.
	BadSubmission Kind = "submission"
	// BadInput means that a problem, a setting or another file that the user named cannot be used as it is.
	BadInput Kind = "input"
	// MachineLacks means that this machine cannot do the work until someone changes it: it has no compiler, say.
	MachineLacks Kind = "machine"
	// Passing means that another try may succeed.
	Passing Kind = "passing"
)

type kindedError struct {
	kind    Kind
	message Message
	cause   error
}

func (e *kindedError) Error() string    { return e.message.String() }
func (e *kindedError) Kind() Kind       { return e.kind }
func (e *kindedError) Message() Message { return e.message }
func (e *kindedError) Unwrap() error    { return e.cause }

// Err returns the message as an error.
func (m Message) Err(kind Kind) error { return &kindedError{kind: kind, message: m} }

// Wrap returns the message as an error that wraps another, which becomes its argument "cause".
func (m Message) Wrap(kind Kind, cause error) error {
	return &kindedError{kind: kind, message: m.Part("cause", Of(cause)), cause: cause}
}

// WithKind gives an error a kind, and leaves its words as they are. It returns nil for nil.
func WithKind(kind Kind, err error) error {
	if err == nil {
		return nil
	}
	return &kindedError{kind: kind, message: Of(err), cause: err}
}

// KindOf returns the kind of the outermost error that has a Kind method.
// Where none has, nobody is blamed, and it is [Passing].
func KindOf(err error) Kind {
	var kinded interface{ Kind() Kind }
	if errors.As(err, &kinded) {
		return kinded.Kind()
	}
	return Passing
}

// Of returns what an error says: the result of its Message method, or else its text.
func Of(err error) Message {
	// Not errors.As: that would drop the words of a wrapper round the message.
	carrier, carries := err.(interface{ Message() Message }) //nolint:errorlint
	if carries {
		return carrier.Message()
	}
	return Verbatim(err.Error())
}
