package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// keptMazes is how many counterexamples are kept.
const keptMazes = 50

// Keep saves a maze in the cache under a name made from its content, and forgets the oldest ones.
func Keep(cache string, maze []byte) (name string, err error) {
	if cache == "" {
		return keepInTempFolder(maze)
	}
	sum := sha256.Sum256(maze)
	folder := filepath.Join(cache, "mazes")
	name = filepath.Join(folder, fmt.Sprintf("%x.in", sum[:4]))
	if err := Write(name, maze); err != nil {
		return keepInTempFolder(maze)
	}
	_ = os.Chtimes(name, time.Time{}, time.Now()) // it may have been there already
	forgetOldest(folder)
	return name, nil
}

func keepInTempFolder(maze []byte) (name string, err error) {
	if underWay.isAbandoned() {
		return "", errAbandoned
	}
	file, err := os.CreateTemp("", "maze-*.in")
	if err != nil {
		return "", err
	}
	_, err = file.Write(maze)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func forgetOldest(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), "????????.in") // the folder's own name is no pattern
	if len(names) <= keptMazes {
		return
	}
	modified := map[string]time.Time{}
	for _, name := range names {
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil {
			modified[name] = info.ModTime()
		}
	}
	slices.SortFunc(names, func(a, b string) int { return modified[b].Compare(modified[a]) })
	for _, old := range names[keptMazes:] {
		_ = os.Remove(filepath.Join(folder, old))
	}
}
