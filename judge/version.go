package judge

import (
	"fmt"
	"slices"

	"example.com/mazejudge/reference"
)

// FormatVersion returns the least format_version with which the problem can be written.
func (p *Problem) FormatVersion() int {
	// The first release refuses hints, and would build without the drivers.
	if p.laterSetting() != "" || p.Hints != HintLine || len(p.Drivers)+len(p.Starters) > 0 {
		return 2
	}
	return 1
}

type setting struct {
	key    string
	isUsed bool
}

// laterSetting returns the key of the first setting that format 1 does not have, or "".
func (p *Problem) laterSetting() string {
	all := append(laterSettingsOf(p.Format), setting{"build.windows_habits", p.StandardOnly})
	for i, group := range p.Groups {
		prefix := fmt.Sprintf("group[%d].", i)
		all = append(all, setting{prefix + "scoring", group.Scoring == ScoreEach})
		all = append(all, setting{prefix + "shortest", group.AnyPath})
	}
	at := slices.IndexFunc(all, func(s setting) bool { return s.isUsed })
	if at < 0 {
		return ""
	}
	return all[at].key
}

// laterSettingsOf leaves out those that go only with one that it has, such as last_line.
func laterSettingsOf(f *reference.Format) []setting {
	in, out := &f.Input, &f.Output
	return []setting{
		{"limits.min_rows", f.MinRows != 0},
		{"limits.min_cols", f.MinCols != 0},
		{"input.mazes", in.Several()},
		{"input.size", in.Size == reference.SizeColsRows || in.Size == reference.SizeAbsent},
		{"input.ends_on_one_line", in.EndsOnOneLine},
		{"input.border", in.Border},
		{"input.free", in.Free == " "},
		{"input.file", in.File != ""},
		{"input.argument", in.Argument},
		{"output.length_in", out.LengthIn == reference.InCells},
		{"output.length_in_text", out.LengthInText},
		{"output.label", out.Label != ""},
		{"output.parts", out.Has(reference.PartMaze)},
		{"output.no_path", slices.Contains(out.NoPath, "0")},
		{"output.file", out.File != ""},
		{"output.shortest", out.AnyPath},
	}
}
