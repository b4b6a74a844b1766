package class

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
)

// A handIn is what one student submitted, as far as it counts.
type handIn struct {
	id, name string
	late     bool
	entries  []tree.Entry // with their original names
	notes    []string
	doubt    string // why a person must decide
}

// A download is the submissions of a class.
type download struct {
	layout   string
	handIns  []*handIn
	unused   []string // files that no grade uses, each with the reason
	warnings []string
}

func (d *download) passOver(name, why string) { d.unused = append(d.unused, name+" ("+why+")") }

// sortOut gives each file of a download to its student. known says whether an id is on the roster.
func sortOut(entries []tree.Entry, layoutName string, isSource, known func(string) bool) (*download, error) {
	d := &download{}
	entries = d.unwrap(d.withoutJunk(entries), isSource, known)
	layout, err := chooseLayout(entries, layoutName)
	if err != nil {
		return nil, err
	}
	d.layout = layout.name
	labels := make([]label, len(entries))
	for i, entry := range entries {
		first, rest, inFolder := strings.Cut(entry.Path, "/")
		var recognised bool
		if labels[i], recognised = layout.read(first); !recognised {
			labels[i] = plainLabel(first, inFolder || entry.Folder)
			labels[i].listing = !inFolder && layout.name != "plain" && strings.EqualFold(first, "index.html")
		}
		labels[i].file = path.Join(labels[i].file, rest)
	}
	if layout.name == "blackboard" {
		findUsernames(labels, entries)
	}
	if slices.ContainsFunc(entries, func(e tree.Entry) bool { return e.Garbled }) {
		d.warnings = append(d.warnings, "some file names are not UTF-8, and are shown as %XX; name their encoding, as in --encoding gbk")
	}
	d.gather(labels, entries)
	return d, nil
}

func (d *download) withoutJunk(entries []tree.Entry) []tree.Entry {
	return slices.DeleteFunc(entries, func(e tree.Entry) bool {
		base := strings.ToLower(path.Base(e.Path))
		junk := slices.Contains(strings.Split(e.Path, "/"), "__MACOSX") || strings.HasPrefix(e.Path, ".") && e.Fault == nil || strings.HasPrefix(base, "._") ||
			slices.Contains([]string{".ds_store", "thumbs.db", "desktop.ini", "submission_metadata.yml"}, base)
		if junk && !e.Folder {
			d.passOver(e.Path, "made by the system")
		}
		return junk
	})
}

// programNames are what students call their files, and never themselves.
var programNames = regexp.MustCompile(`(?i)^(main|maze|grid|bfs|solution|src|source)(\.\w+)?$|\.(h|hpp)$`)

// unwrap takes off a folder that holds the whole class, as opposed to the work of its only student.
func (d *download) unwrap(entries []tree.Entry, isSource, known func(string) bool) []tree.Entry {
	for {
		folders, children := map[string]bool{}, map[string]bool{}
		var inside, beside []tree.Entry
		for _, entry := range entries {
			folder, rest, inFolder := strings.Cut(entry.Path, "/")
			if !inFolder {
				beside = append(beside, entry)
				continue
			}
			child, _, _ := strings.Cut(rest, "/")
			entry.Path, folders[folder], children[child] = rest, true, true
			inside = append(inside, entry)
		}
		if len(folders) != 1 || slices.ContainsFunc(beside, func(e tree.Entry) bool { return !isPaperwork(e.Path) }) {
			return entries
		}
		for folder := range folders {
			if known(folder) || fromPlatform(folder) {
				return entries
			}
		}
		for child := range children {
			loneProgram := len(inside) == 1 && inside[0].Path == child && isSource(child)
			if !known(plainLabel(child, false).id) && !fromPlatform(child) && (loneProgram || programNames.MatchString(child)) {
				return entries
			}
		}
		for _, entry := range beside {
			d.passOver(entry.Path, "beside the class's folder")
		}
		entries = d.withoutJunk(inside)
	}
}

func isPaperwork(name string) bool {
	return slices.Contains([]string{".csv", ".xlsx", ".xls", ".html", ".md", ".json", ".log"}, strings.ToLower(path.Ext(name))) ||
		strings.HasPrefix(strings.ToLower(name), "readme")
}

// gather makes one handIn for each id, from the files of its last attempt.
func (d *download) gather(labels []label, entries []tree.Entry) {
	byID := map[string][]int{}
	var ids []string
	for i, l := range labels {
		if l.listing {
			d.passOver(entries[i].Path, "the platform's own listing")
			continue
		}
		if byID[l.id] == nil {
			ids = append(ids, l.id)
		}
		byID[l.id] = append(byID[l.id], i)
	}
	for _, id := range ids {
		h, attempts := &handIn{id: id}, map[string]bool{}
		last, newest := "", map[string]int64{}
		for _, i := range byID[id] {
			l := labels[i]
			attempts[l.attempt], last, h.name = true, max(last, l.attempt), cmp.Or(h.name, l.name)
			newest[l.file] = max(newest[l.file], l.serial)
		}
		for _, i := range byID[id] {
			switch l, entry := labels[i], entries[i]; {
			case l.receipt:
				d.passOver(entry.Path, "a receipt")
			case l.attempt != last:
				d.passOver(entry.Path, "an earlier attempt")
			case l.serial != newest[l.file]:
				d.passOver(entry.Path, "an earlier attempt")
				h.notes = append(h.notes, l.file+" was uploaded more than once, and the last attempt counts")
			default:
				entry.Path, h.late = cmp.Or(l.file, entry.Path), h.late || l.late
				h.entries = append(h.entries, entry)
			}
			if labels[i].undated && len(attempts) > 1 {
				h.doubt = "there are several attempts, and their dates cannot be read; remove all but the last from the download"
			}
		}
		if len(attempts) > 1 && h.doubt == "" {
			h.notes = append(h.notes, fmt.Sprintf("the last of %d attempts counts (%s)", len(attempts), last))
		}
		h.notes = slices.Compact(h.notes)
		d.handIns = append(d.handIns, h)
	}
}

var receiptName = regexp.MustCompile(`(?m)^\x{FEFF}?Name:\s*(.*?)\s*\(([^()\s]+)\)\s*$`)

// findUsernames cuts the assignment's title off Blackboard's ids, though both may hold underscores.
// A receipt gives the username; without one, the title is what all the names begin with.
func findUsernames(labels []label, entries []tree.Entry) {
	names, title, first := map[string][2]string{}, "", true
	for i, l := range labels {
		if l.attempt == "" {
			continue
		}
		if first {
			title, first = l.id, false
		}
		for !strings.HasPrefix(l.id, title) || title != "" && !strings.HasSuffix(title, "_") {
			title = title[:len(title)-1]
		}
		if match := receiptName.FindStringSubmatch(receiptText(l, entries[i])); match != nil && strings.HasSuffix(l.id, "_"+match[2]) {
			names[l.id] = [2]string{match[2], match[1]}
		}
	}
	for id, found := range names {
		if given := strings.TrimSuffix(id, found[0]); len(given) < len(title) {
			title = given
		}
	}
	for i, l := range labels {
		if l.attempt != "" {
			labels[i].id, labels[i].name = cmp.Or(names[l.id][0], strings.TrimPrefix(l.id, title)), names[l.id][1]
		}
	}
}

func receiptText(l label, entry tree.Entry) string {
	if !l.receipt || entry.Fault != nil {
		return ""
	}
	file, err := entry.Open()
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, 4<<10)) // a damaged receipt only costs the name
	return strings.ToValidUTF8(string(text), "\ufffd")
}

func refuse(format string, args ...any) error {
	return &judge.InputError{Err: fmt.Errorf(format, args...)}
}
