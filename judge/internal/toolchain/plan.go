package toolchain

import (
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/habits"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
)

// A Plan is all that shapes a build and its runs. Making one runs nothing of the student's.
type Plan struct {
	Language *Language
	Tool     *Tool
	Source   *source.Program
	Level    sandbox.Level
	// Memory is the problem's limit, before the language's factor.
	Memory sandbox.Bytes
	// Batch says that many more builds follow, so that a speed-up pays at once.
	Batch bool

	isSample  bool
	sanitized bool
	moreFlags []string // of a draft

	habits       *habits.Set // nil if there are none
	standardOnly bool        // the problem refuses them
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

// SanitizedLimits leaves room for the sanitizer's own work and tables.
func SanitizedLimits(limits sandbox.Limits) sandbox.Limits {
	limits.CPU *= 4
	limits.Memory *= 4
	return limits
}

// MemoryLimit returns the limit for this language.
func (p *Plan) MemoryLimit() sandbox.Bytes {
	return sandbox.Bytes(float64(p.Memory) * p.Language.MemoryFactor)
}

// CompilerLimits returns the limits of each step of the build.
func (p *Plan) CompilerLimits() sandbox.Limits {
	seconds := time.Duration(p.Language.BuildSeconds * float64(time.Second))
	return sandbox.Limits{
		CPU:    seconds,
		Idle:   seconds,
		Memory: 2048 * sandbox.MiB,
		Stack:  64 * sandbox.MiB,
		Output: sandbox.MiB,
		Disk:   256 * sandbox.MiB,
	}
}

// BuildCommands returns the commands as they are without any speed-up, which never shapes the result.
func (p *Plan) BuildCommands() [][]string { return p.buildCommands(nil) }

func (p *Plan) buildCommands(speedup []string) (commands [][]string) {
	for _, step := range p.Language.Build {
		commands = append(commands, p.expand(step, speedup, ""))
		if p.Language.Interpreted && p.Source.Driven != nil && slices.Contains(step, "{main}") {
			own := *p.Source // the student's syntax is checked as the driver's is
			own.Main = p.Source.OwnMain()
			commands = append(commands, p.Of(&own).expand(step, speedup, ""))
		}
	}
	return commands
}

// RunCommand returns the command for a program that was built into folder.
func (p *Plan) RunCommand(folder string) []string { return p.expand(p.Language.Run, nil, folder) }

// BuildKey changes with anything that could change the built program, or whether there is one.
func (p *Plan) BuildKey() key.Key {
	k := key.For("build").
		Key("tool", p.Tool.Identity).
		Text("isolation", string(p.Level)). // a compiler that sees more can include more
		List("env", p.compilerEnvironment()...).
		Float("seconds", p.Language.BuildSeconds).
		Bool("interpreted", p.Language.Interpreted).
		Bool("go-packages", p.Language.Speedup == goPackages)
	for _, command := range p.BuildCommands() {
		k.List("command", command...)
	}
	for _, file := range p.compiledFiles() {
		k.List("file", file.Name, p.Source.Names[file.Name], string(file.Data))
	}
	k.Bool("refused", !p.refusal().IsZero())
	return k.Sum()
}

// RunKey changes with anything in the plan that could change how a build or a run ends, or how that is told.
func (p *Plan) RunKey() key.Key {
	k := key.For("program").
		Key("build", p.BuildKey()).
		List("command", p.RunCommand("")...).
		List("env", p.environment()...).
		Text("syntax", string(p.Language.Syntax)).
		Int("legacy", int64(p.Source.Legacy))
	for _, file := range p.Source.Unstaged() {
		k.List("unstaged", file.Name, string(file.Data))
	}
	return k.Sum()
}

// systemVariables tell a toolchain where the system's own headers and libraries are.
var systemVariables = map[string][]string{
	"darwin":  {"DEVELOPER_DIR", "SDKROOT"},
	"windows": {"INCLUDE", "LIB", "ProgramData", "ProgramFiles", "ProgramFiles(x86)"},
}

func (p *Plan) environment() []string {
	env := slices.Concat(
		sandbox.BaseEnvironment(p.Tool.searchPath()), []string{"ONLINE_JUDGE=true"}, p.expand(p.Language.Env, nil, ""))
	if p.sanitized {
		env = append(env,
			"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
			"UBSAN_OPTIONS=print_stacktrace=1")
	}
	for _, name := range systemVariables[runtime.GOOS] {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// compilerEnvironment leaves out the program's limit on memory, which Go's own compiler would obey.
func (p *Plan) compilerEnvironment() []string {
	isMemoryLimit := func(setting string) bool { return strings.HasPrefix(setting, "GOMEMLIMIT=") }
	return sandbox.WithSystemTools(slices.DeleteFunc(p.environment(), isMemoryLimit))
}

// inStudentsNames rewrites a compiler's or a runtime's text to use the file names that the student knows.
func (p *Plan) inStudentsNames(text []byte, folder string) string {
	var pairs []string
	longestFirst := slices.SortedFunc(maps.Keys(p.Source.Names), func(a, b string) int { return len(b) - len(a) })
	for _, staged := range longestFirst {
		own := p.Source.Names[staged]
		for _, spelling := range spellingsOf(folder, staged) {
			pairs = append(pairs, spelling, own)
		}
		if p.Language.Syntax == source.Java {
			pairs = append(pairs, "("+path.Base(staged)+":", "("+own+":")
		}
		if p.Language.Syntax == source.Go && p.Source.Driven != nil { // its traces leave out the first folder
			pairs = append(pairs, "\t"+strings.TrimPrefix(staged, source.Folder)+":", "\t"+own+":")
		}
	}
	if folder != "" {
		pairs = append(pairs, folder+"/", "")
	}
	pairs = append(pairs, "\r\n", "\n")
	return strings.ToValidUTF8(habits.InUsualNames(strings.NewReplacer(pairs...).Replace(string(text))), "\ufffd")
}

// spellingsOf returns the ways in which a tool may write a staged file's name, the longest first.
func spellingsOf(folder, staged string) (spellings []string) {
	if folder != "" {
		spellings = append(spellings, folder+"/"+staged)
	}
	spellings = append(spellings, staged)
	if runtime.GOOS != "windows" {
		return spellings
	}
	if folder != "" {
		asAddress := url.URL{Scheme: "file", Path: "/" + filepath.ToSlash(folder) + "/" + staged}
		spellings = append(spellings, filepath.Join(folder, staged), asAddress.String())
	}
	return append(spellings, filepath.FromSlash(staged))
}
