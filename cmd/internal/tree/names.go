package tree

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/mazejudge/judge/message"
)

// Limits on an entry's name, so that nobody who takes a path apart has to fear its length.
const (
	maxNameBytes = 1024
	maxDepth     = 64
)

// named makes the entry for a name as a zip or the system gives it.
func (r Reader) named(raw string) Entry {
	name, garbled := r.decode(raw) // before it is split, since a backslash can be half of a character
	name = strings.ReplaceAll(norm.NFC.String(name), `\`, "/")
	cleaned, outside := clean(name)
	entry := Entry{Path: cleaned, Raw: raw, Folder: strings.HasSuffix(name, "/"), Garbled: garbled}
	switch {
	case isPastLimits(cleaned):
		entry.Path = shortened(cleaned)
		entry.Fault = nameTooLong(entry.Path)
	case outside:
		entry.Fault = leadsOutside.Text("name", cleaned).Err(message.BadSubmission)
	}
	return entry
}

func (r Reader) decode(raw string) (name string, garbled bool) {
	switch {
	case utf8.ValidString(raw):
		return raw, false
	case r.Names == nil:
		return escape(raw), true
	}
	name, _ = r.Names.NewDecoder().String(raw) // decoders replace what they cannot read
	return name, false
}

// escape keeps different names different.
func escape(raw string) string {
	var escaped []byte
	afterLead := false // this byte may be the second of a character
	for _, b := range []byte(raw) {
		isASCII := b < utf8.RuneSelf
		passesForSeparator := afterLead && (b == '\\' || b == '_')
		if isASCII && !passesForSeparator {
			escaped = append(escaped, b)
		} else {
			escaped = fmt.Appendf(escaped, "%%%02X", b)
		}
		afterLead = !afterLead && !isASCII
	}
	return string(escaped)
}

// clean leaves out "..", and does not follow it, so that no entry can pass for another student's.
func clean(name string) (cleaned string, outside bool) {
	outside = strings.HasPrefix(name, "/") && len(name) > 1
	kept := make([]byte, 0, len(name)+1)
	for part := range strings.SplitSeq(name, "/") {
		switch part {
		case "", ".":
		case "..":
			outside = true
		default:
			kept = append(kept, part...)
			kept = append(kept, '/')
		}
	}
	return strings.TrimSuffix(string(kept), "/"), outside
}

func isPastLimits(name string) bool {
	return len(name) > maxNameBytes || strings.Count(name, "/") > maxDepth
}

func nameTooLong(name string) error {
	return longName.Text("name", name).Int("bytes", maxNameBytes).Int("depth", maxDepth).Err(message.BadSubmission)
}

// shortened keeps the beginning of a name, which says whose it is, and the ending, which says what it is.
func shortened(name string) string {
	const keptBytes, keptDepth, longestEnding = 512, 16, 16
	head := strings.ToValidUTF8(name[:min(len(name), keptBytes)], "")
	parts := strings.SplitAfterN(head, "/", keptDepth+1)
	head = strings.Join(parts[:min(len(parts), keptDepth)], "")
	ending := path.Ext(name)
	if len(ending) > longestEnding {
		ending = ""
	}
	return head + "…" + ending
}
