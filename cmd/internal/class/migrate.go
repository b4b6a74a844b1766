package class

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

// A migration takes a folder from format 1 to format 2. It is worked out in memory. Then come the new files,
// the log, and last grading.json. A kill before that leaves a folder which is migrated again, to the same result.
type migration struct {
	// state is the migrated grading.json, before this command changes anything.
	state json.RawMessage
	// problem is nil if the one that gave the grades is no longer to be found.
	problem *catalog.Problem
}

// firstDecision is a student's entry in overrides.json of format 1, which kept only the last.
type firstDecision struct {
	Score  *gradebook.Points `json:"score"`
	Reason string            `json:"reason"`
	File   string            `json:"file"`
	Date   string            `json:"date"`
	Digest string            `json:"digest"` // of the work on which the score was set
}

// readFirstLog turns the decisions of format 1 into a log.
func (f *folder) readFirstLog() ([]*entry, error) {
	var stored struct {
		FormatVersion int                      `json:"format_version"`
		ByID          map[string]firstDecision `json:"students"`
	}
	if err := load(f.file(logFile), &stored); err != nil {
		return nil, err
	}
	rows := map[string]Row{}
	for _, row := range f.state.Rows {
		rows[row.ID] = row
	}
	var log []*entry
	for _, id := range slices.Sorted(maps.Keys(stored.ByID)) {
		log = append(log, f.entriesOf(id, stored.ByID[id], rows[id])...)
	}
	return log, nil
}

func (f *folder) entriesOf(id string, d firstDecision, row Row) []*entry {
	date, _ := time.ParseInLocation(time.DateOnly, d.Date, time.Local) // a decision stands without its date
	about := reference{ID: id, Name: row.Name}
	if row.Digest != "" {
		about.Sender = id
	}
	var entries []*entry
	if d.File != "" {
		chosen := &entry{Student: about, Decision: gradebook.Decision{At: date, Kind: chooseFile}, File: d.File}
		if row.Digest != "" {
			chosen.Work = []string{row.Digest}
			chosen.Attempt = attemptKey{Digest: row.Digest}
			chosen.Newest = chosen.Attempt
		}
		if d.Score == nil {
			chosen.Reason = d.Reason
		}
		entries = append(entries, chosen)
	}
	if d.Score != nil {
		basis := &gradebook.Basis{Work: d.Digest, Max: gradebook.PointsOf(f.state.MaxScore)}
		report := f.readRecord(id).firstReport()
		if report != nil && row.Verdict != "" {
			basis.JudgeScore = new(gradebook.PointsOf(report.Score))
		}
		set := gradebook.Decision{At: date, Kind: gradebook.SetScore, Reason: d.Reason, Points: d.Score, Basis: basis}
		entries = append(entries, &entry{Student: about, Decision: set})
	}
	return entries
}

// migrate takes the problem that the teacher has named now, or nil.
func (c *course) migrate(named *catalog.Problem) {
	c.migration = &migration{problem: c.findFirstProblem(named)}
	first := c.readFirstFolder()
	c.state.FormatVersion = folderFormat
	c.state.Problem = first.problem(c.state.Request.Problem)
	if c.migration.problem != nil {
		c.state.Problem = recordOf(c.migration.problem)
	}
	c.state.Given = map[string][]lms.Mark{}
	for _, row := range c.state.Rows {
		if row.Digest != "" {
			c.state.HandIns = append(c.state.HandIns, first.handIn(row))
		}
		if row.Status == grading.Graded {
			c.state.Given[row.ID] = []lms.Mark{{Score: row.Score, Max: c.state.MaxScore}}
		}
	}
	c.findFirstRoster(first)
	c.describeFirstWork()
	c.state.notePlaces()
	c.state.Decisions = len(c.log)
	c.migration.state, _ = json.Marshal(c.state) // plain data cannot fail
}

// findFirstProblem returns a problem with the very cases and points that gave the grades, or nil.
func (c *course) findFirstProblem(named *catalog.Problem) *catalog.Problem {
	gaveTheGrades := func(p *catalog.Problem) bool {
		return p.Validate() == nil && p.MaxScore() == c.state.MaxScore && slices.Equal(casesOf(p), c.state.Cases)
	}
	if named != nil && gaveTheGrades(named) {
		return named
	}
	open := catalog.OpenBuiltIn
	if filepath.IsAbs(c.state.Request.Problem) {
		open = catalog.Open
	}
	p, err := open(c.state.Request.Problem)
	if err != nil {
		return nil
	}
	if !gaveTheGrades(p) {
		p.Close()
		return nil
	}
	return p
}

// findFirstRoster takes the roster where it was, if it is still the same. Else the sheet that was filled in from it,
// or else the rows, so that nobody who was missing is lost.
func (c *course) findFirstRoster(first *firstFolder) {
	if c.state.Request.Roster == "" {
		return
	}
	for _, file := range []string{c.state.Request.Roster, c.file(uploadFile)} {
		text, err := c.readSheet(file)
		if err != nil {
			continue
		}
		roster, err := lms.ParseRoster(text, c.state.Request.GradeColumn)
		if err == nil && first.agreesWith(roster) {
			_ = c.takeRoster(text) // it has just been read
			return
		}
	}
	table := [][]string{{"id", "name"}}
	for _, row := range c.state.Rows {
		if !first.wasOffRoster(row.ID) {
			table = append(table, []string{row.ID, row.Name})
		}
	}
	_ = c.takeRoster(sheet.Text{Content: string(sheet.Encode(table, ',', false))}) // with nobody on it, there is none
}

// describeFirstWork notes what Moodle said of the work when it was graded. The roster's own file may be newer by now.
func (c *course) describeFirstWork() {
	text, _ := c.readSheet(c.file(uploadFile)) // without it, the next worksheet is believed
	roster, err := lms.ParseRoster(text, c.state.Request.GradeColumn)
	if err != nil {
		return
	}
	zone := c.state.zone()
	for _, s := range enrol(roster, c.state.HandIns, nil).everyone {
		s.heedWorksheet(freshness{}, zone)
	}
}

func (c *course) commitMigration() error {
	if c.migration.problem != nil {
		if err := c.keepProblem(c.migration.problem); err != nil {
			return err
		}
	}
	if err := c.keepWaiting(); err != nil {
		return err
	}
	var migrated state
	if err := json.Unmarshal(c.migration.state, &migrated); err != nil {
		return err
	}
	err := save(c.file(logFile), storedLog{FormatVersion: folderFormat, Entries: c.log[:migrated.Decisions]})
	if err != nil {
		return err
	}
	return disk.Write(c.file(stateFile), c.migration.state)
}

var (
	migrated = message.Define("migration.done",
		"{folder} is now in a newer format, with all its grades, decisions and pages. An older mazejudge cannot open it.")
	migratedWithoutProblem = message.Define("migration.no-problem",
		"Its problem has moved or changed, so nothing can be judged here until you run mazejudge grade again.")
	migratedWithoutWork = message.Define("migration.no-work",
		"It lacks the files of {ids}. Before they can be judged anew, grade their download again.")
)

// tellOfMigration says what needs a regrade.
func (c *course) tellOfMigration() []message.Message {
	if c.migration == nil {
		return nil
	}
	told := []message.Message{migrated.Text("folder", c.path)}
	if c.state.Problem.Copy == "" {
		told = append(told, migratedWithoutProblem)
	}
	var ids []string
	for _, h := range c.state.HandIns {
		if h.lacksWork() {
			ids = append(ids, h.Sender.ID)
		}
	}
	if len(ids) > 0 {
		told = append(told, migratedWithoutWork.Text("ids", someOf(ids)))
	}
	return told
}
