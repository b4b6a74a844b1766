package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// keptMazes is how many counterexamples are kept.
const keptMazes = 50

// Keep saves a maze in the cache under a name made from its content, and forgets the oldest ones.
func Keep(cache string, maze []byte) (name string, err error) {
	sum := sha256.Sum256(maze)
	folder := filepath.Join(cache, "mazes")
	name = filepath.Join(folder, fmt.Sprintf("%x.in", sum[:4]))
	if cache == "" || Write(name, maze) != nil {
		spare, err := os.CreateTemp("", "maze-*.in")
		if err != nil {
			return "", err
		}
		_, err = spare.Write(maze)
		if err = errors.Join(err, spare.Close()); err != nil {
			return "", errors.Join(err, os.Remove(spare.Name()))
		}
		return spare.Name(), nil
	}
	_ = os.Chtimes(name, time.Time{}, time.Now())
	kept, _ := filepath.Glob(filepath.Join(folder, "????????.in"))
	if len(kept) > keptMazes {
		slices.SortFunc(kept, func(a, b string) int { return modified(b).Compare(modified(a)) })
		for _, old := range kept[keptMazes:] {
			_ = os.Remove(old)
		}
	}
	return name, nil
}

func modified(name string) time.Time {
	if info, err := os.Stat(name); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}
