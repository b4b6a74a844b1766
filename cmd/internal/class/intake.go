package class

import (
	"context"
	"fmt"
	"slices"
	"strings"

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
	handIns       []*handIn // one for each of the download's
	close         func()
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
	for _, h := range d.handIns {
		h.continueFrom(bySender[h.senderKey()], d, last+1)
		c.state.Download.Batch = max(c.state.Download.Batch, h.Batch)
	}
	// What came before in a download of the very same listing, and not now, was only another reading of it.
	isSuperseded := func(h *handIn) bool { return h.IsCurrent || slices.Contains(h.Origins, d.listing) }
	c.state.HandIns = slices.Concat(d.handIns, slices.DeleteFunc(held, isSuperseded))
	c.state.Download.Layout = d.Layout
	c.state.Download.Unused = d.Unused
	c.state.Download.Warnings = d.Warnings
}

// continueFrom gives a new hand-in the history of the same one among its sender's earlier ones, and marks that as current.
func (h *handIn) continueFrom(earlier []*handIn, d *delivery, newBatch int) {
	h.IsCurrent = true
	h.Batch = newBatch
	at := slices.IndexFunc(earlier, func(old *handIn) bool { return old.Digest == h.Digest && old.Stamp == h.Stamp })
	if at >= 0 {
		same := earlier[at]
		same.IsCurrent = true
		h.Origins = same.Origins
		h.Record = same.Record
		h.Standings = same.Standings
		if !same.isSentAgain(earlier, d) {
			h.Batch = same.Batch
		}
	}
	h.Origins = withOrigins(h.Origins, d.path, d.listing)
}

// isSentAgain tells a student who has gone back to earlier work from an old download that is graded again.
func (h *handIn) isSentAgain(sendersWork []*handIn, d *delivery) bool {
	isOldDownload := slices.Contains(h.Origins, d.path) || slices.Contains(h.Origins, d.listing)
	return slices.ContainsFunc(sendersWork, func(other *handIn) bool {
		return other.Batch > h.Batch && (!isOldDownload || slices.Contains(other.Origins, d.path))
	})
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
	isAnywhere := map[string]bool{}
	for _, h := range d.handIns {
		isAnywhere[h.Digest] = true
	}
	return slices.DeleteFunc(held, func(h *handIn) bool {
		brought := digests[h.Sender.ID]
		isFromThere := slices.Contains(h.Origins, d.path)
		isReadAnew := isFromThere && (len(brought) > 0 || isAnywhere[h.Digest])
		return h.isOfFirstFormat() && (isReadAnew || slices.Contains(brought, h.Digest))
	})
}
