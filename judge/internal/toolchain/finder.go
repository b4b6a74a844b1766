package toolchain

import (
	"os"
	"sync"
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
}

// trustedFor bounds how long a sighting is believed, since a shim can lead elsewhere with no file of ours changing.
const trustedFor = time.Minute

func (f *finder) find(l *Language) (*Tool, error) {
	stored, _ := f.sightings.LoadOrStore(l, &sighting{})
	s := stored.(*sighting)
	s.mu.Lock()
	defer s.mu.Unlock()
	candidates := candidatesFor(l)
	unchanged := s.tool != nil && s.files == stateOf(append(candidates, s.tool.Path))
	if unchanged && time.Since(s.at) < trustedFor {
		return s.tool, nil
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
