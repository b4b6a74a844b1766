package report

import (
	"fmt"
	"html/template"
	"strings"
)

// A figure is one panel of a picture, for a page.
type figure struct {
	Caption string
	Image   template.HTML
}

// figures draws a window of a fixed largest size, so a huge maze makes no bigger a page.
func (p *picture) figures() (figures []figure) {
	const most = 31
	w := p.window(most, most)
	for _, panel := range p.panels {
		caption := strings.NewReplacer("yours", "Your path", "a shortest", "A shortest path", "no path", "There is no path").Replace(panel.title)
		if note := p.cropNote(w); note != "" {
			caption += " (" + note + ")"
		}
		// Only numbers and our own words go into the markup.
		figures = append(figures, figure{caption, template.HTML(p.svg(panel, w, caption))})
	}
	return figures
}

func (p *picture) svg(panel panel, w window, caption string) string {
	rows, cols := w.bottom-w.top, w.right-w.left
	side := max(12, min(48, 360/max(rows, cols)))
	const margin = 30
	x := func(col int) int { return margin + (col-w.left)*side }
	y := func(row int) int { return margin*2/3 + (row-w.top)*side }
	var svg, floor, walls strings.Builder
	fmt.Fprintf(&svg, `<svg role="img" aria-label="%s" width="%d" viewBox="0 0 %[2]d %d">`, caption, x(w.right)+4, y(w.bottom)+4)
	labelled := func(n int) bool { return side >= 24 && n < 100 || n%5 == 0 }
	for row := w.top; row < w.bottom; row++ {
		if labelled(row + p.origin) {
			fmt.Fprintf(&svg, `<text class="axis" text-anchor="end" x="%d" y="%d">%d</text>`, margin-4, y(row)+side/2, row+p.origin)
		}
		for col := w.left; col < w.right; col++ {
			c, layer := cell{Row: row, Col: col}, &walls
			if p.grid.Free(c) {
				layer = &floor
			}
			if p.grid.Contains(c) {
				fmt.Fprintf(layer, "M%d %dh%dv%[3]dh-%[3]dz", x(col), y(row), side)
			}
		}
	}
	for col := w.left; col < w.right; col++ {
		if labelled(col + p.origin) {
			fmt.Fprintf(&svg, `<text class="axis" text-anchor="middle" x="%d" y="10">%d</text>`, x(col)+side/2, col+p.origin)
		}
	}
	fmt.Fprintf(&svg, `<path class="floor" d="%s"/><path class="wall" d="%s"/>`, &floor, &walls)
	kind, pen := "best", "M"
	if panel.title == "yours" {
		kind = "yours"
	}
	fmt.Fprintf(&svg, `<path class="route %s" stroke-width="%d" d="`, kind, max(3, side/6))
	for _, c := range panel.path {
		if !w.holds(c) {
			pen = "M"
			continue
		}
		fmt.Fprintf(&svg, "%s%d %d", pen, x(c.Col)+side/2, y(c.Row)+side/2)
		pen = "L"
	}
	svg.WriteString(`"/>`)
	mark := func(c cell, class, letter string) {
		if w.holds(c) {
			fmt.Fprintf(&svg, `<circle class="%s" cx="%d" cy="%d" r="%d"/><text class="mark" font-size="%[4]d" x="%[2]d" y="%[3]d">%[5]s</text>`,
				class, x(c.Col)+side/2, y(c.Row)+side/2, max(8, side*3/8), letter)
		}
	}
	mark(p.grid.Exit, "end", "E")
	mark(p.grid.Start, "end", "S")
	if panel.bad != nil {
		mark(*panel.bad, "bad", "✕")
	}
	return svg.String() + "</svg>"
}
