// Package lms reads what a course platform gives a teacher, and writes what goes back to it.
package lms

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

// Why no grade uses a file.
var (
	unusedSystemFile = message.Define("download.system-file", "{file} (made by the system)")
	unusedBeside     = message.Define("download.beside-the-class", "{file} (beside the class's folder)")
	unusedListing    = message.Define("download.listing", "{file} (the platform's own listing)")
	unusedReceipt    = message.Define("download.receipt", "{file} (a receipt)")
)

var (
	garbledNames = message.Define("download.garbled-names",
		"some file names are not UTF-8, and are shown as %XX; name their encoding, as in --encoding gbk")
	alsoSubmittedAs = message.Define("match.also-submitted-as", "also submitted as {id}")
)

// A Sender is whoever a download says handed something in: a student, or a team.
type Sender struct {
	Layout Layout `json:"layout,omitempty"`
	ID     string `json:"id"`
	Name   string `json:"name,omitempty"`
	// Doubt says why the id may be misread.
	Doubt message.Message `json:"doubt,omitzero"`
}

// Is reports whether two senders are one, though their names may differ.
func (s Sender) Is(other Sender) bool { return s.Layout == other.Layout && s.ID == other.ID }

// HasNumber is false for Moodle's default group, which has only a name.
func (s Sender) HasNumber() bool { return isNumber(s.ID) }

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// A Receipt is all that a download says of one attempt, but for its files.
type Receipt struct {
	Sender Sender `json:"sender"`
	// Stamp is the time in the attempt's name, if that has one.
	Stamp string `json:"stamp,omitempty"`
	// Clock is the stamp as if in UTC, since the name gives no zone. It is zero if the stamp cannot be read.
	Clock time.Time `json:"clock,omitzero"`
	// Serial is the highest of Canvas's numbers for the files, which grow with each upload.
	Serial int64 `json:"serial,omitempty"`
	// Late is Canvas's mark, which does not say how late.
	Late  bool              `json:"late,omitempty"`
	Notes []message.Message `json:"notes,omitempty"`
	// Unsure says how the files may differ from the student's own, so that a failure to run may be ours.
	Unsure message.Message `json:"unsure,omitzero"`
}

// A HandIn is one attempt of one sender.
type HandIn struct {
	Receipt
	Entries []tree.Entry // with their original names
}

// A Download is the submissions of a class.
type Download struct {
	Layout   Layout
	HandIns  []*HandIn         // a sender's are together, the oldest first
	Unused   []message.Message // one for each file that no grade uses
	Warnings []message.Message

	sorter Sorter
}

// A Sorter gives each file of a download to its sender.
type Sorter struct {
	// Layout is empty unless the teacher named one.
	Layout    Layout
	IsSource  func(name string) bool
	Directory *Directory
	// Earlier has the ids of those who have handed in before. They help to read names, as the roster's do.
	Earlier map[string]bool
}

func (s Sorter) knows(id string) bool { return s.Earlier[id] || s.Directory.Exact(id) != nil }

func (d *Download) passOver(why message.Message) { d.Unused = append(d.Unused, why) }

// A labelledEntry is a file or folder of the download, with what its name says.
type labelledEntry struct {
	label
	entry tree.Entry
}

// SortOut reads the names of a download.
func (s Sorter) SortOut(entries []tree.Entry) (*Download, error) {
	d := &Download{sorter: s}
	entries = d.unwrap(d.withoutJunk(entries))
	var err error
	d.Layout, err = s.chooseLayout(entries)
	if err != nil {
		return nil, err
	}
	files := make([]labelledEntry, len(entries))
	for i, entry := range entries {
		files[i] = labelledEntry{label: d.labelOf(entry), entry: entry}
	}
	if d.Layout == Blackboard {
		s.findUsernames(files)
	}
	doubtNumberedNames(files)
	if slices.ContainsFunc(entries, func(e tree.Entry) bool { return e.Garbled }) {
		d.Warnings = append(d.Warnings, garbledNames)
	}
	d.gather(files)
	if d.Layout == Plain {
		d.joinSendersOfOneStudent()
	}
	return d, nil
}

func (d *Download) labelOf(entry tree.Entry) label {
	first, rest, inFolder := strings.Cut(entry.Path, "/")
	l, recognised := d.Layout.read(first, d.sorter.knows)
	if !recognised {
		l = plainLabel(first, inFolder || entry.Folder)
		l.listing = !inFolder && d.Layout != Plain && strings.EqualFold(first, "index.html")
	}
	l.file = path.Join(l.file, rest)
	return l
}

// gather makes the hand-ins, in the order in which their senders first come.
func (d *Download) gather(files []labelledEntry) {
	byID := map[string][]labelledEntry{}
	var ids []string
	for _, f := range files {
		if f.listing {
			d.passOver(unusedListing.Text("file", f.entry.Path))
			continue
		}
		if byID[f.id] == nil {
			ids = append(ids, f.id)
		}
		byID[f.id] = append(byID[f.id], f)
	}
	for _, id := range ids {
		d.addAttempts(byID[id])
	}
}

// addAttempts takes all the files of one sender.
func (d *Download) addAttempts(files []labelledEntry) {
	sender := Sender{Layout: d.Layout, ID: files[0].id}
	byStamp := map[string][]labelledEntry{}
	for _, f := range files {
		sender.Name = cmp.Or(sender.Name, f.name)
		if !f.doubt.IsZero() {
			sender.Doubt = f.doubt
		}
		byStamp[f.stamp] = append(byStamp[f.stamp], f)
	}
	for _, stamp := range slices.Sorted(maps.Keys(byStamp)) {
		d.HandIns = append(d.HandIns, d.handIn(sender, byStamp[stamp]))
	}
}

func (d *Download) handIn(sender Sender, files []labelledEntry) *HandIn {
	h := &HandIn{Receipt: Receipt{Sender: sender, Stamp: files[0].stamp, Clock: files[0].clock}}
	if d.Layout == Canvas {
		h.Unsure = d.sorter.restoreNames(files)
	}
	for _, f := range files {
		serial, _ := strconv.ParseInt(f.serial, 10, 64) // most have none
		h.Serial = max(h.Serial, serial)
		h.Late = h.Late || f.late
		if f.receipt {
			d.passOver(unusedReceipt.Text("file", f.entry.Path))
			continue
		}
		f.entry.Path = cmp.Or(f.file, f.entry.Path)
		if f.typed {
			f.entry = h.asProgram(f.entry)
		}
		h.Entries = append(h.Entries, f.entry)
	}
	if len(files) == 1 && files[0].typed && h.Unsure.IsZero() {
		h.Notes = append(h.Notes, textIsNoProgram)
	}
	return h
}

// joinSendersOfOneStudent makes a student's second file or folder, such as 1001-report.pdf, a folder inside the first.
func (d *Download) joinSendersOfOneStudent() {
	first := map[*Member]*HandIn{}
	var kept []*HandIn
	for _, h := range d.HandIns {
		members := d.sorter.Directory.Find(h.Sender.ID)
		switch {
		case len(members) != 1:
			kept = append(kept, h)
		case first[members[0]] == nil:
			first[members[0]] = h
			kept = append(kept, h)
		default:
			first[members[0]].absorb(h)
		}
	}
	d.HandIns = kept
}

func (h *HandIn) absorb(other *HandIn) {
	for _, entry := range other.Entries {
		entry.Path = path.Join(other.Sender.ID, entry.Path)
		h.Entries = append(h.Entries, entry)
	}
	h.Notes = append(h.Notes, alsoSubmittedAs.Text("id", other.Sender.ID))
}
