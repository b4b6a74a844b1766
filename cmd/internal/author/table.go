package author

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	auditHeading = message.Define("audit.heading", "{problem} · {count:case/cases}")
	noFaults     = message.Define("audit.no-faults", "No faults.")
	faultLine    = message.Define("audit.fault", "{code}: {fault}")
	faultCount   = message.Define("audit.fault-count", "{count:fault/faults}.")

	mistakeTitle = message.Define("audit.mistake", "Mistake")
	publicTitle  = message.Define("audit.public", "public")
	hiddenTitle  = message.Define("audit.hidden", "hidden")
	catchesAll   = message.Define("audit.catches-all", "yes")
	cannotCatch  = message.Define("audit.cannot-catch", "n/a")
	notCaught    = message.Define("audit.not-caught", "NOT CAUGHT")
	tableLegend  = message.Define("audit.legend",
		"yes: the group catches every variant; 5/48: some; -: none; n/a: no maze could")
)

// Text returns the table of mistakes against groups, then the faults.
func (a *Audit) Text(l locale.Locale, label message.Message) string {
	heading := report.Line(l.Say(auditHeading.Part("problem", label).Int("count", a.Cases)))
	return heading + "\n\n" + a.table(l) + a.examplesText(l) + "\n" + a.faultsText(l)
}

func (a *Audit) faultsText(l locale.Locale) string {
	if len(a.Faults) == 0 {
		return l.Say(noFaults) + "\n"
	}
	var text strings.Builder
	for _, fault := range a.Faults {
		line := faultLine.Text("code", string(fault.Code)).Part("fault", message.Message(fault.Message))
		fmt.Fprintln(&text, report.Line(l.WithSystemWords(l.Say(line))))
	}
	fmt.Fprintf(&text, "\n%s\n", l.Say(faultCount.Int("count", len(a.Faults))))
	return text.String()
}

func (a *Audit) table(l locale.Locale) string {
	lines := []string{
		a.row("", sideTitle(l, a.groups), ""),
		a.row(l.Say(mistakeTitle), func(group *judge.Group) string { return group.Name }, ""),
	}
	for _, s := range a.Strength {
		remark := ""
		if s.Missed > 0 {
			remark = l.Say(notCaught)
		}
		mark := func(group *judge.Group) string { return s.mark(l, group) }
		lines = append(lines, a.row(s.Mistake, mark, remark))
	}
	lines = append(lines, "", "  "+l.Say(tableLegend))
	return strings.Join(lines, "\n") + "\n"
}

// row lays out one line of the table, with an entry for each group.
func (a *Audit) row(name string, entry func(*judge.Group) string, remark string) string {
	const nameWidth, leastWidth, gap = 18, 6, 2
	line := "  " + report.PadRight(name, nameWidth)
	for _, hidden := range []bool{false, true} {
		for i, group := range side(a.groups, hidden) {
			if i == 0 {
				line += "| "
			}
			width := max(report.Width(group.Name), leastWidth) + gap
			line += report.PadRight(entry(group), width)
		}
	}
	return strings.TrimRight(line+remark, " ")
}

// side returns the hidden groups, or the public ones. The table has them apart.
func side(groups []*judge.Group, hidden bool) []*judge.Group {
	return slices.DeleteFunc(slices.Clone(groups), func(group *judge.Group) bool { return group.Hidden != hidden })
}

// sideTitle returns the entries of the top line, where the first group of each side has the side's title.
func sideTitle(l locale.Locale, groups []*judge.Group) func(*judge.Group) string {
	return func(group *judge.Group) string {
		switch {
		case group != side(groups, group.Hidden)[0]:
			return ""
		case group.Hidden:
			return l.Say(hiddenTitle)
		}
		return l.Say(publicTitle)
	}
}

func (s Strength) mark(l locale.Locale, group *judge.Group) string {
	caught := s.Caught[group.Name]
	switch {
	case s.Variants == 0:
		return l.Say(cannotCatch)
	case caught == 0:
		return "-"
	case caught >= s.Variants:
		return l.Say(catchesAll)
	}
	return fmt.Sprintf("%d/%d", caught, s.Variants)
}
