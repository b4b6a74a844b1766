package reference

import "testing"

func TestEachFormatWritesItsMazeAndItsAnswer(t *testing.T) {
	g := NewGrid(2, 2)
	g.Exit = g.lastCell()
	g.SetWall(Cell{Row: 1}, true)
	for _, test := range []struct {
		format       *Format
		text, answer string
	}{
		{marked, "2 2\n3 1\n0 4\n", "0 0\n0 1\n1 1\n"},
		{corners, "2 2\n0 0\n-1 0\n", "0 0\n0 1\n1 1\n"},
		{packed, "2 2\n1 1\n2 2\n..\n#.\n", "0 0\n0 1\n1 1\n"},
		{listed, "2 2\n0 0\n1 0\n1 1\n2 2\n", "2\n(1,2)->(2,2)\nRD\n"},
	} {
		text := test.format.Text(g)
		answer := test.format.Answer(g.ShortestPath())
		if string(text) != test.text || string(answer) != test.answer {
			t.Errorf("got %q and %q, want %q and %q", text, answer, test.text, test.answer)
		}
	}
	if got := listed.Answer(nil); string(got) != "none\n" {
		t.Errorf("no path is written as %q", got)
	}
}
