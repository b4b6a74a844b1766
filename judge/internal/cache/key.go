package cache

import "example.com/mazejudge/judge/internal/key"

// A Key names an entry.
type Key = key.Key

// KeyOf digests everything that shapes an entry.
func KeyOf(parts ...string) Key { return key.Of(parts...) }
