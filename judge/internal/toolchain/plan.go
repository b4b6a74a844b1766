package toolchain

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
)

// A Plan is all that shapes a build and its runs. Making one runs nothing of the student's.
type Plan struct {
	Language *Language
	Tool     *Tool
	Source   *source.Program
	// Memory is the problem's limit, before the language's factor.
	Memory sandbox.Bytes
	// LendCore is set when many more builds follow, so that a speed-up pays at once.
	// It lets one of them start while this one waits.
	LendCore  func() (reclaim func())
	sanitized bool
	nonce     string // keeps a trial build from being answered by the cache
}

// Sanitized returns the plan of a build that reports memory errors, or nil if the language has none.
func (p *Plan) Sanitized() *Plan {
	if len(p.Language.Sanitize) == 0 {
		return nil
	}
	sanitized := *p
	sanitized.sanitized = true
	return &sanitized
}

// MemoryLimit returns the limit for this language.
func (p *Plan) MemoryLimit() sandbox.Bytes {
	return sandbox.Bytes(float64(p.Memory) * p.Language.MemoryFactor)
}

// BuildCommands returns the commands as they are without any speed-up, which never shapes the result.
func (p *Plan) BuildCommands() (commands [][]string) {
	for _, step := range p.Language.Build {
		commands = append(commands, p.expand(step, nil, ""))
	}
	return commands
}

// RunCommand returns the command for a program that was built into folder.
func (p *Plan) RunCommand(folder string) []string { return p.expand(p.Language.Run, nil, folder) }

// Key changes with anything that could change the built program.
func (p *Plan) Key() cache.Key {
	parts := []string{p.nonce, p.Tool.identity, fmt.Sprintf("%q %q %v", p.BuildCommands(), p.Language.Env, p.Language.Interpreted)}
	for _, file := range p.Source.Files {
		parts = append(parts, file.Name, p.Source.Names[file.Name], string(file.Data))
	}
	return cache.KeyOf(parts...)
}

// conditions are the prefixes, such as "darwin:", that keep an argument to one kind of system.
func (p *Plan) conditions() map[string]bool {
	windows := runtime.GOOS == "windows"
	msvc := windows && strings.Contains(p.Tool.identity, "-msvc")
	linux := runtime.GOOS == "linux"
	return map[string]bool{
		"linux": linux, "linux/amd64": linux && runtime.GOARCH == "amd64", "darwin": runtime.GOOS == "darwin",
		"windows": windows, "gnu": windows && !msvc, "msvc": msvc,
	}
}

// expand fills in a command's placeholders, in one pass, so that a student's file name is never taken for one.
func (p *Plan) expand(command, speedup []string, folder string) (args []string) {
	memory := p.MemoryLimit()
	// A stack that the program or its linker must ask for. Runtimes allow no more than 1 GiB, and macOS half that.
	stack := min(p.Memory, 512*sandbox.MiB, sandbox.StackCeiling()) &^ (64*sandbox.KiB - 1)
	if runtime.GOOS == "darwin" {
		stack = min(p.Memory, 512*sandbox.MiB) &^ (64*sandbox.KiB - 1)
	}
	in := func(amount, unit sandbox.Bytes) string { return strconv.Itoa(int(max(1, amount/unit))) }
	words := strings.NewReplacer(
		"{tool}", p.Tool.Path, "{bin}", filepath.Dir(p.Tool.Path), "{prefix}", p.Tool.prefix, "{exe}", exeSuffix(),
		"{platform}", runtime.GOOS+"_"+runtime.GOARCH, "{program}", folder, "{main}", p.Source.Main, "{class}", p.Source.Class,
		"{heap_mib}", in(memory*3/4, sandbox.MiB), "{half_mib}", in(memory/2, sandbox.MiB), "{young_mib}", in(memory/16, sandbox.MiB),
		"{stack}", in(stack, 1), "{stack_kib}", in(stack*15/16, sandbox.KiB), "{stack_hex}", fmt.Sprintf("%#x", int64(stack)),
	)
	conditions := p.conditions()
	for _, arg := range command {
		if condition, rest, found := strings.Cut(arg, ":"); found {
			if holds, known := conditions[condition]; known && !holds {
				continue
			} else if known {
				arg = rest
			}
		}
		switch arg {
		case "{flags}":
			flags := slices.DeleteFunc(slices.Clone(p.Language.Flags), func(flag string) bool { return strings.HasSuffix(flag, "{flags}") })
			if p.sanitized {
				flags = append(flags, p.Language.Sanitize...)
			}
			args = append(args, p.expand(flags, nil, folder)...)
		case "{speedup}":
			args = append(args, speedup...)
		case "{sources}":
			args = append(args, p.Source.Sources...)
		case "{includes}":
			args = append(args, p.includeFlags()...)
		default:
			args = append(args, words.Replace(arg))
		}
	}
	return args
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

func (p *Plan) environment() []string {
	env := append(sandbox.BaseEnvironment(filepath.Dir(p.Tool.Path)), p.expand(p.Language.Env, nil, "")...)
	if p.sanitized {
		env = append(env, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1", "UBSAN_OPTIONS=print_stacktrace=1")
	}
	// These tell a toolchain where the system's own headers and libraries are.
	for _, name := range map[string][]string{
		"darwin":  {"DEVELOPER_DIR", "SDKROOT"},
		"windows": {"INCLUDE", "LIB", "ProgramData", "ProgramFiles", "ProgramFiles(x86)"},
	}[runtime.GOOS] {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// inStudentsNames rewrites a compiler's or a runtime's text to use the file names that the student knows.
func (p *Plan) inStudentsNames(text []byte, folder string) string {
	var pairs []string
	staged := slices.SortedFunc(maps.Keys(p.Source.Names), func(a, b string) int { return len(b) - len(a) })
	for _, name := range staged {
		own := p.Source.Names[name]
		if folder != "" {
			pairs = append(pairs, folder+"/"+name, own)
		}
		pairs = append(pairs, name, own)
		if p.Language.Syntax == source.Java {
			pairs = append(pairs, "("+path.Base(name)+":", "("+own+":")
		}
	}
	if folder != "" {
		pairs = append(pairs, folder+"/", "")
	}
	return strings.ToValidUTF8(strings.NewReplacer(pairs...).Replace(string(text)), "\ufffd")
}
