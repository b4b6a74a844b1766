package settings

import (
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/judge/message"
)

type languageTable struct {
	Interpreted bool     `toml:"interpreted"`
	Factor      float64  `toml:"time_factor"`
	Flags       []string `toml:"flags"`
}

type groupTable struct {
	Name   string
	Points int
}

type document struct {
	Version  int                       `toml:"format_version"`
	Language map[string]*languageTable `toml:"language"`
	Group    []groupTable              `toml:"group"`
}

const header = "format_version = 1\n"

func decoded(t *testing.T, body string) *File {
	t.Helper()
	file, err := Decode("a.toml", []byte(header+body), 1, &document{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func wantRefusal(t *testing.T, err error, beginning string) {
	t.Helper()
	if message.KindOf(err) != message.BadInput || !strings.HasPrefix(err.Error(), beginning) {
		t.Errorf("got %v, want bad input that begins %q", err, beginning)
	}
}

func TestHasSeesAKeyHoweverItIsWritten(t *testing.T) {
	const key = "language.c.interpreted"
	for _, c := range []struct {
		body, key string
		want      bool
	}{
		{"[language.c]\ninterpreted = false", key, true},
		{"language.c.interpreted = false", key, true},
		{"language = { c = { interpreted = false } }", key, true},
		{"[language]\n'c'.\"interpreted\" = false", key, true},
		{"[language.go]\n[LANGUAGE.c]\nInterpreted = false", key, true},
		{"[language.C]\ninterpreted = false", key, false},
		{"[language.c]\n# interpreted = false\nflags = []", key, false},
		{"[language.c]\nflags = []", "language.c.flags", true},
		{"[language.'c.old']\ntime_factor = 0", "language.c.old.time_factor", true},
		{"[[group]]\n[[group]]\nPoints = 0", "group[1].points", true},
		{"[[group]]\n[[group]]\nPoints = 0", "group[0].points", false},
	} {
		if decoded(t, c.body).Has(c.key) != c.want {
			t.Errorf("%q has %s: want %v", c.body, c.key, c.want)
		}
	}
}

func TestRefuseFindsTheLine(t *testing.T) {
	file := decoded(t, "[[group]]\nname = 'a'\n\n[[group]]\nPoints = 1\n")
	for key, want := range map[string]string{
		"group[0].name":   "a.toml:3: group.name: no",
		"group[1].points": "a.toml:6: group.points: no",
		"group[1].name":   "a.toml:5: group.name: no",
		"language.c":      "a.toml:1: language.c: no",
	} {
		wantRefusal(t, file.Refuse(key, message.Verbatim("no")), want)
	}
}

func TestDecodeSaysWhatIsWrongAndWhere(t *testing.T) {
	const inC = header + "[language.c]\n"
	for _, c := range []struct{ text, want string }{
		{"", "a.toml:1: format_version: the file must begin with format_version = 1"},
		{"new = 1\nformat_version = 2", "a.toml:2: format_version: version 2 needs a newer mazejudge"},
		{header + "# \xff", "a.toml is not Unicode text"},
		{strings.Repeat("#", MaxSize+1), "a.toml is larger than the limit"},
		{inC + "flag = []", "a.toml:3: language.c.flag: unknown key"},
		{inC + "flags = 'a'", "a.toml:3: language.c.flags: must be a list"},
		{inC + "interpreted = 1", "a.toml:3: language.c.interpreted: must be true or false"},
		{inC + "time_factor = '1'", "a.toml:3: language.c.time_factor: must be a number"},
		{header + "[[group]]\npoints = '1'", "a.toml:3: group.points: must be a whole number"},
		{header + "[[group]]\nname = 1", "a.toml:3: group.name: must be text"},
		{header + "group = 1", "a.toml:2: group: must be a table in double brackets"},
		{header + "language = 1", "a.toml:2: language: must be a table in single brackets"},
		{header + "a = “b”", "a.toml:2: '“' (U+201C) is outside quotes"},
		{"format_version = 1\ra = 1", "a.toml:1: the line ends in a bare carriage return"},
	} {
		_, err := Decode("a.toml", []byte(c.text), 1, &document{})
		wantRefusal(t, err, c.want)
	}
}

func TestTimesAndSizesNeedTheirUnits(t *testing.T) {
	file := decoded(t, "")
	duration, err := file.Duration("time", "500 ms")
	if err != nil || duration != 500*time.Millisecond {
		t.Errorf("got %v, error %v", duration, err)
	}
	size, err := file.Size("memory", "2MiB", 1<<20)
	if err != nil || size != 2<<20 {
		t.Errorf("got %v, error %v", size, err)
	}
	for _, text := range []string{"1", "0s", "601s", "65GiB"} {
		_, err = file.Duration("time", text)
		wantRefusal(t, err, "a.toml:1: time: must be a time")
		_, err = file.Size("memory", text, 1<<20)
		wantRefusal(t, err, "a.toml:1: memory: must be a size")
	}
}
