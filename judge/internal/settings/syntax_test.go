package settings

import (
	"testing"

	"example.com/mazejudge/judge/message"
)

// A new release of the parser may reword a sentence, which would then stay English in every language.
func TestEachSyntaxFaultIsOneThatTheParserGives(t *testing.T) {
	bodies := map[message.ID]string{
		"toml.unquoted-string":        "a = 1s",
		"toml.open-basic-string":      `a = "b`,
		"toml.open-literal-string":    "a = 'b",
		"toml.line-in-basic-string":   "a = \"b\n",
		"toml.line-in-literal-string": "a = 'b\n",
		"toml.bad-escape":             `a = "\q"`,
		"toml.no-equals":              "a: 1",
		"toml.bad-key":                "// a",
		"toml.no-value":               "a =",
		"toml.bad-value":              "a = word",
		"toml.not-a-keyword":          "a = far",
		"toml.no-newline":             "a = 1 2",
		"toml.leading-zero":           "a = 01",
		"toml.open-array":             "a = [1,",
		"toml.no-comma-in-array":      "a = [1 2]",
		"toml.open-inline-table":      "a = { b = 1,",
		"toml.no-comma-in-table":      "a = { b = 1 c = 2 }",
		"toml.open-table-name":        "[a\n",
		"toml.open-tables-name":       "[[a]\n",
		"toml.key-twice":              "a = 1\na = 2",
		"toml.table-twice":            "[a]\n[a]",
	}
	for _, fault := range syntaxFaults {
		_, err := Decode("a.toml", []byte(header+bodies[fault.ID()]), 1, &document{})
		wording := message.Wording{atLine.ID(): "{cause}", atKey.ID(): "{cause}", fault.ID(): "known"}
		if err == nil || message.Of(err).In(wording) != "known" {
			t.Errorf("%s: got %v", fault.ID(), err)
		}
	}
}

func TestAnotherSyntaxFaultKeepsItsWords(t *testing.T) {
	const sentence = "table a already exists as an array of tables"
	got := syntaxFault(sentence)
	if got.ID() != message.Verbatim("").ID() || got.String() != sentence {
		t.Errorf("got %s: %s", got.ID(), got)
	}
}
