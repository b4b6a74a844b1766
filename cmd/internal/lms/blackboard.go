package lms

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// blackboardName takes any word for "attempt", since that is translated.
var blackboardName = pattern(`^(?<id>.+?)_(?<word>\pL[\pL\pM ]*)_` +
	`(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$`)

// readBlackboard leaves the assignment's title in the id, for findUsernames.
func readBlackboard(name string) (label, bool) {
	parts := namedParts(blackboardName(), name)
	if parts == nil {
		return label{}, false
	}
	stamp := parts["day"] + " " + strings.ReplaceAll(parts["time"], "-", ":")
	clock, _ := time.Parse(time.DateTime, stamp) // the zero time says that it cannot be read
	return label{
		id:      parts["id"],
		word:    parts["word"],
		file:    parts["file"],
		stamp:   stamp,
		clock:   clock,
		receipt: parts["file"] == "",
	}, true
}

// areReallyBlackboard tells Blackboard's names from, say, hw3_ada_2026-03-01-20-50-44_maze.c.
func areReallyBlackboard(labels []label) bool {
	isEnglish := func(l label) bool { return l.word == "attempt" }
	isOdd := func(l label) bool { return l.word != labels[0].word || !strings.Contains(l.id, "_") }
	return slices.ContainsFunc(labels, isEnglish) || !slices.ContainsFunc(labels, isOdd)
}

// A signature is who a receipt of Blackboard's says that a student is.
type signature struct{ username, name string }

// findUsernames cuts the assignment's title off Blackboard's ids, though both may hold underscores.
// A receipt gives the username; without one, the title is what all the ids begin with.
func (s Sorter) findUsernames(files []labelledEntry) {
	var ids []string
	signatures := map[string]signature{}
	for _, f := range files {
		if f.stamp == "" { // Blackboard did not name it
			continue
		}
		ids = append(ids, f.id)
		signed, ok := f.signature()
		if ok {
			signatures[f.id] = signed
		}
	}
	title := s.likeliestTitle(ids)
	for id, signed := range signatures {
		given := strings.TrimSuffix(id, signed.username)
		if len(given) < len(title) {
			title = given
		}
	}
	for i, f := range files {
		if f.stamp == "" {
			continue
		}
		signed := signatures[f.id]
		files[i].id = cmp.Or(signed.username, strings.TrimPrefix(f.id, title))
		files[i].name = signed.name
	}
}

// likeliestTitle returns a beginning of all the ids that ends in an underscore:
// the one that leaves the most known usernames, and of those the longest.
func (s Sorter) likeliestTitle(ids []string) string {
	if len(ids) == 0 {
		return ""
	}
	shared := ids[0]
	for _, id := range ids {
		for !strings.HasPrefix(id, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	title := ""
	mostKnown := 0
	for end := range len(shared) {
		if shared[end] != '_' {
			continue
		}
		known := 0
		for _, id := range ids {
			if s.knows(id[end+1:]) {
				known++
			}
		}
		if known >= mostKnown {
			title = shared[:end+1]
			mostKnown = known
		}
	}
	return title
}

// receiptName is the first line of a receipt, in any language.
var receiptName = pattern(`(?m)^[^:：\n]+[:：][ \t]*(?<name>.*?)\s*\((?<username>[^()\s]+)\)\s*$`)

// signature reports false unless the file is a receipt that agrees with its own name.
func (f labelledEntry) signature() (signature, bool) {
	if !f.receipt {
		return signature{}, false
	}
	text := strings.ToValidUTF8(beginningOf(f.entry, 4<<10), "\ufffd")
	parts := namedParts(receiptName(), text)
	agrees := parts != nil && strings.HasSuffix(f.id, "_"+parts["username"])
	return signature{username: parts["username"], name: parts["name"]}, agrees
}
