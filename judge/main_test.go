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
	if os.Setenv("MAZEJUDGE_CACHE", scratch) != nil || os.Setenv("XDG_CONFIG_HOME", scratch) != nil {
		panic("cannot set the environment")
	}
	m.Run()
}
