package main

import (
	"testing"

	"example.com/mazejudge/cmd/internal/locale/localetest"
	"example.com/mazejudge/judge/message"
)

// This program links every message but the server's.
func TestTheChineseCatalogue(t *testing.T) {
	localetest.CheckChinese(t, func(id message.ID) bool { return !localetest.IsServers(id) })
}
