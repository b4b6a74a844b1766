package toolchain

import (
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/message"
)

// A finder spares asking a tool for its version at every build, and still sees repairs and upgrades.
type finder struct {
	sightings sync.Map // from *Language to *sighting
}

// A sighting is the last time that a language's tool was found. A failure to find it is never kept.
type sighting struct {
	mu    sync.Mutex
	tool  *Tool
	files key.Key
	at    time.Time
	// preferred is a file on PATH that works, and broken one before it that does not.
	preferred, broken string

	replacing sync.Mutex
	hasWorked atomic.Bool // a tool of the language has passed a proof
}

func (f *finder) sightingOf(l *Language) *sighting {
	stored, _ := f.sightings.LoadOrStore(l, &sighting{})
	return stored.(*sighting)
}

func (s *sighting) prefer(working, broken string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.preferred = working
	s.broken = broken
	s.tool = nil
}

// trustedFor bounds how long a sighting is believed, since a shim can lead elsewhere with no file of ours changing.
const trustedFor = time.Minute

func (f *finder) find(l *Language) (*Tool, error) {
	s := f.sightingOf(l)
	s.mu.Lock()
	defer s.mu.Unlock()
	candidates := candidatesFor(l)
	unchanged := s.tool != nil && s.files == stateOf(append(candidates, s.tool.Path))
	if unchanged && time.Since(s.at) < trustedFor {
		return s.tool, nil
	}
	if slices.Contains(candidates, s.preferred) {
		candidates = slices.Insert(candidates, 0, s.preferred)
	}
	if unchanged { // one that fails for a moment must not be replaced by another compiler
		candidates = []string{s.tool.foundAt}
	}
	tool, err := locate(l, candidates)
	if err != nil && unchanged {
		return nil, message.WithKind(message.Passing, err)
	}
	if err != nil {
		return nil, err
	}
	if tool.foundAt == s.preferred {
		tool.inPlaceOf = s.broken
	}
	s.tool = tool
	s.files = stateOf(append(candidatesFor(l), tool.Path))
	s.at = time.Now()
	return tool, nil
}

// stateOf changes when one of the files does.
func stateOf(files []string) key.Key {
	state := key.For("files")
	for _, name := range files {
		state.Text("name", name)
		if info, err := os.Stat(name); err == nil {
			state.Int("size", info.Size()).Int("modified", info.ModTime().UnixNano())
		}
	}
	return state.Sum()
}
