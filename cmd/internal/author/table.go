package author

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// Text returns the table of mistakes against groups, then the faults.
func (a *Audit) Text(label string) string {
	heading := fmt.Sprintf("%s · %s\n\n", report.Line(label), report.Count(a.Cases, "case"))
	return heading + a.table() + a.examplesText() + "\n" + a.faultsText()
}

func (a *Audit) faultsText() string {
	if len(a.Faults) == 0 {
		return "No faults.\n"
	}
	var text strings.Builder
	for _, fault := range a.Faults {
		fmt.Fprintf(&text, "%s: %s\n", fault.Code, report.Line(fault.Message.String()))
	}
	fmt.Fprintf(&text, "\n%s.\n", report.Count(len(a.Faults), "fault"))
	return text.String()
}

func (a *Audit) table() string {
	lines := []string{
		a.row("", sideTitle(a.groups), ""),
		a.row("Mistake", func(group *judge.Group) string { return group.Name }, ""),
	}
	for _, s := range a.Strength {
		remark := ""
		if s.Missed > 0 {
			remark = "NOT CAUGHT"
		}
		lines = append(lines, a.row(s.Mistake, s.mark, remark))
	}
	lines = append(lines, "", "  yes: the group catches every variant; 5/48: some; -: none; n/a: no maze could")
	return strings.Join(lines, "\n") + "\n"
}

// row lays out one line of the table, with an entry for each group.
func (a *Audit) row(name string, entry func(*judge.Group) string, remark string) string {
	const nameWidth, leastWidth, gap = 18, 6, 2
	line := fmt.Sprintf("  %-*s", nameWidth, name)
	for _, hidden := range []bool{false, true} {
		for i, group := range side(a.groups, hidden) {
			if i == 0 {
				line += "| "
			}
			text := entry(group)
			width := max(report.Width(group.Name), leastWidth) + gap
			line += text + strings.Repeat(" ", width-report.Width(text))
		}
	}
	return strings.TrimRight(line+remark, " ")
}

// side returns the hidden groups, or the public ones. The table has them apart.
func side(groups []*judge.Group, hidden bool) []*judge.Group {
	return slices.DeleteFunc(slices.Clone(groups), func(group *judge.Group) bool { return group.Hidden != hidden })
}

// sideTitle returns the entries of the top line, where the first group of each side has the side's title.
func sideTitle(groups []*judge.Group) func(*judge.Group) string {
	return func(group *judge.Group) string {
		switch {
		case group != side(groups, group.Hidden)[0]:
			return ""
		case group.Hidden:
			return "hidden"
		}
		return "public"
	}
}

func (s Strength) mark(group *judge.Group) string {
	caught := s.Caught[group.Name]
	switch {
	case s.Variants == 0:
		return "n/a"
	case caught == 0:
		return "-"
	case caught >= s.Variants:
		return "yes"
	}
	return fmt.Sprintf("%d/%d", caught, s.Variants)
}
