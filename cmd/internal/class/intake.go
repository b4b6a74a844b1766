package class

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/tree"
)

// A delivery is a download that is being taken into the folder.
type delivery struct {
	*lms.Download
	// path and listing stand for where it is, and for the names and sizes in it. By either it is known again.
	path, listing string
	// edition changes when the same files are downloaded once more.
	edition string
	handIns []*handIn // one for each of the download's
	close   func()
}

// openDownload reads the names of a download. skip lists what lies in it and is no student's.
func (c *course) openDownload(request Request, isSource func(string) bool, skip ...string) (*delivery, error) {
	names, err := tree.Encoding(request.Encoding)
	if err != nil {
		return nil, err
	}
	reader := tree.Reader{Names: names, Skip: skip, Spare: lms.IsFromPlatform}
	entries, done, err := reader.List(request.Submissions)
	if err != nil {
		return nil, err
	}
	d := &delivery{path: originOf(request.Submissions), listing: listingOf(entries), close: done}
	d.edition = editionOf(request.Submissions, d.listing)
	sorter := lms.Sorter{
		Layout:    lms.Layout(request.Layout),
		IsSource:  isSource,
		Directory: lms.NewDirectory(c.roster),
		Earlier:   map[string]bool{},
	}
	for _, h := range c.state.HandIns {
		if !slices.Contains(h.Origins, d.listing) { // or a misreading would confirm itself
			sorter.Earlier[h.Sender.ID] = true
		}
	}
	d.Download, err = sorter.SortOut(entries)
	if err != nil {
		done()
		return nil, err
	}
	for _, h := range d.HandIns {
		d.handIns = append(d.handIns, &handIn{Receipt: h.Receipt})
	}
	return d, nil
}

func originOf(download string) string { return fingerprint([]byte(absolute(download)))[:12] }

// editionOf changes when a file is saved again, even with the same content.
func editionOf(file, content string) string {
	var modified time.Time
	info, err := os.Stat(file)
	if err == nil {
		modified = info.ModTime()
	}
	return fingerprint(fmt.Append(nil, content, modified.UnixNano()))[:12]
}

func listingOf(entries []tree.Entry) string {
	lines := make([]string, len(entries))
	for i, entry := range entries {
		lines[i] = fmt.Sprintf("%q %d", entry.Raw, entry.Size)
	}
	slices.Sort(lines)
	return fingerprint([]byte(strings.Join(lines, "\n")))[:12]
}

// copyWork reads each hand-in of a download into the folder.
func (c *course) copyWork(ctx context.Context, d *delivery, grader grading.Grader) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(grader.Judge.Jobs() + waitingForDisk)
	how := grading.Reading{Encoding: c.state.Request.Encoding}
	for i, h := range d.handIns {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return c.keepWork(h, grader.ReadEntries(d.HandIns[i].Entries, how))
		})
	}
	return group.Wait()
}

type senderKey struct {
	layout lms.Layout
	id     string
}

func (h *handIn) senderKey() senderKey { return senderKey{h.Sender.Layout, h.Sender.ID} }

// merge adds a download to the hand-ins that the folder holds. One that the download lacks stays.
func (c *course) merge(d *delivery) {
	held := c.withoutReplaced(d)
	bySender := map[senderKey][]*handIn{}
	for _, h := range held {
		h.IsCurrent = false
		bySender[h.senderKey()] = append(bySender[h.senderKey()], h)
	}
	last := c.state.Download.Batch
	changes := c.changesInWorksheet(d)
	for i, h := range d.handIns {
		h.continueFrom(bySender[h.senderKey()], d, last+1, changes[i])
		h.noteEdition(d, c.freshness)
		c.state.Download.Batch = max(c.state.Download.Batch, h.Batch)
	}
	isInDownload := map[senderKey]bool{}
	for _, h := range d.handIns {
		isInDownload[h.senderKey()] = true
	}
	// What came before from this very download, and not now, was only another reading of it.
	isSuperseded := func(h *handIn) bool {
		isOtherReading := !isInDownload[h.senderKey()] || slices.Contains(h.Origins, d.path)
		return h.IsCurrent || slices.Contains(h.Origins, d.listing) && isOtherReading
	}
	c.state.HandIns = slices.Concat(d.handIns, slices.DeleteFunc(held, isSuperseded))
	c.state.Download.Layout = d.Layout
	c.state.Download.Unused = d.Unused
	c.state.Download.Warnings = d.Warnings
}

// changesInWorksheet returns, for each hand-in of a download, when the worksheet says that it last changed.
func (c *course) changesInWorksheet(d *delivery) []time.Time {
	changes := make([]time.Time, len(d.handIns))
	for i, match := range lms.NewDirectory(c.roster).MatchAll(sendersOf(d.handIns)) {
		if len(match.Members) > 0 && knowsOfWork(match.Members[0].Standing) {
			changes[i] = match.Members[0].Standing.Time()
		}
	}
	return changes
}

// continueFrom gives a new hand-in the history of the same one among its sender's earlier ones,
// and marks that one as current.
func (h *handIn) continueFrom(earlier []*handIn, d *delivery, newBatch int, changed time.Time) {
	h.IsCurrent = true
	h.Batch = newBatch
	var same *handIn
	for _, old := range earlier {
		isSame := old.Digest == h.Digest && old.Stamp == h.Stamp && old.Serial == h.Serial
		if isSame && (same == nil || old.Batch > same.Batch) {
			same = old
		}
	}
	if same != nil && !same.isSentAgain(earlier, d, changed) {
		same.IsCurrent = true
		h.wasHeld = true
		h.Batch = same.Batch
		h.Origins = same.Origins
		h.Record = same.Record
		h.Standings = same.Standings
		h.Undescribed = same.Undescribed
	}
	h.isDownloadedAnew = !slices.Contains(h.Origins, d.edition)
	if !h.isDownloadedAnew { // Canvas may have moved the due time since this download
		h.Late = same.Late
	}
	h.Origins = withOrigins(h.Origins, d.path, d.listing, d.edition)
}

// isSentAgain tells a student who has gone back to earlier work from an old download that is graded again.
func (h *handIn) isSentAgain(sendersWork []*handIn, d *delivery, changed time.Time) bool {
	isUpToDate := func(other *handIn) bool { return !changed.After(other.lastChange()) }
	hasChanged := !slices.Contains(h.Origins, d.edition) && !slices.ContainsFunc(sendersWork, isUpToDate)
	isOldDownload := !hasChanged && (slices.Contains(h.Origins, d.path) || slices.Contains(h.Origins, d.listing))
	return slices.ContainsFunc(sendersWork, func(other *handIn) bool {
		return other.isAfter(h) && (!isOldDownload || slices.Contains(other.Origins, d.path))
	})
}

// lastChange returns the zero time unless Moodle's worksheet has given one.
func (h *handIn) lastChange() time.Time {
	var last time.Time
	for _, history := range h.Standings {
		if history.Last().Time().After(last) {
			last = history.Last().Time()
		}
	}
	return last
}

// isAfter goes by Moodle's times where both have one, and else by their downloads.
func (h *handIn) isAfter(other *handIn) bool {
	if h.lastChange().IsZero() || other.lastChange().IsZero() {
		return h.Batch > other.Batch
	}
	return h.lastChange().After(other.lastChange())
}

func withOrigins(origins []string, added ...string) []string {
	origins = slices.Concat(origins, added)
	slices.Sort(origins)
	return slices.Compact(origins)
}

// withoutReplaced drops each hand-in of format 1 that a download brings again, now with its real sender.
func (c *course) withoutReplaced(d *delivery) []*handIn {
	held := slices.Clone(c.state.HandIns)
	if !slices.ContainsFunc(held, (*handIn).isOfFirstFormat) {
		return held
	}
	digests := map[string][]string{} // by the ids of both senders and students
	for _, s := range enrol(c.roster, d.handIns, nil).everyone {
		for _, claim := range s.claims {
			digests[s.id] = append(digests[s.id], claim.Digest)
			digests[claim.Sender.ID] = append(digests[claim.Sender.ID], claim.Digest)
		}
	}
	nameOf := map[string]string{} // by digest
	for _, h := range d.handIns {
		nameOf[h.Digest] = h.Sender.Name
	}
	return slices.DeleteFunc(held, func(h *handIn) bool {
		brought := digests[h.Sender.ID]
		isFromThere := slices.Contains(h.Origins, d.path)
		hadWrongID := h.Sender.Name != "" && strings.HasPrefix(nameOf[h.Digest], h.Sender.Name+"_") // as with team_3
		isKnownAttempt := len(h.Standings) > 0 && h.Outcome.Status == grading.Graded
		isReadAnew := isFromThere && !isKnownAttempt && (len(brought) > 0 || hadWrongID)
		return h.isOfFirstFormat() && (isReadAnew || slices.Contains(brought, h.Digest))
	})
}
