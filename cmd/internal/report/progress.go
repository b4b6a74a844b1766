package report

import (
	"os"
	"sync"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

func isScreen(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

// Progress shows a bar with the time left on standard error, if that is a terminal. done removes it.
func Progress(label string) (update func(done, total int), done func()) {
	if !isScreen(os.Stderr) {
		return func(int, int) {}, func() {}
	}
	screen := mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(30))
	bar := screen.AddBar(0,
		mpb.PrependDecorators(decor.Name(label+" "), decor.CountersNoUnit("%d/%d")),
		mpb.AppendDecorators(decor.Any(func(s decor.Statistics) string {
			if s.Current == 0 {
				return "starting"
			}
			return "time left "
		}), decor.AverageETA(decor.ET_STYLE_GO)),
	)
	update = func(done, total int) {
		bar.SetTotal(int64(total), false)
		bar.SetCurrent(int64(done))
	}
	return update, sync.OnceFunc(func() {
		bar.Abort(true)
		screen.Wait()
	})
}

// Waiting shows a spinner on standard error, if that is a terminal. done removes it.
func Waiting(label string) (done func()) {
	if !isScreen(os.Stderr) {
		return func() {}
	}
	screen := mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(1))
	spinner := screen.New(0, mpb.SpinnerStyle("|", "/", "-", `\`), mpb.PrependDecorators(decor.Name(label)))
	return func() {
		spinner.Abort(true)
		screen.Wait()
	}
}

// ClearScreen clears standard output, if that is a terminal.
func ClearScreen() {
	if isScreen(os.Stdout) {
		_, _ = os.Stdout.WriteString("\x1b[H\x1b[2J")
	}
}
