package settings

import (
	"strings"

	"example.com/mazejudge/judge/message"
)

// syntaxFaults are the parser's commonest sentences, word for word, so that they can be put into another language.
var syntaxFaults = []message.Message{
	message.Define("toml.unquoted-string", "strings must be quoted"),
	message.Define("toml.open-basic-string", "unterminated basic string"),
	message.Define("toml.open-literal-string", "unterminated literal string"),
	message.Define("toml.line-in-basic-string", "basic strings cannot have new lines"),
	message.Define("toml.line-in-literal-string", "literal strings cannot have new lines"),
	message.Define("toml.bad-escape", "invalid escape character {what}"),
	message.Define("toml.no-equals", "expected '=' after key"),
	message.Define("toml.bad-key", "invalid character at start of key: {what}"),
	message.Define("toml.no-value", "expected value, not end of input"),
	message.Define("toml.bad-value", "unexpected character {what} at start of value"),
	message.Define("toml.not-a-keyword", "expected keyword {what}"),
	message.Define("toml.no-newline", "expected newline but got {what}"),
	message.Define("toml.leading-zero", "integers cannot have leading zeroes"),
	message.Define("toml.open-array", "array is incomplete"),
	message.Define("toml.no-comma-in-array", "expected ',' or ']' after array value"),
	message.Define("toml.open-inline-table", "inline table is incomplete"),
	message.Define("toml.no-comma-in-table", "expected ',' or '}' after inline table key-value"),
	message.Define("toml.open-table-name", "expected ']' to close table name"),
	message.Define("toml.open-tables-name", "expected ']]' to close array table name"),
	message.Define("toml.key-twice", "key {what} is already defined"),
	message.Define("toml.table-twice", "table {what} already exists"),
}

// syntaxFault returns a message whose English is the parser's sentence.
func syntaxFault(sentence string) message.Message {
	for _, fault := range syntaxFaults {
		before, after, hasArgument := strings.Cut(fault.String(), "{what}")
		if hasArgument {
			fault = fault.Text("what", strings.TrimSuffix(strings.TrimPrefix(sentence, before), after))
		}
		if fault.String() == sentence {
			return fault
		}
	}
	return message.Verbatim(sentence)
}
