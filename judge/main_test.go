package judge

import (
	"os"
	"testing"
)

// TestMain keeps the examples out of the user's own cache and settings.
func TestMain(m *testing.M) {
	scratch, err := os.MkdirTemp("", "judge-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	for _, variable := range []string{"MAZEJUDGE_CACHE", "XDG_CONFIG_HOME"} {
		if err := os.Setenv(variable, scratch); err != nil {
			panic(err)
		}
	}
	m.Run()
}
