package drawing

import (
	"fmt"
	"html/template"
	"strings"

	"example.com/mazejudge/judge/message"
)

// A Figure is the maze with one path on it, for a page.
type Figure struct {
	Caption string
	Image   template.HTML
}

var croppedCaption = message.Define("drawing.cropped-caption", "{caption} ({note})")

// Figures draws a window of a fixed largest size, so a huge maze makes no bigger a page.
func (s *Scene) Figures(wording message.Wording) (figures []Figure) {
	const most = 31
	w := s.window(most, most)
	for _, panel := range s.panels() {
		words := panel.caption
		note := s.cropNote(w)
		if !note.IsZero() {
			words = croppedCaption.Part("caption", words).Part("note", note)
		}
		caption := words.In(wording)
		// Only numbers and our own words go into the markup.
		figures = append(figures, Figure{Caption: caption, Image: template.HTML(s.svg(panel, w, caption))})
	}
	return figures
}

// A canvas is an SVG image in the making.
type canvas struct {
	strings.Builder
	scene *Scene
	window
	side int // of a cell, in pixels
}

const margin = 30 // for the axes' labels

func (c *canvas) x(col int) int { return margin + (col-c.left)*c.side }
func (c *canvas) y(row int) int { return margin*2/3 + (row-c.top)*c.side }

func (c *canvas) centre(at cell) (x, y int) { return c.x(at.Col) + c.side/2, c.y(at.Row) + c.side/2 }

func (s *Scene) svg(panel panel, w window, caption string) string {
	longerSide := max(w.bottom-w.top, w.right-w.left, 1)
	c := &canvas{scene: s, window: w, side: max(12, min(48, 360/longerSide))}
	fmt.Fprintf(c, `<svg role="img" aria-label="%s" width="%d" viewBox="0 0 %[2]d %d">`,
		caption, c.x(w.right)+4, c.y(w.bottom)+4)
	c.drawAxes()
	c.drawCells()
	c.drawPath(panel)
	c.drawDots(panel)
	c.drawMark(s.Exit, "end", "E")
	c.drawMark(s.Start, "end", "S")
	if panel.fault != nil {
		c.drawMark(*panel.fault, "bad", "✕")
	}
	return c.String() + "</svg>"
}

func (c *canvas) drawAxes() {
	label := func(index int, anchor string, x, y int) {
		number := index + c.scene.Origin
		hasRoomForAll := c.side >= 24 && number < 100
		if hasRoomForAll || number%5 == 0 {
			fmt.Fprintf(c, `<text class="axis" text-anchor="%s" x="%d" y="%d">%d</text>`, anchor, x, y, number)
		}
	}
	for row := c.top; row < c.bottom; row++ {
		label(row, "end", margin-4, c.y(row)+c.side/2)
	}
	for col := c.left; col < c.right; col++ {
		label(col, "middle", c.x(col)+c.side/2, 10)
	}
}

func (c *canvas) drawCells() {
	var floor, walls strings.Builder
	for row := c.top; row < c.bottom; row++ {
		for col := c.left; col < c.right; col++ {
			at := cell{Row: row, Col: col}
			layer := &walls
			if c.scene.isFree(at) {
				layer = &floor
			}
			if c.scene.whole().holds(at) {
				fmt.Fprintf(layer, "M%d %dh%dv%[3]dh-%[3]dz", c.x(col), c.y(row), c.side)
			}
		}
	}
	fmt.Fprintf(c, `<path class="floor" d="%s"/><path class="wall" d="%s"/>`, &floor, &walls)
}

func (c *canvas) drawPath(panel panel) {
	const moveTo, lineTo = "M", "L"
	fmt.Fprintf(c, `<path class="route %s" stroke-width="%d" d="`, panel.class, max(3, c.side/6))
	pen := moveTo
	for _, at := range panel.path {
		if !c.holds(at) {
			pen = moveTo
			continue
		}
		x, y := c.centre(at)
		fmt.Fprintf(c, "%s%d %d", pen, x, y)
		pen = lineTo
	}
	c.WriteString(`"/>`)
}

// drawDots draws each mark as a line of no length, to which its round ends give a size.
func (c *canvas) drawDots(panel panel) {
	if len(panel.marks) == 0 {
		return
	}
	fmt.Fprintf(c, `<path class="route %s" stroke-width="%d" d="`, panel.class, max(6, c.side/3))
	for _, at := range panel.marks {
		if c.holds(at) {
			x, y := c.centre(at)
			fmt.Fprintf(c, "M%d %dh0", x, y)
		}
	}
	c.WriteString(`"/>`)
}

func (c *canvas) drawMark(at cell, class, letter string) {
	if !c.holds(at) {
		return
	}
	x, y := c.centre(at)
	radius := max(8, c.side*3/8)
	fmt.Fprintf(c, `<circle class="%s" cx="%d" cy="%d" r="%d"/>`, class, x, y, radius)
	fmt.Fprintf(c, `<text class="mark" font-size="%d" x="%d" y="%d">%s</text>`, radius, x, y, letter)
}
