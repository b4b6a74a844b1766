package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/judge/message"
)

var codePrompt = message.Define("login.prompt", "Access code (it is not shown as you type):")

// askCode takes a code from the environment, the keyboard or a pipe.
func askCode(ctx context.Context) (remote.Code, error) {
	if hasCodeVariable() {
		return codeOfVariable()
	}
	read := readPipedLine
	if term.IsTerminal(int(os.Stdin.Fd())) {
		read = readUnseenLine
	}
	line, err := read(ctx)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return remote.ParseCode(line)
}

func readPipedLine(ctx context.Context) (string, error) {
	return bufio.NewReader(io.LimitReader(interruptible(ctx, os.Stdin), remote.MaxCodeBytes+1)).ReadString('\n')
}

// readUnseenLine reads from another goroutine, since the read cannot be cancelled and Ctrl-C must bring the echo back.
func readUnseenLine(ctx context.Context) (string, error) {
	keyboard := int(os.Stdin.Fd())
	before, err := term.GetState(keyboard)
	if err != nil {
		return "", err
	}
	fmt.Fprint(os.Stderr, words(codePrompt)+" ")
	defer fmt.Fprintln(os.Stderr)
	var line []byte
	ended := make(chan error, 1)
	go func() {
		var err error
		line, err = term.ReadPassword(keyboard)
		ended <- err
	}()
	select {
	case err := <-ended:
		return string(line), err
	case <-ctx.Done():
		return "", errors.Join(ctx.Err(), term.Restore(keyboard, before))
	}
}
