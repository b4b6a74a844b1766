package report

import (
	"os"
	"sync"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

func isScreen(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

var (
	starting = message.Define("progress.starting", "starting")
	timeLeft = message.Define("progress.time-left", "time left")
)

// Progress shows a bar with the time left on standard error, if that is a terminal. done removes it.
func Progress(l locale.Locale, label message.Message) (update func(done, total int), done func()) {
	if !isScreen(os.Stderr) {
		return func(int, int) {}, func() {}
	}
	screen := mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(30))
	bar := screen.AddBar(0,
		mpb.PrependDecorators(decor.Name(l.Say(label)+" "), decor.CountersNoUnit("%d/%d")),
		mpb.AppendDecorators(decor.Any(func(s decor.Statistics) string {
			if s.Current == 0 {
				return l.Say(starting)
			}
			return l.Say(timeLeft) + " "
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
func Waiting(l locale.Locale, label message.Message) (done func()) {
	if !isScreen(os.Stderr) {
		return func() {}
	}
	screen := mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(1))
	spinner := screen.New(0, mpb.SpinnerStyle("|", "/", "-", `\`), mpb.PrependDecorators(decor.Name(l.Say(label))))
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
