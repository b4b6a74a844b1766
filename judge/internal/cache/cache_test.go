package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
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

func put(t *testing.T, c *Cache, key Key, data []byte) *Entry {
	t.Helper()
	entry, err := c.Put(key, func(folder string) error { return os.WriteFile(filepath.Join(folder, "main"), data, 0o600) })
	if err != nil {
		t.Error(err)
	}
	return entry
}

func TestAFailedFillStoresNothing(t *testing.T) {
	c := open(t, t.TempDir())
	if _, err := c.Put("k", func(string) error { return os.ErrClosed }); !errors.Is(err, os.ErrClosed) || c.Get("k") != nil {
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
		if err := damage(filepath.Join(entry.Folder, "main")); err != nil || c.Get("k") != nil {
			t.Fatalf("%s: still a hit (error %v)", name, err)
		}
		for range 2 {
			put(t, c, "k", []byte("good")).Release()
		}
		if entry = c.Get("k"); entry == nil {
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
		put(t, c, Key(fmt.Sprint(i)), make([]byte, 100<<10)).Release()
	}
	if size := sizeOf(c.root); size > c.Limit*5/4 {
		t.Errorf("the cache holds %d bytes", size)
	}
	if _, err := os.Stat(inUse.Folder); err != nil || c.Get("0") != nil {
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
				entry := put(t, c, Key(fmt.Sprint(i)), []byte{byte(i)})
				if data, err := os.ReadFile(filepath.Join(entry.Folder, "main")); err != nil || data[0] != byte(i) {
					t.Errorf("entry %d holds %v: %v", i, data, err)
				}
				entry.Release()
			}
		})
	}
	judges.Wait()
}
