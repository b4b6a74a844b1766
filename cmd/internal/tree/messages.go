package tree

import "example.com/mazejudge/judge/message"

var noEncoding = message.Define("tree.no-encoding",
	"there is no encoding {name:quoted}; try gbk, big5, shift_jis, euc-kr or windows-1252")

// What may be wrong with one entry. Each calls it {name}, so that it can be given the name that the student knows.
var (
	unreadable   = message.Define("tree.unreadable", "{name} cannot be read: {cause}")
	isLink       = message.Define("tree.link", "{name} is a link or a device, not a file; hand in the file itself")
	locked       = message.Define("tree.locked", "{name} is locked with a password")
	leadsOutside = message.Define("tree.leads-outside", "{name} has a name that leads outside its folder")
	overlaps     = message.Define("tree.overlaps", "{name} overlaps other files in its zip, which is damaged")
	longName     = message.Define("tree.long-name",
		"{name} has a name over the limit of {bytes} bytes or {depth} folders; shorten it, or leave the file out")
)

// What may be wrong with a folder, a zip or a submission as a whole.
var (
	fullFolder = message.Define("tree.full-folder",
		"{name} holds over {count} files; name a folder with only the submitted ones")
	fullZip       = message.Define("tree.full-zip", "{name} holds too many files")
	damagedZip    = message.Define("tree.damaged-zip", "{name} is not a zip archive, or is damaged ({cause})")
	tooManyFiles  = message.Define("tree.too-many-files", "there are over {count} files; hand in only the source")
	tooMuchSource = message.Define("tree.too-much-source",
		"with {name} the source is over the limit of 1 MiB; leave out what is not the program")
	tooMuchZipped = message.Define("tree.too-much-zipped",
		"with {name} the archives are over the limit of 128 MiB; hand in only the source")
	nestedTooDeep = message.Define("tree.nested-too-deep",
		"{name} is a zip inside {count} others, which is past the limit")
)

// cannotRead names the file in an error of reading, and keeps its kind.
func cannotRead(name string, cause error) error {
	return unreadable.Text("name", name).Wrap(message.KindOf(cause), cause)
}

// renamed returns an entry's fault under another name for the entry.
func renamed(fault error, name string) error {
	return message.Of(fault).Text("name", name).Err(message.KindOf(fault))
}
