package toolchain

import (
	"os"
	"sync"
	"time"

	"example.com/mazejudge/judge/internal/key"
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
	isRecent := s.tool != nil && time.Since(s.at) < trustedFor
	if isRecent && s.files == stateOf(append(candidates, s.tool.Path)) {
		return s.tool, nil
	}
	var err error
	s.tool, err = locate(l, candidates)
	if err != nil {
		return nil, err
	}
	s.files = stateOf(append(candidates, s.tool.Path))
	s.at = time.Now()
	return s.tool, nil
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
