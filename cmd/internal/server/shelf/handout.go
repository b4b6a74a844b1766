package shelf

import (
	"context"
	"sync"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/export"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge/message"
)

// A Handout is what the pages show of a problem, and what students may have of it.
type Handout struct {
	// Problem has its statement, and its hidden cases too.
	Problem *catalog.Problem
	// Statement and Kit do their work once.
	Statement func() (statement.Web, error)
	Kit       func() ([]byte, error)

	of store.Problem
}

// HandoutOf returns that of the assignment's problem, or of a newer one that has just replaced it.
func (s *Shelf) HandoutOf(ctx context.Context, a store.Assignment) (*Handout, error) {
	own := s.handouts.of(a.ID)
	own.mu.Lock()
	defer own.mu.Unlock()
	if own.held != nil && own.held.of.IsSameAs(a.Problem) {
		return own.held, nil
	}
	p, summary, err := s.Open(ctx, a)
	if err == nil { // a teacher may have left notes in comments
		p, err = p.With(map[string][]byte{"statement.md": []byte(statement.WithoutComments(p.Statement))})
	}
	if err != nil {
		return nil, err
	}
	own.held = &Handout{
		Problem:   p,
		Statement: sync.OnceValues(func() (statement.Web, error) { return statement.ForWeb(p.Problem, p.Files) }),
		Kit: sync.OnceValues(func() ([]byte, error) { // it goes on if the first who asked has gone
			return export.Kit(context.WithoutCancel(ctx), export.Source{Problem: p.Problem, Files: p.Files}, s.Release)
		}),
		of: summary,
	}
	return own.held, nil
}

// Open returns the whole problem that is in force now, or [store.ErrNotFound].
func (s *Shelf) Open(ctx context.Context, a store.Assignment) (*catalog.Problem, store.Problem, error) {
	snapshot, err := store.Fetch(ctx, s.store, func(tx *store.Tx) (store.Snapshot, error) { return tx.Snapshot(a.ID) })
	if err != nil {
		return nil, store.Problem{}, err
	}
	p, err := catalog.OpenZip(snapshot.Archive, a.Slug, message.Verbatim(a.Slug))
	return p, snapshot.Problem, err
}
