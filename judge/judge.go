// Package judge builds a submission, runs it in a sandbox on a problem's mazes, and explains its failures.
//
// Call [Load] for a [Problem] and [New] for a [Judge], then [Judge.Run]. Whatever
// the student's program does becomes a [Verdict]. An error is never a verdict:
// it is a [*SourceError], an [*InputError], or a failure of the judge itself.
//
// The sandbox starts the running executable again as its supervisor. That is
// handled during this package's initialisation, before main begins.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
)

// An Isolation is a strength of sandbox.
type Isolation string

// The levels of isolation, strongest first.
const (
	Namespaces Isolation = "namespaces"
	Landlock   Isolation = "landlock"
	LimitsOnly Isolation = "limits" // no security boundary
)

// Options set a Judge up. The zero value is right for most uses.
type Options struct {
	// Jobs is how many programs run at once; 0 means one for each core.
	Jobs int
	// Least is the weakest isolation accepted. The strongest that works is used.
	Least Isolation
	// Hide lists files and folders that no program may read, even if they lie among the system's.
	Hide []string
	// AsNobody makes root run programs as the user nobody at the limits level too.
	// That user must be able to reach the toolchains and the cache folder.
	AsNobody bool
}

// A Judge owns a pool of sandboxes. It may be used from several goroutines.
type Judge struct {
	pool      *sandbox.Pool
	cache     *cache.Cache
	languages toolchain.Languages
	builder   *toolchain.Builder
	// turns lets as many runs go on as there are cores. More would make each supervisor change programs at every case.
	turns chan struct{}
}

const maxJobs = 256

// New probes for a sandbox and opens the cache. Background work stops when ctx ends.
//
// MAZEJUDGE_CACHE moves the cache, MAZEJUDGE_LANGUAGES names the user's languages.toml,
// and MAZEJUDGE_MAX_ISOLATION keeps the probe from trying the stronger levels.
func New(ctx context.Context, options Options) (*Judge, error) {
	strongest := sandbox.Level(cmp.Or(os.Getenv("MAZEJUDGE_MAX_ISOLATION"), string(Namespaces)))
	least := sandbox.Level(cmp.Or(options.Least, LimitsOnly))
	for _, level := range []sandbox.Level{strongest, least} {
		if !slices.Contains(sandbox.Levels, level) {
			return nil, &InputError{fmt.Errorf("there is no isolation level %q; there are namespaces, landlock and limits", level)}
		}
	}
	if options.Jobs < 0 || options.Jobs > maxJobs {
		return nil, &InputError{fmt.Errorf("the number of jobs must be from 1 to %d", maxJobs)}
	}
	j := &Judge{}
	var err error
	if j.languages, err = loadLanguages(); err != nil {
		return nil, &InputError{err}
	}
	if j.pool, err = sandbox.Open(ctx, cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)), strongest, options.AsNobody); err != nil {
		return nil, err
	}
	if slices.Index(sandbox.Levels, j.pool.Level()) > slices.Index(sandbox.Levels, least) {
		j.pool.Close()
		return nil, fmt.Errorf("the best isolation here is %q, and %q is needed (%w); use Linux, or accept it with --isolation %[1]s",
			j.pool.Level(), least, cmp.Or(j.pool.Refused[least], errHeldBack))
	}
	if j.cache, err = cache.Open(CacheFolder()); err != nil {
		j.pool.Close()
		return nil, err
	}
	hidden := make([]string, len(options.Hide))
	for i, name := range options.Hide {
		hidden[i], _ = filepath.Abs(name) // without a working folder it could not have been read
	}
	j.builder, j.turns = toolchain.NewBuilder(ctx, j.pool, j.cache, hidden), make(chan struct{}, j.Jobs())
	return j, nil
}

var errHeldBack = errors.New("MAZEJUDGE_MAX_ISOLATION rules it out")

// CacheFolder returns where builds are kept, or "" if the user has no cache folder.
func CacheFolder() string {
	if folder := os.Getenv("MAZEJUDGE_CACHE"); folder != "" {
		return folder
	}
	base, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(base, "mazejudge")
}

func languagesFile() string {
	base, err := os.UserConfigDir()
	if file := os.Getenv("MAZEJUDGE_LANGUAGES"); file != "" || err != nil {
		return file
	}
	return filepath.Join(base, "mazejudge", "languages.toml")
}

func loadLanguages() (toolchain.Languages, error) {
	if file := os.Getenv("MAZEJUDGE_LANGUAGES"); file != "" {
		if _, err := os.Stat(file); err != nil {
			return nil, fmt.Errorf("MAZEJUDGE_LANGUAGES: %w", err)
		}
	}
	return toolchain.LoadLanguages(languagesFile())
}

// Close lets background work finish, and ends the sandboxes. No run may be under way.
func (j *Judge) Close() {
	j.builder.Wait()
	j.pool.Close()
	j.cache.Close()
}

// Isolation returns the level in force.
func (j *Judge) Isolation() Isolation { return Isolation(j.pool.Level()) }

// Jobs returns how many programs run at once.
func (j *Judge) Jobs() int { return j.pool.Size() }

// IsClutter reports whether a file in a submission belongs to an editor, a build or an archiver.
func IsClutter(name string) bool { return source.Clutter(name) }

// IsSource reports whether a file of this name may be part of a program. The data of others need not be read.
func (j *Judge) IsSource(name string) bool {
	return !source.Clutter(name) && slices.ContainsFunc(j.languages.Kinds(), func(k source.Kind) bool { return k.Takes(name) })
}
