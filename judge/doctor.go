package judge

import (
	"context"
	"sync"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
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
}

// Doctor builds and runs a program in each language.
func (j *Judge) Doctor(ctx context.Context) (*Checkup, error) {
	checkup := &Checkup{
		FormatVersion: reportFormat, Isolation: j.Isolation(), Refused: map[Isolation]string{},
		Cache: j.cache.Folder(), LanguagesFile: languagesFile(), Languages: make([]LanguageCheckup, len(j.languages)),
	}
	for _, level := range sandbox.Levels {
		if err := j.pool.Refused[level]; err != nil {
			checkup.Refused[Isolation(level)] = err.Error()
		}
	}
	var examining sync.WaitGroup
	for i, language := range j.languages {
		examining.Go(func() { checkup.Languages[i] = j.examine(ctx, language) })
	}
	examining.Wait()
	return checkup, ctx.Err()
}

func (j *Judge) examine(ctx context.Context, l *toolchain.Language) LanguageCheckup {
	result := LanguageCheckup{ID: l.ID, Name: l.Name, TimeFactor: l.TimeFactor, MemoryFactor: l.MemoryFactor}
	tool, err := j.builder.Tool(l)
	if err == nil {
		result.Version, result.Path = tool.Version, tool.Path
		err = j.builder.Prove(ctx, l)
	}
	switch {
	case err != nil:
		result.Message = err.Error()
	case l.Sample == "":
		result.OK, result.Message = true, "found, but not tried: it has no sample"
	default:
		result.OK = true
	}
	return result
}
