package office

import (
	"cmp"
	"maps"
	"strings"
	"sync"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

// withFlags are the messages that name a flag of the command line, for which the API has a key or a parameter.
var withFlags = []message.ID{"sheet.not-utf8", "upload.which-column", "decision.no-reason", "decision.add-after-score"}

var flagsAsKeys = strings.NewReplacer(
	"--encoding ", "?encoding=", "--grade-column", "?grade_column=TITLE",
	"--reason", `"reason"`, "--score", `"score"`, "--clear", `"clear"`,
)

var wordings = sync.OnceValue(func() map[locale.Locale]message.Wording {
	english := message.English()
	all := map[locale.Locale]message.Wording{}
	for _, l := range locale.All() {
		all[l] = maps.Clone(l.ForOneSource())
		for _, id := range withFlags {
			all[l][id] = flagsAsKeys.Replace(cmp.Or(all[l][id], english[id]))
		}
	}
	return all
})

// Say words a message for the server's users.
func Say(l locale.Locale, m message.Message) string {
	return m.In(wordings()[cmp.Or(l, locale.English)])
}

func (v *Visit) say(m message.Message) string {
	if v.Say != nil {
		return v.Say(m)
	}
	return Say(v.Locale, m)
}

func (v *Visit) sayAll(all []message.Message) []string {
	var said []string
	for _, m := range all {
		if !m.IsZero() {
			said = append(said, v.say(m))
		}
	}
	return said
}

func inWords(d time.Duration) message.Message { return gradebook.Span(d).InWords() }

// onClock shows a time in a zone. Without one, it is that in which the teacher gave it.
func onClock(t time.Time, zone *time.Location) string {
	if zone == nil {
		return t.Format("2006-01-02 15:04:05 -07:00")
	}
	return OnPage(t, zone)
}

// OnPage shows a time as "2026-03-01 23:59 UTC+8", with its seconds if it has any.
func OnPage(t time.Time, zone *time.Location) string {
	t = t.In(zone)
	offset := strings.TrimSuffix(t.Format("-07:00"), ":00")
	offset = offset[:1] + strings.TrimPrefix(offset[1:], "0")
	return strings.TrimSuffix(t.Format(time.DateTime), ":00") + " UTC" + strings.TrimSuffix(offset, "+0")
}
