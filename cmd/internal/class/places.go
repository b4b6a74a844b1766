package class

import (
	"encoding/json"
	"path/filepath"
	"slices"
)

// Places returns where the downloads and sheets of a grading folder lay. No program may read there,
// even in a run that does not name them. It returns none for a folder that cannot be read, which is refused later.
func Places(out string) []string {
	var stored struct {
		Request Request  `json:"request"`
		Places  []string `json:"places"`
	}
	data, _ := readJSON(filepath.Join(out, stateFile))
	_ = json.Unmarshal(data, &stored)
	last := stored.Request
	places := slices.Concat(stored.Places, []string{last.Submissions, last.Roster, last.Problem})
	return slices.DeleteFunc(places, func(place string) bool { return !filepath.IsAbs(place) })
}

func (s *state) notePlaces() {
	for _, place := range []string{s.Request.Submissions, s.Request.Roster, s.Adjust.File} {
		if place != "" && !slices.Contains(s.Places, place) {
			s.Places = append(s.Places, place)
		}
	}
}
