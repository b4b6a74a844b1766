package toolchain

import (
	"bytes"
	"context"
	"io"
	"path"
	"regexp"
	"slices"
	"sync"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
)

// A buildTry is how one try at a build ended.
type buildTry struct {
	*sandbox.Result
	log string
	// isBaseless says that it failed with no word of a student's file, nor of a fault that we know.
	isBaseless bool
}

func (b *Builder) tryToCompile(ctx context.Context, plan *Plan, job sandbox.Job) (*buildTry, error) {
	var printed bytes.Buffer
	job.Read = keepBeginning(&printed)
	result, err := b.pool.Run(ctx, job)
	if err != nil {
		return nil, err
	}
	said := slices.Concat(result.Stderr, printed.Bytes())
	if plan.Language.Interpreted && len(said) > 0 {
		said = workFolder().ReplaceAll(said, nil)
	}
	try := &buildTry{Result: result, log: plan.inStudentsNames(said, "")}
	if !result.Succeeded() && !plan.isSample {
		isNamed := func(file source.File) bool { return bytes.Contains(said, []byte(path.Base(file.Name))) }
		isKnown := !firstMeaning(cures, plan.Language.Syntax, try.log).IsZero()
		try.isBaseless = !isKnown && !slices.ContainsFunc(plan.Source.Files, isNamed)
	}
	return try, nil
}

// workFolder matches the temporary folder of a build, where a line begins with that.
var workFolder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\S.*[\\/]mazejudge-\d+[\\/]work[\\/]`)
})

// spoilt matches what compilers say when a step of theirs was killed, crashed, or had no room. A source can
// make them say it too, so it only ever leads to a second try and a flag, never to an error.
var spoilt = regexp.MustCompile(`Killed signal terminated|signal 9\b|SIGKILL|: Killed\b|No space left on device|` +
	`Cannot allocate memory|memory exhausted|out of memory allocating|Resource temporarily unavailable|` +
	`internal compiler error|Input/output error|error: CreateProcess: `)

func stoppedFromOutside(r *sandbox.Result) bool {
	return r.Broke == sandbox.WallLimit || r.Broke == "" && r.Signal == "SIGKILL"
}

func (try *buildTry) failedUnsurely() bool {
	if try.Succeeded() {
		return false
	}
	wasStopped := try.Broke != "" || stoppedFromOutside(try.Result)
	return wasStopped || try.isBaseless || spoilt.MatchString(try.log)
}

// keepBeginning returns a job's reader that keeps as much of its output as anyone would read.
func keepBeginning(into *bytes.Buffer) func(io.Reader) error {
	return func(output io.Reader) error {
		_, err := into.ReadFrom(io.LimitReader(output, 32<<10))
		return err
	}
}
