package judge

import (
	"context"
	"errors"
	"sync"

	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/message"
)

// A Checkup says what works on this machine.
type Checkup struct {
	FormatVersion int       `json:"format_version"`
	Isolation     Isolation `json:"isolation"`
	// Refused says why each stronger level is not in force.
	Refused       map[Isolation]string `json:"refused,omitempty"`
	Cache         string               `json:"cache"`
	LanguagesFile string               `json:"languages_file"`
	Languages     []LanguageCheckup    `json:"languages"`
	// Causes is Refused, not yet in words.
	Causes map[Isolation]message.Message `json:"-"`
}

// A LanguageCheckup is the result of building and running a small program.
type LanguageCheckup struct {
	ID           string  `json:"id"`
	Name         string  `json:"name"`
	OK           bool    `json:"ok"`
	Version      string  `json:"version,omitempty"`
	Path         string  `json:"path,omitempty"`
	Message      string  `json:"message,omitempty"` // what is wrong, and the cure
	TimeFactor   float64 `json:"time_factor"`
	MemoryFactor float64 `json:"memory_factor"`
	// Cause and Install are the two parts of Message: what is wrong, and a command that installs the toolchain.
	Cause   *message.Message `json:"-"`
	Install string           `json:"-"`
}

// Doctor builds and runs a program in each language.
func (j *Judge) Doctor(ctx context.Context) (*Checkup, error) {
	checkup := &Checkup{
		FormatVersion: reportFormat,
		Isolation:     j.Isolation(),
		Refused:       map[Isolation]string{},
		Causes:        map[Isolation]message.Message{},
		Cache:         j.cache.Folder(),
		LanguagesFile: LanguagesFile(),
		Languages:     make([]LanguageCheckup, len(j.languages)),
	}
	for level, why := range j.pool.Refused {
		checkup.Refused[Isolation(level)] = why.Error()
		checkup.Causes[Isolation(level)] = message.Of(why)
	}
	var proving sync.WaitGroup
	for i, language := range j.languages {
		proving.Go(func() { checkup.Languages[i] = j.checkUp(ctx, language) })
	}
	proving.Wait()
	return checkup, ctx.Err()
}

var notTried = message.Define("tool.not-tried", "found, but not tried: it has no sample")

func (j *Judge) checkUp(ctx context.Context, l *toolchain.Language) LanguageCheckup {
	result := LanguageCheckup{ID: l.ID, Name: l.Name, TimeFactor: l.TimeFactor, MemoryFactor: l.MemoryFactor}
	tool, err := withWorkingTool(ctx, j, func() (*toolchain.Tool, error) {
		tool, err := j.builder.Tool(l)
		if err != nil {
			return nil, err
		}
		return tool, j.builder.Prove(ctx, tool)
	})
	if tool != nil {
		result.Version = tool.Version
		result.Path = tool.Path
	}
	result.OK = err == nil
	switch {
	case err != nil:
		result.Message = err.Error()
		result.Cause = new(message.Of(err))
	case l.Sample == "":
		result.Message = notTried.String()
		result.Cause = new(notTried)
	case !tool.Warning().IsZero():
		result.Message = tool.Warning().String()
		result.Cause = new(tool.Warning())
	}
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		result.Cause = &missing.Lack
		result.Install = missing.Install
	}
	return result
}
