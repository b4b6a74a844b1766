package view

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template/parse"
	"unicode"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

// commandsIn returns those below a node of a template.
func commandsIn(node parse.Node) (commands []*parse.CommandNode) {
	var below []parse.Node
	switch n := node.(type) {
	case *parse.ListNode:
		below = cmp.Or(n, &parse.ListNode{}).Nodes
	case *parse.ActionNode:
		below = []parse.Node{n.Pipe}
	case *parse.TemplateNode:
		below = []parse.Node{n.Pipe}
	case *parse.IfNode:
		below = []parse.Node{n.Pipe, n.List, n.ElseList}
	case *parse.WithNode:
		below = []parse.Node{n.Pipe, n.List, n.ElseList}
	case *parse.RangeNode:
		below = []parse.Node{n.Pipe, n.List, n.ElseList}
	case *parse.PipeNode:
		for _, command := range cmp.Or(n, &parse.PipeNode{}).Cmds {
			commands = append(commands, command)
			below = append(below, command.Args...)
		}
	}
	for _, child := range below {
		commands = append(commands, commandsIn(child)...)
	}
	return commands
}

// This reads the templates, since no test takes every branch of them.
func TestThePagesAskForJustTheirPhrasesWithTheirArguments(t *testing.T) {
	all := slices.Clone(phrases)
	for id := range message.English() {
		if !strings.HasPrefix(string(id), "site.") {
			all = append(all, stored(t, id))
		}
	}
	isAsked := map[message.ID]bool{}
	for _, page := range templatesIn()[locale.English].Templates() {
		if page.Tree == nil {
			continue
		}
		for _, command := range commandsIn(page.Tree.Root) {
			words := command.Args
			if words[0].String() == "t" {
				isAsked[checkPhrase(t, all, words[1:])] = true
			}
		}
	}
	for _, known := range phrases {
		if !isAsked[known.ID()] {
			t.Errorf("no page asks for %s", known.ID())
		}
	}
}

func stored(t *testing.T, id message.ID) (m message.Message) {
	if err := json.Unmarshal(fmt.Appendf(nil, `{"id": %q}`, id), &m); err != nil {
		t.Fatal(err)
	}
	return m
}

func textOf(word parse.Node) string { return strings.Trim(word.String(), `"`) }

func checkPhrase(t *testing.T, all locale.Phrasebook, words []parse.Node) message.ID {
	var arguments []string
	for _, word := range words[1:] {
		arguments = append(arguments, textOf(word))
	}
	id := message.ID(textOf(words[0]))
	if _, err := all.Find(id, arguments...); err != nil {
		t.Error(err)
	}
	return id
}

func TestThePagesHaveNoWordsOfTheirOwn(t *testing.T) {
	actionOrTag := regexp.MustCompile(`(?s)\{\{define "about".*?\n|\{\{.*?\}\}`)
	tag := regexp.MustCompile(`<[^>]*>`)
	names, _ := fs.Glob(templates, "templates/*/*")
	for _, name := range names {
		source, _ := templates.ReadFile(name)
		text := tag.ReplaceAllString(actionOrTag.ReplaceAllString(string(source), " "), " ")
		left := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
		if len(left) > 0 {
			t.Errorf("%s has %v", name, left)
		}
	}
}

func TestARewordingIsOfAMessageAndNeedsNoOtherArguments(t *testing.T) {
	english := message.English()
	for id, replacement := range onPages {
		if english[id] == "" {
			t.Errorf("%s is no message", id)
		}
		for _, argument := range regexp.MustCompile(`\{[a-z_]+`).FindAllString(english[replacement.ID()], -1) {
			if !strings.Contains(english[id], argument) {
				t.Errorf("%s has no %s}", id, argument)
			}
		}
	}
}
