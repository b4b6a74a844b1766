package queue

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/time/rate"
)

// quiet is the log for River, which tells of a stopped database several times a second.
func quiet(log *slog.Logger) *slog.Logger {
	const burst = 10
	return slog.New(sparing{Handler: log.Handler(), lines: rate.NewLimiter(rate.Every(5*time.Second), burst)})
}

type sparing struct {
	slog.Handler
	lines *rate.Limiter
}

func (s sparing) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && s.lines.Allow()
}
