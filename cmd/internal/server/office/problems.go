package office

import (
	"context"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

var (
	noProblemYet = message.Define("server.no-problem-yet", "the assignment has no problem yet")
	noBuiltIn    = message.Define("server.no-built-in", "there is no built-in problem {name:quoted}; there are {known}")
	problemInUse = message.Define("server.problem-in-use",
		"work has been handed in, so the problem can be replaced, but not taken away")
)

// secretCopy returns a built-in problem as new --from would copy it, or nil for no name.
func secretCopy(name, slug string, l locale.Locale) (*store.Snapshot, error) {
	if name == "" {
		return nil, nil
	}
	p, err := catalog.OpenBuiltIn(name)
	if err != nil {
		return nil, BadKey("problem", noBuiltIn.Text("name", name).Text("known", strings.Join(problems.Names(), ", ")))
	}
	p, err = author.Secret(p.In(l))
	if err != nil {
		return nil, err
	}
	p.Name = slug
	snapshot, err := shelf.Pack(p)
	snapshot.BuiltIn = name
	return &snapshot, err
}

// nameProblem takes nil for no problem. The built-in one that is in force stays, and with it its seed.
func (o *Office) nameProblem(tx *store.Tx, v *Visit, a store.Assignment, builtIn *store.Snapshot) error {
	switch {
	case builtIn == nil:
		return removeProblem(tx, a)
	case builtIn.BuiltIn != a.Problem.BuiltIn:
		return o.replaceProblem(tx, v, a, *builtIn)
	}
	return o.scoreAgain(tx, a, tx.ScoreStoppedAgain)
}

func removeProblem(tx *store.Tx, a store.Assignment) error {
	progress, err := tx.Progress(a.ID)
	switch {
	case err != nil:
		return err
	case progress.Submissions > 0:
		return Refuse(api.Conflict, problemInUse)
	}
	return tx.RemoveSnapshot(a.ID)
}

// replaceProblem queues every submission if a result could change. Each then runs only the cases that are new to it.
func (o *Office) replaceProblem(tx *store.Tx, v *Visit, a store.Assignment, snapshot store.Snapshot) error {
	if err := tx.SaveSnapshot(a.ID, snapshot); err != nil {
		return err
	}
	if snapshot.Digest == a.Problem.Digest {
		return o.scoreAgain(tx, a, tx.ScoreStoppedAgain)
	}
	return o.regrade(tx, v, a)
}

func (o *Office) scoreAgain(tx *store.Tx, a store.Assignment, takeBack func(store.AssignmentID) error) error {
	if err := takeBack(a.ID); err != nil {
		return err
	}
	return o.queue.WakeAll(tx)
}

// Publish puts the zip of a problem's folder in force. The audit's faults are only warnings.
func (o *Office) Publish(ctx context.Context, v *Visit, archive []byte) (api.Assignment, error) {
	snapshot, warnings, err := o.examine(ctx, archive, v.assignment.Slug)
	if err != nil {
		return api.Assignment{}, refuseInput(api.BadProblem, err)
	}
	return store.Change(ctx, o.store, func(tx *store.Tx) (api.Assignment, error) {
		a, err := tx.Assignment(v.assignment.ID)
		if err == nil {
			err = o.replaceProblem(tx, v, a, snapshot)
		}
		if err == nil {
			err = tx.SaveAudit(a.ID, store.Audit{Findings: warnings})
		}
		if err != nil {
			return api.Assignment{}, err
		}
		return o.inFull(tx, v, warnings...)
	})
}

func (o *Office) examine(ctx context.Context, archive []byte, name string) (store.Snapshot, []message.Message, error) {
	if err := o.auditing.Acquire(ctx, 1); err != nil {
		return store.Snapshot{}, nil, err
	}
	defer o.auditing.Release(1)
	p, err := catalog.OpenZip(archive, name, message.Verbatim(name))
	if err != nil {
		return store.Snapshot{}, nil, err
	}
	snapshot, err := shelf.Pack(p)
	if err != nil {
		return store.Snapshot{}, nil, err
	}
	return snapshot, findingsIn(ctx, p), ctx.Err()
}

// Problem returns the zip of the problem that is in force, with its seed and its hidden cases.
func (o *Office) Problem(ctx context.Context, v *Visit) ([]byte, error) {
	snapshot, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Snapshot, error) {
		return tx.Snapshot(v.assignment.ID)
	})
	return snapshot.Archive, orRefuse(err, noProblemYet)
}
