package judge

import (
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Problem is a loaded problem folder. It must not be changed.
type Problem struct {
	Name      string // as given to Load
	Title     string
	Statement string // Markdown
	Seed      string
	Format    *reference.Format
	Limits    Limits
	// SlipCredit is the percentage of lost points given back when a printing slip is the only fault.
	SlipCredit float64
	Hints      Hints
	// StandardOnly refuses the habits of Windows' compilers in C and C++, such as scanf_s and conio.h.
	StandardOnly bool
	Groups       []*Group
	// Drivers holds, by a language's id, the teacher's files that are built with the student's.
	// Starters holds the files that students begin from.
	Drivers, Starters map[string][]File
	// Strays are files under cases/ that belong to no case, and so are not judged.
	Strays []string

	isFormatOne bool

	isDerived bool // it has not its own cases
	isOneMaze bool // made by WithOnly

	grammar  *check.Grammar
	held     atomic.Int64 // bytes of mazes kept in memory
	validate func() error
	digest   func() key.Key
}

// Limits are a problem's limits, before a language's factors.
type Limits struct {
	Time   time.Duration // CPU time
	Memory int64         // bytes
	Output int64         // bytes
}

// A Group is cases that earn their points together.
type Group struct {
	Name    string
	Points  float64
	Hidden  bool
	Cases   []*Case
	Scoring Scoring
	// AnyPath says that a path need not be shortest here. It is the format's, unless the group sets its own.
	AnyPath bool

	grammar *check.Grammar
}

// Scoring says how a group's cases earn its points.
type Scoring string

// The ways of scoring. The zero value is ScoreAll.
const (
	ScoreAll  Scoring = "all"  // all the points when every case passes, and otherwise none
	ScoreEach Scoring = "each" // an equal share for each case that passes
)

var lineEnds = strings.NewReplacer("\r\n", "\n")

// prepare finishes a problem whose exported fields are set.
func (p *Problem) prepare() *Problem {
	p.grammar = check.NewGrammar(p.Format)
	for _, group := range p.Groups {
		group.grammar = p.grammar
		if p.hasOwnRule(group) {
			group.grammar = check.NewGrammar(p.formatOf(group))
		}
	}
	p.validate = sync.OnceValue(p.checkCases)
	p.digest = sync.OnceValue(p.key)
	return p
}

// hasOwnRule reports whether a group and the format differ on whether a path must be shortest.
func (p *Problem) hasOwnRule(group *Group) bool { return group.AnyPath != p.Format.Output.AnyPath }

// formatOf returns the format by which a group's cases are judged.
func (p *Problem) formatOf(group *Group) *reference.Format {
	format := *p.Format
	format.Output.AnyPath = group.AnyPath
	return &format
}

func (p *Problem) group(name string) *Group {
	for _, group := range p.Groups {
		if group.Name == name {
			return group
		}
	}
	return nil
}

// Cases returns every case in the problem's order.
func (p *Problem) Cases() (cases []*Case) {
	for _, group := range p.Groups {
		cases = append(cases, group.Cases...)
	}
	return cases
}

// MaxScore returns the points of all the groups together.
func (p *Problem) MaxScore() float64 {
	return p.points(func(int) bool { return true })
}

// Validate returns an [*InputError] if the problem could give a wrong grade:
// a group is empty, or a case's file is no valid maze.
// After it has passed, a change to the problem's files changes no result.
func (p *Problem) Validate() error { return p.validate() }

var (
	emptyGroup = message.Define("problem.empty-group",
		"{file}: the group {group:quoted} has no case, so its points would be free; add one")
	noCase = message.Define("problem.no-case", "{problem} has no case; add one")
)

func (p *Problem) checkCases() error {
	for _, group := range p.Groups {
		if len(group.Cases) == 0 && group.Points > 0 {
			return badInput(emptyGroup.Text("file", p.path("problem.toml")).Text("group", group.Name))
		}
		for _, c := range group.Cases {
			if c.Recipe != nil {
				continue
			}
			if _, err := c.load(); err != nil {
				return err
			}
		}
	}
	if len(p.Cases()) == 0 {
		return badInput(noCase.Text("problem", p.Name))
	}
	return nil
}
