package toolchain

import (
	"context"
	"errors"
	"slices"

	"example.com/mazejudge/judge/message"
)

// This file keeps a broken compiler that comes first on PATH from hiding one that works.

// A brokenError says that a tool failed on its language's sample.
type brokenError struct {
	says message.Message
	tool *Tool
}

func (e *brokenError) Error() string            { return e.says.String() }
func (e *brokenError) Kind() message.Kind       { return message.MachineLacks }
func (e *brokenError) Message() message.Message { return e.says }

var passedOver = message.Define("tool.passed-over", "{broken} does not work, so {path} is used in its place")

// Warning says that the tool stands in for one that comes before it on PATH, or nothing.
func (t *Tool) Warning() message.Message {
	if t.inPlaceOf == "" {
		return message.Message{}
	}
	return passedOver.Text("broken", t.inPlaceOf).Text("path", t.Path)
}

// Replace reports whether an error came from a broken tool, and a later one that works has now taken its place.
// A tool that has passed a proof in this process stays, so that a moment's fault does not change a class's compiler.
func (b *Builder) Replace(ctx context.Context, err error) bool {
	failure, isBroken := errors.AsType[*brokenError](err)
	if !isBroken || message.KindOf(err) != message.MachineLacks {
		return false
	}
	l := failure.tool.language
	s := b.tools.sightingOf(l)
	s.replacing.Lock()
	defer s.replacing.Unlock()
	current, lookup := b.Tool(l)
	switch {
	case lookup != nil:
		return false
	case current.Path != failure.tool.Path: // another run was first
		return true
	case s.hasWorked.Load():
		return false
	}
	tried := []string{current.Path}
	for _, candidate := range candidatesFor(l) {
		tool, unfit := locate(l, []string{candidate})
		if unfit != nil || slices.Contains(tried, tool.Path) {
			continue
		}
		tried = append(tried, tool.Path)
		if b.prove(ctx, tool) == nil {
			s.prefer(candidate, current.foundAt)
			return true
		}
	}
	return false
}
