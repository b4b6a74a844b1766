package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"example.com/mazejudge/judge/internal/key"
)

func open(t *testing.T, folder string) *Cache {
	t.Helper()
	c, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func put(t *testing.T, c *Cache, k key.Key, data []byte) *Entry {
	t.Helper()
	entry, err := c.Put(k, func(folder string) error {
		return os.WriteFile(filepath.Join(folder, "main"), data, 0o600)
	})
	if err != nil {
		t.Error(err)
	}
	return entry
}

func TestAFailedFillStoresNothing(t *testing.T) {
	c := open(t, t.TempDir())
	_, err := c.Put("k", func(string) error { return os.ErrClosed })
	if !errors.Is(err, os.ErrClosed) || c.Get("k") != nil {
		t.Errorf("got %v", err)
	}
}

func TestDamageIsAMissAndIsMended(t *testing.T) {
	for name, damage := range map[string]func(string) error{
		"changed":     func(file string) error { return os.WriteFile(file, []byte("bad!"), 0o600) },
		"removed":     os.Remove,
		"no manifest": func(file string) error { return os.Remove(filepath.Join(file, "..", "..", manifestName)) },
	} {
		c := open(t, t.TempDir())
		entry := put(t, c, "k", []byte("good"))
		entry.Release()
		err := damage(filepath.Join(entry.Folder, "main"))
		if err != nil || c.Get("k") != nil {
			t.Fatalf("%s: still a hit (error %v)", name, err)
		}
		for range 2 {
			put(t, c, "k", []byte("good")).Release()
		}
		entry = c.Get("k")
		if entry == nil {
			t.Fatalf("%s: not mended", name)
		}
		entry.Release()
	}
}

func TestSizeIsBoundedButEntriesInUseStay(t *testing.T) {
	c := open(t, t.TempDir())
	c.Limit = 1 << 20
	inUse := put(t, c, "oldest", []byte("x"))
	defer inUse.Release()
	for i := range 60 {
		put(t, c, key.Key(fmt.Sprint(i)), make([]byte, 100<<10)).Release()
	}
	if size := sizeOf(c.root); size > c.Limit*5/4 {
		t.Errorf("the cache holds %d bytes", size)
	}
	_, err := os.Stat(inUse.Folder)
	if err != nil || c.Get("0") != nil {
		t.Errorf("the wrong entries were evicted: %v", err)
	}
}

func TestJudgesShareACache(t *testing.T) {
	folder := t.TempDir()
	var judges sync.WaitGroup
	for range 8 {
		c := open(t, folder)
		judges.Go(func() {
			for i := range 30 {
				entry := put(t, c, key.Key(fmt.Sprint(i)), []byte{byte(i)})
				data, err := os.ReadFile(filepath.Join(entry.Folder, "main"))
				if err != nil || data[0] != byte(i) {
					t.Errorf("entry %d holds %v: %v", i, data, err)
				}
				entry.Release()
			}
		})
	}
	judges.Wait()
}

func TestAnEntryKnowsThatItWasRemoved(t *testing.T) {
	c := open(t, t.TempDir())
	first := put(t, c, "k", []byte("good"))
	defer first.Release()
	if !first.Intact() {
		t.Fatal("a new entry is not intact")
	}
	// Moved rather than removed, so that the new folder cannot get the old one's number.
	if err := os.Rename(c.root, c.root+"-old"); err != nil {
		t.Fatal(err)
	}
	second := put(t, c, "k", []byte("good"))
	defer second.Release()
	if first.Intact() || !second.Intact() {
		t.Errorf("intact: the removed one %v, the new one %v", first.Intact(), second.Intact())
	}
}

func TestADiscardedEntryIsAMissWhileItIsInUse(t *testing.T) {
	c := open(t, t.TempDir())
	inUse := put(t, c, "k", []byte("built by a broken compiler"))
	defer inUse.Release()
	c.Discard("k")
	if c.Get("k") != nil {
		t.Error("it is still a hit")
	}
}

func TestOnlyOneJudgeHoldsAClaim(t *testing.T) {
	c := open(t, t.TempDir())
	release := c.Claim("k")
	if release == nil || c.Claim("k") != nil {
		t.Fatal("the claim was held by none, or by two")
	}
	release()
	release = c.Claim("k")
	if release == nil {
		t.Fatal("a released claim is still held")
	}
	release()
}
