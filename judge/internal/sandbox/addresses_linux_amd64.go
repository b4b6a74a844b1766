package sandbox

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

const (
	pageSize = 4 << 10
	// A program with more writable addresses than this, or more of them in use, is not worth the search.
	maxWritable = 16 << 30
	maxInUse    = 16 << 20
)

// errNoProof is never shown: the program just goes on.
var errNoProof = errors.ErrUnsupported

// A span is the addresses from start up to end. They are signed, so that none wraps round near zero.
type span struct{ start, end int64 }

func (s span) overlaps(other span) bool { return s.start < other.end && other.start < s.end }

// A mapping is one line of the maps file.
type mapping struct {
	span
	writable bool
	shared   bool
	kernels  bool // such as [vdso], and [vvar], which holds the time
}

func (f procFolder) mappings() ([]mapping, error) {
	maps, err := os.ReadFile(f.path("maps"))
	if err != nil {
		return nil, err
	}
	var mappings []mapping
	for line := range strings.Lines(string(maps)) {
		var start, end uint64
		var rights string
		if _, err := fmt.Sscanf(line, "%x-%x %s", &start, &end, &rights); err != nil {
			return nil, err
		}
		mappings = append(mappings, mapping{
			span:     span{start: int64(start), end: int64(end)},
			writable: strings.Contains(rights, "w"),
			shared:   strings.Contains(rights, "s"),
			kernels:  strings.Contains(line, " [v"),
		})
	}
	return mappings, nil
}

// An addressSpace is the memory of a stopped program.
type addressSpace struct {
	folder  procFolder
	memory  *os.File
	rseq    span
	outside []span // what can change without the program
}

func openAddressSpace(t *tracee) (*addressSpace, error) {
	rseq, err := t.rseqArea()
	if err != nil {
		return nil, err
	}
	folder := procFolderOf(t.pid)
	memory, err := os.Open(folder.path("mem"))
	if err != nil {
		return nil, err
	}
	a := &addressSpace{folder: folder, memory: memory, rseq: rseq}
	if err := a.findOutside(); err != nil {
		a.close()
		return nil, err
	}
	return a, nil
}

func (a *addressSpace) close() { _ = a.memory.Close() }

func (a *addressSpace) findOutside() error {
	mappings, err := a.folder.mappings()
	if err != nil {
		return err
	}
	// After MADV_FREE, the kernel may wipe a page at any time.
	mayBeWiped := string(fieldOf(a.folder.read("smaps_rollup"), "LazyFree")) != "0 kB"
	if mayBeWiped || a.mayBeInRseq() {
		return errNoProof
	}
	a.outside = []span{a.rseq}
	for _, m := range mappings {
		if m.shared && m.writable {
			return errNoProof
		}
		if m.shared || m.kernels {
			a.outside = append(a.outside, m.span)
		}
	}
	return nil
}

// mayBeInRseq reports whether the program has begun a restartable sequence, out of which the kernel can move it.
func (a *addressSpace) mayBeInRseq() bool {
	if a.rseq.start == 0 {
		return false
	}
	const sequenceOffset = 8 // of rseq_cs in struct rseq
	var sequence [8]byte
	_, err := a.memory.ReadAt(sequence[:], a.rseq.start+sequenceOffset)
	return err != nil || sequence != [8]byte{}
}

func (a *addressSpace) anyIsOutside(spans []span) bool {
	return slices.ContainsFunc(spans, func(s span) bool { return slices.ContainsFunc(a.outside, s.overlaps) })
}

func (a *addressSpace) codeAt(address uint64) (code [maxInstruction]byte, err error) {
	_, err = a.memory.ReadAt(code[:], int64(address))
	return code, err
}

// appendWritable appends the address and the bytes of each writable page that is in use.
func (a *addressSpace) appendWritable(state []byte) ([]byte, error) {
	pages, err := a.writablePages()
	if err != nil {
		return nil, err
	}
	state = slices.Grow(state, len(pages)*(8+pageSize))
	content := make([]byte, pageSize)
	for _, page := range pages {
		if _, err := a.memory.ReadAt(content, page); err != nil {
			return nil, err
		}
		// The kernel's notes change from core to core, and no step has read them.
		if a.rseq.overlaps(span{start: page, end: page + pageSize}) {
			clear(content[max(a.rseq.start-page, 0):min(a.rseq.end-page, pageSize)])
		}
		state = binary.LittleEndian.AppendUint64(state, uint64(page))
		state = append(state, content...)
	}
	return state, nil
}

// writablePages leaves out the pages that are neither present nor swapped, since those were never written.
func (a *addressSpace) writablePages() ([]int64, error) {
	mappings, err := a.folder.mappings() // afresh, since the stack can grow
	if err != nil {
		return nil, err
	}
	pagemap, err := os.Open(a.folder.path("pagemap"))
	if err != nil {
		return nil, err
	}
	defer pagemap.Close()
	var pages []int64
	var size int64
	for _, m := range mappings {
		if !m.writable {
			continue
		}
		size += m.end - m.start
		if size > maxWritable {
			return nil, errNoProof
		}
		pages, err = appendInUse(pages, pagemap, m.span)
		if err != nil {
			return nil, err
		}
	}
	if len(pages) == 0 { // every program has a stack, so this pagemap is not to be believed
		return nil, errNoProof
	}
	return pages, nil
}

func appendInUse(pages []int64, pagemap *os.File, addresses span) ([]int64, error) {
	const (
		entrySize        = 8
		presentOrSwapped = 3 << 62
		batch            = 4096 * pageSize
	)
	buffer := make([]byte, batch/pageSize*entrySize)
	for start := addresses.start; start < addresses.end; start += batch {
		count := min(addresses.end-start, batch) / pageSize
		entries := buffer[:count*entrySize]
		if _, err := pagemap.ReadAt(entries, start/pageSize*entrySize); err != nil {
			return nil, err
		}
		for i := range count {
			if binary.LittleEndian.Uint64(entries[i*entrySize:])&presentOrSwapped != 0 {
				pages = append(pages, start+i*pageSize)
			}
		}
		if len(pages) > maxInUse/pageSize {
			return nil, errNoProof
		}
	}
	return pages, nil
}
