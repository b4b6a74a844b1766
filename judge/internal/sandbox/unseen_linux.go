package sandbox

import (
	"os"
	"path"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// The kernel holds memory and disk for a program that neither its resident size nor its folder shows.
// The filter bounds most of it. The rest is counted here, once it passes what any honest program has.

// excessPageTables returns the memory in page tables beyond what a program of this resident size needs.
func (f procFolder) excessPageTables(resident Bytes) Bytes {
	ordinary := 8*MiB + resident/256
	return max(0, f.size("VmPTE")-ordinary)
}

// A descriptor is one that a program has open.
type descriptor struct {
	number string
	target string // empty if its path is too long to be told
}

// descriptors returns the program's descriptors, each with its link in /proc.
// It returns none if there are no more than few.
func (p *process) descriptors(few int) map[descriptor]string {
	var links []string
	for _, thread := range p.descriptorTables() {
		for _, number := range thread.list("fd") {
			links = append(links, thread.path("fd/"+number))
		}
	}
	if len(links) <= few {
		return nil
	}
	found := map[descriptor]string{}
	for _, link := range links {
		target, _ := os.Readlink(link)
		found[descriptor{number: path.Base(link), target: target}] = link
	}
	if len(found) <= few {
		return nil
	}
	return found
}

// descriptorTables returns a live thread, and every other that may not share its descriptors.
func (p *process) descriptorTables() []procFolder {
	tables := []procFolder{p.live}
	if p.threads <= 1 {
		return tables
	}
	const kcmpFiles = 2
	for _, thread := range procFolderOf(p.pid).threads() {
		order, _, errno := unix.Syscall(unix.SYS_KCMP, uintptr(p.live.id()), uintptr(thread.id()), kcmpFiles)
		if order != 0 || errno != 0 {
			tables = append(tables, thread)
		}
	}
	return tables
}

// bufferBytes returns the most that pipes, sockets and epoll sets can hold, if there are unusually many descriptors.
func (p *process) bufferBytes() Bytes {
	const ordinary = 32
	descriptors := p.descriptors(ordinary)
	var sum Bytes
	for d := range descriptors {
		switch {
		case strings.HasPrefix(d.target, "pipe:"):
			sum += 16 * Bytes(os.Getpagesize())
		case strings.HasPrefix(d.target, "socket:"):
			sum += 512 * KiB // the default buffer, and one message as large
		case d.target == "anon_inode:[eventpoll]":
			sum += Bytes(len(descriptors)) * maxOpenFiles * 200 // an entry for each file under each number
		}
	}
	return sum
}

// deletedBytes returns the size of the files that the program has removed from its folder, but still holds.
// One that is mapped and no longer open cannot be measured, so it counts as the largest that a file can be.
func (p *process) deletedBytes(folder string, largest Bytes) Bytes {
	sizes := map[uint64]Bytes{}
	for _, inode := range p.live.deletedMappings(folder) {
		sizes[inode] = largest
	}
	for d, link := range p.descriptors(0) {
		if d.target != "" && !within(d.target, folder) {
			continue
		}
		var file unix.Stat_t
		if err := unix.Stat(link, &file); err == nil && file.Nlink == 0 {
			sizes[file.Ino] = Bytes(file.Size)
		}
	}
	var sum Bytes
	for _, size := range sizes {
		sum += size
	}
	return sum
}

// deletedMappings returns the inodes of the mapped files that were removed from a folder.
func (f procFolder) deletedMappings(folder string) []uint64 {
	const inodeField = 4 // see proc_pid_maps(5)
	maps, _ := os.ReadFile(f.path("maps"))
	var inodes []uint64
	for line := range strings.Lines(string(maps)) {
		if strings.HasSuffix(line, " (deleted)\n") && strings.Contains(line, " "+folder+"/") {
			inode, _ := strconv.ParseUint(strings.Fields(line)[inodeField], 10, 64)
			inodes = append(inodes, inode)
		}
	}
	return inodes
}
