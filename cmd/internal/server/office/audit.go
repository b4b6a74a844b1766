package office

import (
	"context"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	isAKit = message.Define("server.is-a-kit",
		"this is a student kit, which lacks the hidden cases; publish the problem that it was made from")
	auditIsSlow = message.Define("server.audit-is-slow",
		"the audit was stopped after {time}; run it with mazejudge verify")
)

// auditTime is less than the minute for which most proxies wait.
const auditTime = 40 * time.Second

// Audit examines the problem that is in force, and keeps what it finds.
func (o *Office) Audit(ctx context.Context, v *Visit) error {
	return o.withProblem(ctx, v, func(p *catalog.Problem, summary store.Problem) error {
		found := store.Audit{Findings: findingsIn(ctx, p)}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return o.whileInForce(ctx, v, summary, func(tx *store.Tx, a store.Assignment) error {
			return tx.SaveAudit(a.ID, found)
		})
	})
}

func findingsIn(ctx context.Context, p *catalog.Problem) []message.Message {
	findings := append(audit(ctx, p), p.UnusedFolder())
	if catalog.IsKitSeed(p.Seed) {
		findings = slices.Insert(findings, 0, isAKit)
	}
	return slices.DeleteFunc(findings, message.Message.IsZero)
}

func audit(ctx context.Context, p *catalog.Problem) []message.Message {
	ctx, cancel := context.WithTimeout(ctx, auditTime)
	defer cancel()
	found, err := author.Verify(ctx, p.Problem, p.Files)
	if err != nil {
		return []message.Message{author.SeedWarning(p.Problem), auditIsSlow.Part("time", inWords(auditTime))}
	}
	var warnings []message.Message
	for _, warning := range found.Warnings {
		warnings = append(warnings, message.Message(warning))
	}
	for _, fault := range found.Faults {
		warnings = append(warnings, message.Message(fault.Message))
	}
	return warnings
}
