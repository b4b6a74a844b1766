package office_test

import (
	"testing"

	"example.com/mazejudge/cmd/internal/server/sitetest"
)

func TestMain(m *testing.M) { sitetest.Main(m) }
