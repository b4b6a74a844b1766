// Package judge builds a submission, runs it in a sandbox on a problem's mazes, and explains its failures.
//
// Call [Load] for a [Problem] and [New] for a [Judge], then [Judge.Run]. Or take
// the stages apart: [Judge.Score] executes and scores, and gives a [Result] that can
// be stored; [Judge.Explain] can come later, and changes no score.
//
// Whatever the student's program does becomes a [Verdict]. An error is never a verdict:
// it is a [*SourceError], an [*InputError], or a failure of the machine. [message.KindOf] says which.
//
// The sandbox starts the running executable again as its supervisor. That is
// handled during this package's initialisation, before main begins.
package judge

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/message"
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
	// Detach is for when a person waits for each result. Work that only speeds later builds up, such as
	// precompiling a header, then comes after the result, in a process that may outlive this one by some seconds.
	Detach bool
	// Fair is for a judge that serves people who each wait for their own result. A submission then gets more than one
	// core only while it is the only one, and a run that is repeated for a surer time holds no other back.
	Fair bool
	// Languages names a languages.toml to read in place of the one that [LanguagesFile] gives.
	Languages string
}

// A Judge owns a pool of sandboxes, which limits how much runs at once. It may be used from any number of goroutines.
type Judge struct {
	pool      *sandbox.Pool
	cache     *cache.Cache
	languages toolchain.Languages
	builder   *toolchain.Builder
}

const maxJobs = 256

var (
	noLevel = message.Define("judge.unknown-isolation",
		"there is no isolation level {level:quoted}; there are namespaces, landlock and limits")
	wantJobs      = message.Define("judge.want-jobs", "the number of jobs must be from 1 to {most}")
	weakIsolation = message.Define("judge.weak-isolation",
		"the best isolation here is {best:quoted}, and {least:quoted} is needed ({cause})")
	heldBack = message.Define("judge.held-back", "MAZEJUDGE_MAX_ISOLATION rules it out")
)

// New probes for a sandbox and opens the cache. Background work stops when ctx ends.
//
// MAZEJUDGE_CACHE moves the cache, MAZEJUDGE_LANGUAGES names the user's languages.toml,
// and MAZEJUDGE_MAX_ISOLATION keeps the probe from trying the stronger levels.
func New(ctx context.Context, options Options) (*Judge, error) {
	languages, err := loadLanguages(options.Languages)
	if err != nil {
		return nil, &InputError{Err: err}
	}
	pool, err := openPool(ctx, options)
	if err != nil {
		return nil, err
	}
	if options.Fair {
		pool.BeFair()
	}
	builds, err := cache.Open(CacheFolder())
	if err != nil {
		pool.Close()
		return nil, err
	}
	hidden := make([]string, len(options.Hide))
	for i, name := range options.Hide {
		hidden[i], _ = filepath.Abs(name) // without a working folder it could not have been read
	}
	builder := toolchain.NewBuilder(ctx, pool, builds, hidden)
	builder.Detached = options.Detach
	return &Judge{pool: pool, cache: builds, languages: languages, builder: builder}, nil
}

func openPool(ctx context.Context, options Options) (*sandbox.Pool, error) {
	strongest := sandbox.Level(cmp.Or(os.Getenv("MAZEJUDGE_MAX_ISOLATION"), string(Namespaces)))
	least := sandbox.Level(cmp.Or(options.Least, LimitsOnly))
	for _, level := range []sandbox.Level{strongest, least} {
		if !slices.Contains(sandbox.Levels, level) {
			return nil, badInput(noLevel.Text("level", string(level)))
		}
	}
	if options.Jobs < 0 || options.Jobs > maxJobs {
		return nil, badInput(wantJobs.Int("most", maxJobs))
	}
	pool, err := sandbox.Open(ctx, cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)), strongest, options.AsNobody)
	if err != nil {
		return nil, err
	}
	tooWeak := slices.Index(sandbox.Levels, pool.Level()) > slices.Index(sandbox.Levels, least)
	if tooWeak {
		pool.Close()
		why := cmp.Or(pool.Refused[least], heldBack.Err(message.MachineLacks))
		return nil, weakIsolation.
			Text("best", string(pool.Level())).
			Text("least", string(least)).
			Wrap(message.MachineLacks, why)
	}
	return pool, nil
}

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

// Close lets background work finish, and ends the sandboxes. No run may be under way.
func (j *Judge) Close() {
	j.builder.Close()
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
func (j *Judge) IsSource(name string) bool { return j.known().IsSource(name) }

func (j *Judge) known() *Languages { return &Languages{all: j.languages} }
