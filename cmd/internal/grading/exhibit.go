package grading

import (
	"archive/zip"
	"bytes"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// An Exhibit is a maze on which the program was run.
type Exhibit struct {
	Scene *drawing.Scene `json:"scene"`
	// Input and Answer are empty if the maze is too big to read.
	Input  string `json:"input,omitempty"`
	Answer string `json:"answer,omitempty"`
	// Zip holds the input of a big maze as ZippedName, unless that would take more than MostZipped.
	Zip []byte `json:"zip,omitempty"`
}

// ZippedName is the one file in an exhibit's zip.
const ZippedName = "maze.in"

// MostZipped is the size of the biggest zip, in bytes. It keeps pages and records small.
const MostZipped = 64 << 10

// IsBig reports whether the maze is more than a person would trace by hand.
func (e *Exhibit) IsBig() bool { return e.Scene.Cells() > 400 }

// exhibitOfCase returns nil if there is no trial, or its case is hidden.
func (g Grader) exhibitOfCase(t *judge.Trial) *Exhibit {
	if t == nil || t.Hidden {
		return nil
	}
	cases := g.Problem.Cases()
	at := slices.IndexFunc(cases, func(c *judge.Case) bool { return c.Name == t.Name })
	grid, best, err := cases[at].Maze()
	if err != nil {
		return nil // a score stands without its picture
	}
	return g.exhibit(grid, best, t)
}

func (g Grader) exhibit(grid *reference.Grid, best *reference.Path, t *judge.Trial) *Exhibit {
	format := g.Problem.Format
	e := &Exhibit{Scene: drawing.NewScene(format, grid, best, t)}
	switch {
	case !e.IsBig():
		e.Input = string(format.Text(grid))
		e.Answer = string(format.Answer(best))
	case !g.Problem.IsOneMaze: // the user has that file
		e.Zip = zipped(format.Text(grid))
	}
	return e
}

// zipDate is fixed, so that the same attempt is always stored alike.
var zipDate = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

// zipped returns nil as soon as the zip is too big, since a maze that packs badly also packs slowly.
func zipped(input []byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	header := &zip.FileHeader{Name: ZippedName, Method: zip.Deflate, Modified: zipDate}
	file, _ := archive.CreateHeader(header) // writing to memory cannot fail
	for chunk := range slices.Chunk(input, 32<<10) {
		_, _ = file.Write(chunk)
		if packed.Len() > MostZipped {
			return nil
		}
	}
	_ = archive.Close()
	if packed.Len() > MostZipped {
		return nil
	}
	return packed.Bytes()
}
