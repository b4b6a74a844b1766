package office

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	badSlug = message.Define("server.bad-slug", "{name:quoted} cannot be part of an address; "+
		"use up to 64 letters from a to z, digits, hyphens, underscores and dots, and begin with a letter or a digit")
	slugIsOurs = message.Define("server.slug-is-ours", "the server itself uses the address /{name}; choose another name")
	badText    = message.Define("server.bad-text", "{key} must be one line of at most {most} characters")
	textIsLong = message.Define("server.text-is-long", "{key} is over the limit of {most} characters")
)

var slugPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

// ownPaths can be no course's name. Any other path of the server's must begin with a sign that no slug begins with.
var ownPaths = []string{"api", "lti", "healthz", "metrics", "favicon.ico", "robots.txt"}

func checkSlug(slug string) error {
	if !slugPattern.MatchString(slug) {
		return Refuse(api.BadRequest, badSlug.Text("name", slug))
	}
	return nil
}

func checkCourseSlug(slug string) error {
	if slices.Contains(ownPaths, strings.ToLower(slug)) {
		return Refuse(api.BadRequest, slugIsOurs.Text("name", slug))
	}
	return checkSlug(slug)
}

// The most characters of an id, a name or a title, and of a reason or a comment.
const (
	longestLine = 200
	longestText = 10_000
)

// isLine is also what PostgreSQL can hold as text, and index.
func isLine(text string) bool {
	isShort := utf8.RuneCountInString(text) <= longestLine
	return isShort && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func checkLine(key, text string) error {
	if !isLine(text) {
		return Refuse(api.BadRequest, badText.Text("key", key).Int("most", longestLine))
	}
	return nil
}

func checkText(key, text string) error {
	if utf8.RuneCountInString(text) > longestText {
		return Refuse(api.BadRequest, textIsLong.Text("key", key).Int("most", longestText))
	}
	return nil
}

var noID = message.Define("server.no-id", "the id is empty")

func checkID(id string) error {
	if id == "" {
		return Refuse(api.BadRequest, noID)
	}
	return checkLine("id", id)
}

// CanBeCourse reports whether any course could have a name.
func CanBeCourse(slug string) bool { return checkCourseSlug(slug) == nil }

// asLine makes one of a platform's text, which nobody here could be asked to correct.
func asLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return fmt.Sprintf("%.*s", longestLine, strings.Join(strings.FieldsFunc(text, isGap), " "))
}

// isPlatformsID holds an id to the length that LTI allows, and to what the databases can index.
func isPlatformsID(id string) bool {
	return id != "" && len(id) <= 255 && utf8.ValidString(id) && !strings.ContainsFunc(id, unicode.IsControl)
}

// freeName returns the one that is wanted, or else that with the first number after it which makes it free.
func freeName[T any](wanted string, find func(string) (T, error)) (string, error) {
	name := wanted
	for number := 2; ; number++ {
		_, err := find(name)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return name, nil
		case err != nil:
			return "", err
		}
		name = fmt.Sprint(wanted, "-", number)
	}
}
