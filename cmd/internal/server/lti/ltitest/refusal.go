package ltitest

import (
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"strings"

	exactjson "github.com/go-jose/go-jose/v4/json"
)

// refusal is an error with the status that it is answered by.
type refusal struct {
	status int
	reason string
	breach bool // of a specification
}

func (r *refusal) Error() string { return r.reason }

// refuse turns down a request that a correct tool might make.
func refuse(status int, reason string) error {
	return &refusal{status: status, reason: reason}
}

// breach turns down a request that no correct tool makes.
func breach(status int, format string, args ...any) error {
	return &refusal{status: status, reason: fmt.Sprintf(format, args...), breach: true}
}

// note keeps the error as a complaint if it is one, and gives the status to answer with.
func (p *Platform) note(where string, err error) int {
	r, isRefusal := errors.AsType[*refusal](err)
	if !isRefusal {
		return http.StatusInternalServerError
	}
	if r.breach {
		p.locked(func() { p.complaints = append(p.complaints, where+": "+r.reason) })
	}
	return r.status
}

// checklist gathers all that is wrong with a message, so that one run shows it all.
type checklist []string

func (c *checklist) require(holds bool, otherwise string) {
	if !holds {
		*c = append(*c, otherwise)
	}
}

func (c *checklist) equal(name, got, want string) {
	c.require(got == want, fmt.Sprintf("%s is %q, not %q", name, got, want))
}

func (c *checklist) verdict(status int) error {
	if len(*c) == 0 {
		return nil
	}
	return breach(status, "%s", strings.Join(*c, "; "))
}

// decode reads JSON whose names must match in case too, which encoding/json does not ask.
func decode[T any](data []byte) (T, error) {
	var value T
	if err := exactjson.Unmarshal(data, &value); err != nil {
		return value, breach(http.StatusBadRequest, "unreadable JSON: %v", err)
	}
	return value, nil
}

func reply[T any](w http.ResponseWriter, contentType string, value T) error {
	w.Header().Set("Content-Type", contentType)
	return json.NewEncoder(w).Encode(value)
}

func mediaType(r *http.Request) string {
	name, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return name
}

func bearer(r *http.Request) string {
	token, found := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !found {
		return ""
	}
	return token
}

// byKind chooses between what Moodle does and what Canvas does.
func byKind[T any](p *Platform, moodle, canvas T) T {
	if p.kind == Moodle {
		return moodle
	}
	return canvas
}
