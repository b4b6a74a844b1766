package class

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// waitingForDisk is how many more students are under way than there are jobs:
// some wait for the disk, or for a precompiled header.
const waitingForDisk = 2

// A judging runs some of a folder's hand-ins.
type judging struct {
	*course
	grader   grading.Grader
	isFresh  bool
	progress func(done, total int)

	choices    map[*handIn]*entry
	fillsCores bool
	mu         sync.Mutex
	done       int
	total      int
}

// A recordJob is the hand-ins whose runs go into one record, the oldest first.
type recordJob struct {
	id      string
	handIns []*handIn
	wanted  []*handIn
	shown   *handIn // the one whose files and report head the record
}

// recordJobs gives a team's work to its first member, so that it is judged once.
func (c *course) recordJobs(isWanted func(*handIn) bool) []recordJob {
	var recordJobs []recordJob
	isTaken := map[*handIn]bool{}
	for _, s := range c.everyone {
		d := recordJob{id: s.id}
		foremost := s.foremost()
		for i, claim := range s.claims {
			if isTaken[claim.handIn] {
				continue
			}
			isTaken[claim.handIn] = true
			d.handIns = append(d.handIns, claim.handIn)
			if i <= foremost || d.shown == nil {
				d.shown = claim.handIn
			}
			if isWanted(claim.handIn) && !claim.lacksWork() {
				d.wanted = append(d.wanted, claim.handIn)
			}
		}
		if len(d.wanted) > 0 {
			recordJobs = append(recordJobs, d)
		}
	}
	return recordJobs
}

// judge brings outcomes and records up to date. It fails only if those cannot be written, or ctx ends.
func (s *judging) judge(ctx context.Context, isWanted func(*handIn) bool) error {
	recordJobs := s.recordJobs(isWanted)
	for _, d := range recordJobs {
		s.total += len(d.wanted)
	}
	jobs := s.grader.Judge.Jobs()
	s.fillsCores = s.total > jobs
	s.choices = s.course.choices()
	s.progress(0, s.total)
	// The judge limits what runs. This bounds only how many students' files and runs are in memory.
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs + waitingForDisk)
	for _, d := range recordJobs {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return s.doJob(ctx, d)
		})
	}
	return group.Wait()
}

func (s *judging) doJob(ctx context.Context, d recordJob) error {
	earlier := s.readRecord(d.id)
	next := record{FormatVersion: folderFormat, ID: d.id, Files: earlier.Files, Report: earlier.Report}
	next.Attempts = slices.Clone(earlier.Attempts)
	machineFailed := false
	for _, h := range d.wanted {
		memo := earlier.memoFor(h.Digest)
		if cmp.Or(h.Record, d.id) != d.id { // the student's id has changed
			memo = s.readRecord(h.Record).memoFor(h.Digest)
		}
		attempt, stored, err := s.judgeOne(ctx, h, memo)
		if err != nil {
			return err
		}
		h.Record = d.id
		next.put(stored)
		machineFailed = machineFailed || isMachinesFault(attempt)
		if h == d.shown && !isMachinesFault(attempt) {
			next.show(attempt)
		}
	}
	if !machineFailed {
		next.keepOnly(d.handIns)
	}
	return save(s.recordFile(d.id), next)
}

func isMachinesFault(attempt *grading.Attempt) bool {
	return attempt.Obstacle != nil && !grading.ConsequenceOf(attempt.Obstacle.Kind).StudentCanMend
}

func (r *record) show(attempt *grading.Attempt) {
	r.Files = fileRecords(attempt)
	r.Report = nil
	if attempt.Result != nil {
		var text bytes.Buffer
		_ = report.JSON(&text, attempt.Report(locale.English.Wording())) // plain data cannot fail
		r.Report = text.Bytes()
	}
}

func (r *record) keepOnly(handIns []*handIn) {
	r.Attempts = slices.DeleteFunc(r.Attempts, func(a attemptRecord) bool {
		return !slices.ContainsFunc(handIns, func(h *handIn) bool { return h.Outcome != nil && h.Outcome.Attempt == a.Key })
	})
}

func (s *judging) judgeOne(
	ctx context.Context, h *handIn, runs json.RawMessage,
) (*grading.Attempt, attemptRecord, error) {
	var memo judge.Memo
	if !s.isFresh {
		_ = json.Unmarshal(runs, &memo) // what is damaged is run again
	}
	chosen := chosenFile(s.choices[h])
	work := s.readWork(h, grading.Reading{Main: chosen, Encoding: s.state.Request.Encoding})
	options := judge.RunOptions{Memo: &memo, Batch: s.fillsCores}
	attempt, err := s.grader.Grade(ctx, work, options)
	if err == nil && s.state.Lines {
		err = s.grader.Locate(ctx, attempt, work, options)
	}
	if err != nil {
		return nil, attemptRecord{}, err
	}
	// What was run before will count again once the machine is mended.
	stored := attemptRecord{Digest: h.Digest, Memo: runs}
	if !isMachinesFault(attempt) {
		stored.Memo, _ = json.Marshal(&memo) // it holds only JSON
	}
	stored.Attempt, err = json.Marshal(attempt)
	h.Outcome = &outcome{Problem: s.state.Problem.Digest, Chosen: chosen, Outcome: gradesheet.OutcomeOf(attempt)}
	stored.Key = fingerprint(stored.Attempt)
	h.Outcome.Attempt = stored.Key
	s.count(memo.Learned())
	return attempt, stored, err
}

func (s *judging) count(didRun bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if didRun {
		s.ran++
	}
	s.done++
	s.progress(s.done, s.total)
}
