package toolchain

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/judge/internal/sandbox"
)

// expand fills in a command's placeholders, in one pass, so that a student's file name is never taken for one.
func (p *Plan) expand(command, speedup []string, folder string) (args []string) {
	words := p.placeholders(folder)
	for _, written := range command {
		arg, applies := p.onThisSystem(written)
		switch {
		case !applies:
		case arg == "{flags}":
			args = append(args, p.expand(p.flags(), nil, folder)...)
		case arg == "{speedup}":
			args = append(args, speedup...)
		case arg == "{sources}":
			args = append(args, p.Source.Sources...)
		case arg == "{includes}":
			args = slices.Concat(args, p.includeFlags(), p.standIns().Flags)
		default:
			args = append(args, words.Replace(arg))
		}
	}
	return args
}

func (p *Plan) placeholders(folder string) *strings.Replacer {
	memory := p.MemoryLimit()
	stack := p.stack()
	linked := stack
	if sandbox.IsUnderWine() { // it reports no overflow, so the limit on memory must come first
		linked += 256 * sandbox.MiB
	}
	in := func(amount, unit sandbox.Bytes) string { return strconv.Itoa(int(max(1, amount/unit))) }
	return strings.NewReplacer(
		"{tool}", p.Tool.Path,
		"{bin}", filepath.Dir(p.Tool.Path),
		"{prefix}", p.Tool.prefix,
		"{exe}", exeSuffix(),
		"{platform}", runtime.GOOS+"_"+runtime.GOARCH,
		"{program}", folder,
		"{main}", p.Source.Main,
		"{class}", p.Source.Class,
		"{heap_mib}", in(memory*3/4, sandbox.MiB),
		"{half_mib}", in(memory/2, sandbox.MiB),
		"{young_mib}", in(memory/16, sandbox.MiB),
		"{stack}", in(linked, 1),
		"{stack_kib}", in(stack*15/16, sandbox.KiB),
		"{stack_hex}", fmt.Sprintf("%#x", int64(stack)),
	)
}

// stack returns the size that a program or its linker must ask for. Runtimes allow 1 GiB, and macOS half that.
func (p *Plan) stack() sandbox.Bytes {
	const granule = 64 * sandbox.KiB
	stack := min(p.Memory, 512*sandbox.MiB)
	if runtime.GOOS != "darwin" {
		stack = min(stack, sandbox.StackCeiling())
	}
	return stack - stack%granule
}

// onThisSystem takes off a prefix such as "darwin:", which keeps an argument to one kind of system.
func (p *Plan) onThisSystem(written string) (arg string, applies bool) {
	condition, rest, hasPrefix := strings.Cut(written, ":")
	if !hasPrefix {
		return written, true
	}
	switch condition {
	case "linux", "darwin", "windows":
		return rest, runtime.GOOS == condition
	case "linux/amd64":
		return rest, runtime.GOOS+"/"+runtime.GOARCH == condition
	case "gnu":
		return rest, runtime.GOOS == "windows" && !p.Tool.msvc
	case "msvc":
		return rest, runtime.GOOS == "windows" && p.Tool.msvc
	}
	return written, true
}

func (p *Plan) flags() []string {
	flags := slices.Concat(p.commonFlags(), p.Language.Flags, p.moreFlags)
	for i, flag := range flags {
		flags[i] = p.Tool.nearestStandard(flag)
	}
	if p.sanitized {
		flags = append(flags, p.Language.Sanitize...)
	}
	// Flags that named themselves would expand without end.
	return slices.DeleteFunc(flags, func(flag string) bool { return strings.HasSuffix(flag, "{flags}") })
}

// includeFlags lets a file include a header from another of the submission's folders, as an IDE's project would.
func (p *Plan) includeFlags() (flags []string) {
	folders := map[string]bool{}
	for _, file := range p.Source.Files {
		folders[path.Dir(file.Name)] = true
	}
	if len(folders) > 1 {
		for _, folder := range slices.Sorted(maps.Keys(folders)) {
			flags = append(flags, "-iquote", folder)
		}
	}
	return flags
}
