package main

import (
	"bytes"
	"context"
	"io"
	"os"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	standardInput = message.Define("input.standard", "standard input")
	inputIsFolder = message.Define("input.is-a-folder", "{name} is a folder, not a file")
	badMaze       = message.Define("input.bad-maze", "{name}: {cause}")
	inOtherFormat = message.Define("input.other-format",
		"{cause} (the file is in the format of the problem {other:quoted})")
)

// An input is a file that the user named, or standard input.
type input struct {
	io.Reader
	name  message.Message
	close func()
}

// openInput opens a file, or standard input for "-". Reading from it stops when ctx ends.
func openInput(ctx context.Context, name string) (*input, error) {
	if name == "-" {
		return &input{Reader: interruptible(ctx, os.Stdin), name: standardInput, close: func() {}}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, message.WithKind(message.BadInput, err)
	}
	closeFile := func() { _ = file.Close() } // it was only read
	if info, err := file.Stat(); err == nil && info.IsDir() {
		closeFile()
		return nil, inputIsFolder.Text("name", name).Err(message.BadInput)
	}
	return &input{Reader: interruptible(ctx, file), name: message.Verbatim(name), close: closeFile}, nil
}

// interruptible reads a terminal or a pipe from another goroutine, since such a read cannot be cancelled.
func interruptible(ctx context.Context, file *os.File) io.Reader {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return file
	}
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, file)
		writer.CloseWithError(err)
	}()
	return reader
}

// readMazes reads a valid input in the problem's format, or drawn in # . S and E.
func readMazes(ctx context.Context, format *reference.Format, name string) ([]reference.Maze, error) {
	in, err := openInput(ctx, name)
	if err != nil {
		return nil, err
	}
	defer in.close()
	grids, err := readGrids(format, in)
	var mazes []reference.Maze
	if err == nil {
		mazes, err = format.SolveAll(grids)
	}
	if err != nil {
		return nil, badMaze.Part("name", in.name).Wrap(message.BadInput, err)
	}
	return mazes, ctx.Err()
}

func readGrids(format *reference.Format, r io.Reader) (grids []*reference.Grid, err error) {
	// Its beginning is kept, to tell a drawing or another problem's format by.
	head := make([]byte, 64<<10)
	n, _ := io.ReadFull(r, head) // a fault shows in the reading below
	head = head[:n]
	whole := io.MultiReader(bytes.NewReader(head), r)
	grids, err = author.ReadEither(format, head, whole)
	if err == nil {
		return grids, nil
	}
	if other := problemThatReads(head, format); other != "" {
		return nil, inOtherFormat.Text("other", other).Wrap(message.BadInput, err)
	}
	return nil, err
}

// problemThatReads returns the name of a built-in problem in another format, for which the text is a maze, or "".
func problemThatReads(text []byte, own *reference.Format) string {
	builtIn, _ := catalog.BuiltIn() // without them there is only no hint
	for _, other := range builtIn {
		// A maze that merely lacks its ends would pass for one between the corners.
		if other.Format.Input == own.Input || other.Format.Input.Ends == reference.EndsCorners {
			continue
		}
		if _, err := other.Format.ReadGrids(bytes.NewReader(text)); err == nil {
			return other.Name
		}
	}
	return ""
}
