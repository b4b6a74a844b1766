package drawing

import "example.com/mazejudge/judge/message"

var (
	yoursTitle    = message.Define("drawing.yours", "yours")
	shortestTitle = message.Define("drawing.shortest", "a shortest")
	noPathTitle   = message.Define("drawing.no-path", "no path")
	numberedTitle = message.Define("drawing.numbered", "maze {number}: {title}")

	yoursCaption    = message.Define("drawing.yours-caption", "Your path")
	marksCaption    = message.Define("drawing.marks-caption", "Your marks")
	shortestCaption = message.Define("drawing.shortest-caption", "A shortest path")
	noPathCaption   = message.Define("drawing.no-path-caption", "There is no path")
	numberedCaption = message.Define("drawing.numbered-caption", "Maze {number}. {caption}")
)

// A panel is one drawing of the maze, with one path on it.
type panel struct {
	title   message.Message // in text
	caption message.Message // on a page
	class   string          // of its path on a page
	path    []cell
	marks   []cell
	fault   *cell
}

func (s *Scene) panels() (panels []panel) {
	if s.Yours != nil {
		panels = append(panels, s.numbered(s.yourPanel()))
	}
	best := panel{title: shortestTitle, caption: shortestCaption, class: "best", path: s.Shortest}
	if s.Shortest == nil {
		best = panel{title: noPathTitle, caption: noPathCaption, class: "best"}
	}
	return append(panels, s.numbered(best))
}

func (s *Scene) yourPanel() panel {
	yours := panel{title: yoursTitle, caption: yoursCaption, class: "yours", path: s.Yours, marks: s.Marks, fault: s.Fault}
	if len(s.Marks) > 0 {
		yours.caption = marksCaption
	}
	return yours
}

func (s *Scene) numbered(p panel) panel {
	if s.Number > 0 {
		p.title = numberedTitle.Int("number", s.Number).Part("title", p.title)
		p.caption = numberedCaption.Int("number", s.Number).Part("caption", p.caption)
	}
	return p
}
