// Package api holds what the server and the command line say to each other. It knows no database and no socket.
//
// Scripts read these names, so none is ever changed or removed. docs/api.md describes them.
package api

// Prefix begins the path of every route.
const Prefix = "/api/v1"

// The biggest bodies that the server takes, in bytes.
const (
	MaxJSONBytes       = 64 << 10
	MaxSheetBytes      = 8 << 20
	MaxSubmissionBytes = 8 << 20
	MaxProblemBytes    = 64 << 20
)

// The parts of a submission's form.
const (
	FilePart     = "file"
	MainPart     = "main"
	LanguagePart = "lang"
	EncodingPart = "encoding"
	StudentPart  = "student"
)

// KeyHeader lets a submission be sent again without counting twice.
const KeyHeader = "Idempotency-Key"

// The parameters of a query.
const (
	// LocaleParameter names the language of a reply's sentences. Without it they are English.
	LocaleParameter = "locale"
	// WaitParameter takes a [Goal].
	WaitParameter = "wait"
)

// A Goal is what a request for a submission waits for. The reply comes within half a minute, even if it is not reached.
type Goal string

// The goals. An error reaches both.
const (
	UntilScored Goal = "score"
	UntilDone   Goal = "done"
)
