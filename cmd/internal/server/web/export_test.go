package web

import (
	"maps"
	"slices"

	"example.com/mazejudge/judge/message"
)

// Routes returns each as "GET /me".
func Routes() []string {
	var lines []string
	for _, r := range routes {
		lines = append(lines, r.method+" "+r.path)
	}
	return lines
}

// Pages returns each as "GET /{course}".
func Pages() []string {
	var lines []string
	for _, p := range slices.Concat(ownPages, coursePages) {
		lines = append(lines, p.method+" "+p.path)
	}
	return lines
}

// FieldsAtFault returns the messages whose field the pages know.
func FieldsAtFault() []message.ID { return slices.Collect(maps.Keys(fieldAtFault)) }
