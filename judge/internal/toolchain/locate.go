package toolchain

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// A Tool is a language's compiler or interpreter on this machine.
type Tool struct {
	Path    string
	Version string // the first line of what it says of itself
	// Identity changes when the tool does.
	Identity key.Key

	language  *Language
	foundAt   string   // the file on PATH that led to it
	inPlaceOf string   // a broken tool that comes before it on PATH, if it took over from one
	behind    string   // the real compiler, if Path is a shim for one
	prefix    string   // the folder that it is installed in
	visible   []string // what it needs to see beyond the system's folders
	msvc      bool     // it links as Microsoft's tools do
}

var (
	notOnPath     = message.Define("tool.not-on-path", "{language} needs {tool}, which is not on PATH")
	notWorking    = message.Define("tool.not-working", "{language} needs a working {tool} ({cause})")
	withInstall   = message.Define("tool.with-install", "{lack}; install it with: {command}")
	compilerCache = message.Define("tool.compiler-cache", "{path} is a compiler cache")
	toolFails     = message.Define("tool.fails", "{path} fails: {cause}")
)

// A MissingError says that a language's toolchain is not installed.
type MissingError struct {
	Lack message.Message
	// Install is the command that installs it on this system, if one is known.
	Install string
}

func (e *MissingError) Error() string { return e.Message().String() }

// Kind returns [message.MachineLacks].
func (e *MissingError) Kind() message.Kind { return message.MachineLacks }

// Message returns what is lacking, and how to install it.
func (e *MissingError) Message() message.Message {
	if e.Install == "" {
		return e.Lack
	}
	return withInstall.Part("lack", e.Lack).Text("command", e.Install)
}

// locate returns the first candidate that works, since an earlier one may be a shim that does not.
func locate(l *Language, candidates []string) (*Tool, error) {
	var firstFault error
	for _, candidate := range candidates {
		tool, err := toolAt(l, candidate)
		if err == nil {
			tool.foundAt = candidate
			return tool, nil
		}
		firstFault = cmp.Or(firstFault, err)
	}
	lack := notOnPath.Text("language", l.Name).Text("tool", l.Tool[0])
	if firstFault != nil {
		lack = notWorking.Text("language", l.Name).Text("tool", l.Tool[0]).Part("cause", message.Of(firstFault))
	}
	return nil, &MissingError{Lack: lack, Install: l.Install[runtime.GOOS]}
}

// candidatesFor returns every program that has one of the tool's names: first those on PATH, then those of editors.
func candidatesFor(l *Language) []string {
	found := candidatesIn(l, filepath.SplitList(os.Getenv("PATH")))
	if runtime.GOOS == "windows" && l.TakesGCCFlags() {
		found = append(found, candidatesIn(l, editorsCompilers())...)
	}
	return found
}

// editorsCompilers returns where editors for Windows keep their GCC, which they do not put on PATH.
func editorsCompilers() (folders []string) {
	for _, programs := range []string{os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)")} {
		for _, editor := range []string{`Embarcadero\Dev-Cpp\TDM-GCC-64`, `CodeBlocks\MinGW`, `Dev-Cpp\MinGW64`} {
			folders = append(folders, filepath.Join(programs, editor, "bin"))
		}
	}
	return folders
}

func candidatesIn(l *Language, searched []string) (found []string) {
	for _, name := range l.Tool {
		folders := searched
		if filepath.IsAbs(name) {
			folders = []string{filepath.Dir(name)}
			name = filepath.Base(name)
		}
		for _, folder := range folders {
			path, err := exec.LookPath(filepath.Join(folder, name))
			if err == nil && filepath.IsAbs(path) {
				found = append(found, path)
			}
		}
	}
	return found
}

func toolAt(l *Language, path string) (*Tool, error) {
	if len(l.Locate) > 0 {
		said, err := ask(path, l.Locate, (*exec.Cmd).Output)
		if err != nil {
			return nil, err
		}
		path = filepath.Join(said, strings.ReplaceAll(l.Located, "{exe}", exeSuffix()))
	}
	resolved, err := paths.Real(path)
	if err != nil {
		return nil, err
	}
	base := filepath.Base(resolved)
	if base == "ccache" || base == "sccache" {
		return nil, compilerCache.Text("path", path).Err(message.MachineLacks)
	}
	if l.Syntax == source.Java {
		resolved = behindJavac(resolved)
	}
	tool := &Tool{
		language: l,
		Path:     nameToCall(path, resolved),
		prefix:   filepath.Dir(filepath.Dir(resolved)),
		visible:  append(installation(resolved), l.Expose...),
	}
	if l.TakesGCCFlags() {
		tool.behind = behindCC(resolved)
	}
	if tool.behind != "" {
		tool.visible = append(tool.visible, installation(tool.behind)...)
	}
	return tool, tool.identify(l)
}

// nameToCall keeps the name that was found: clang++ is a link to clang, and acts on the name that it is called by.
func nameToCall(found, resolved string) string {
	sibling := filepath.Join(filepath.Dir(resolved), filepath.Base(found))
	lostItsPlusses := strings.Contains(filepath.Base(found), "++") && !strings.Contains(filepath.Base(resolved), "++")
	switch {
	case sameFile(sibling, resolved):
		return sibling
	case lostItsPlusses:
		return filepath.Join(filepath.Dir(resolved), "clang++")
	}
	return resolved
}

func (t *Tool) identify(l *Language) error {
	info, err := os.Stat(t.Path)
	if err != nil {
		return err
	}
	said := ""
	if len(l.Version) > 0 {
		said, err = ask(t.Path, l.Version, (*exec.Cmd).CombinedOutput)
	}
	firstLine, _, _ := strings.Cut(said, "\n")
	t.Version = strings.TrimSpace(firstLine)
	t.msvc = strings.Contains(t.Path+said, "-msvc")
	t.Identity = key.For("tool").
		Text("path", t.Path).
		Text("version", said).
		Int("size", info.Size()).
		Int("modified", info.ModTime().UnixNano()).
		List("visible", t.visible...).
		Sum()
	return err
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errors.Join(errA, errB) == nil && os.SameFile(infoA, infoB)
}

// installation returns the folders that hold a tool and its libraries, and never a whole home folder.
func installation(tool string) []string {
	bin := filepath.Dir(tool)
	prefix := filepath.Dir(bin)
	home, _ := os.UserHomeDir()
	isRoot := prefix == filepath.Dir(prefix)
	switch {
	case sameFile(bin, home):
		return []string{tool}
	case filepath.Base(bin) != "bin":
		return []string{bin}
	case isRoot, sameFile(prefix, home), filepath.Base(prefix) == ".local", prefix == "/opt":
		folders := []string{bin}
		for _, name := range []string{"lib", "libexec", "include"} {
			folders = append(folders, filepath.Join(prefix, name))
		}
		return folders
	}
	// Homebrew keeps a tool's libraries beside its cellar.
	outsideCellar, _, _ := strings.Cut(prefix, "/Cellar/")
	return []string{outsideCellar}
}

// ask runs a tool outside the sandbox, and away from the student's folder, where a file could steer a shim.
func ask(path string, args []string, listen func(*exec.Cmd) ([]byte, error)) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, path, args...)
	command.Dir = filepath.VolumeName(path) + string(filepath.Separator)
	command.Env = append(os.Environ(), "LC_ALL=C", "JAVA_TOOL_OPTIONS=", "_JAVA_OPTIONS=", "GOTOOLCHAIN=local")
	command.WaitDelay = time.Second // a child of the tool's may keep its output open
	said, err := listen(command)
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return "", toolFails.Text("path", path).Wrap(message.MachineLacks, err)
	}
	var lines []string
	for line := range strings.Lines(string(said)) {
		if !strings.HasPrefix(line, "Picked up ") { // the JVM, of the variables above
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "")), nil
}

func exeSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}
