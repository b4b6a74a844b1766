package class

import (
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A Request is the arguments of grade that name things.
type Request struct {
	Problem     string `json:"problem"`
	Submissions string `json:"submissions"`
	Roster      string `json:"roster,omitempty"`
	GradeColumn string `json:"grade_column,omitempty"`
	Layout      string `json:"layout,omitempty"`
	Encoding    string `json:"encoding,omitempty"`
	Isolation   string `json:"least_isolation"`
	Jobs        int    `json:"jobs,omitempty"`
}

// state is grading.json. With the log, it holds all that the sheets need.
type state struct {
	FormatVersion int          `json:"format_version"`
	Request       Request      `json:"request"`
	MaxScore      float64      `json:"max_score"`
	Cases         []caseRecord `json:"cases"`
	// Rows are the grades as the teacher was last told them.
	Rows []Row `json:"students"`

	Problem   problemRecord    `json:"problem,omitzero"`
	Isolation judge.Isolation  `json:"isolation,omitempty"`
	Languages input            `json:"languages,omitempty"`
	Policy    gradebook.Policy `json:"policy,omitzero"`
	// Lines says that the faulty line of each failing program is looked for.
	Lines bool `json:"lines,omitempty"`
	// Zone is the time zone in which the due time was given. The times in a download's names are read in it.
	Zone           string         `json:"zone,omitempty"`
	Roster         input          `json:"roster,omitempty"`
	RostersSeen    []input        `json:"rosters_seen,omitempty"`
	RosterEditions []string       `json:"roster_editions,omitempty"`
	Adjust         adjustRecord   `json:"adjust,omitzero"`
	Download       downloadRecord `json:"last_download,omitzero"`
	HandIns        []*handIn      `json:"hand_ins,omitempty"`
	// Given has each grade that a student has had here, so that a platform's sheet can be told from the teacher's hand.
	Given map[string][]lms.Mark `json:"given,omitempty"`
	// Places are the whole paths of every download and sheet that the folder was given.
	Places []string `json:"places,omitempty"`
	// TeamPages are the pages that belong to no row.
	TeamPages []string `json:"team_pages,omitempty"`
	// Decisions is the length of the log, which only grows.
	Decisions int `json:"decisions,omitempty"`
}

type caseRecord struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
}

// A Row is one student's grade.
type Row struct {
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Status  grading.Status `json:"status"`
	Verdict judge.Verdict  `json:"verdict,omitempty"`
	Score   float64        `json:"score"`
	Page    string         `json:"page,omitempty"`
	Digest  string         `json:"digest,omitempty"` // of the work that counts
}

// A downloadRecord is what the overview says of the last download.
type downloadRecord struct {
	// Batch counts the downloads that have brought something new.
	Batch    int               `json:"batch"`
	Layout   lms.Layout        `json:"layout,omitempty"`
	Unused   []message.Message `json:"unused,omitempty"`
	Warnings []message.Message `json:"warnings,omitempty"`
}

// A handIn is one attempt that the folder holds. Whose it is follows from the roster and the log, on each run.
type handIn struct {
	lms.Receipt
	Digest  string   `json:"digest"`
	Sources []string `json:"sources,omitempty"`
	// A hand-in has its Work or a Fault that kept it from being read. One of format 1 may have neither.
	Work  input             `json:"work,omitempty"`
	Fault *grading.Obstacle `json:"fault,omitempty"`

	// Batch is that in which it came. A later one is a later attempt.
	Batch int `json:"batch"`
	// Origins stand for the paths, listings and editions of the downloads in which it has been.
	Origins []string `json:"origins,omitempty"`
	// IsCurrent says that it is in the last download.
	IsCurrent bool `json:"current,omitempty"`
	// IsMailed says that the teacher gave it with --submit.
	IsMailed bool `json:"mailed,omitempty"`
	// Standings has what Moodle's worksheet said of it, for each student whose work it is.
	Standings map[string]lms.History `json:"standings,omitempty"`
	// Undescribed is the edition of a download that brought it once more, but came without a worksheet of its own.
	Undescribed string `json:"undescribed,omitempty"`

	Record  string   `json:"record,omitempty"` // the id under which its runs are kept
	Outcome *outcome `json:"outcome,omitempty"`

	// isDownloadedAnew says that this run has found it in a download which the folder had not seen.
	isDownloadedAnew bool
	// wasHeld says that the folder had it before this run.
	wasHeld bool
	// awaitsWorksheet says that this run has found it in the download that is Undescribed.
	awaitsWorksheet bool
}

// isOfFirstFormat reports whether a hand-in comes from a folder of format 1, which kept no sender.
func (h *handIn) isOfFirstFormat() bool { return h.Sender.Layout == lms.Unknown && !h.IsMailed }

func (h *handIn) lacksWork() bool { return h.Work == "" && h.Fault == nil }

// isWhole is false for some of what an edit by hand can do.
func (s *state) isWhole() bool {
	isNoRow := func(row Row) bool { return row.ID == "" || !slices.Contains(statuses, row.Status) }
	isNoHandIn := func(h *handIn) bool { return h == nil || h.Sender.ID == "" || !h.Outcome.isWhole() }
	isSensible := s.MaxScore >= 0 && s.Policy.HandPoints >= 0
	return isSensible && !slices.ContainsFunc(s.Rows, isNoRow) && !slices.ContainsFunc(s.HandIns, isNoHandIn)
}

func (s *state) book() gradebook.Book {
	return gradebook.Book{Policy: s.Policy, JudgeMax: gradebook.PointsOf(s.MaxScore)}
}

func (s *state) zone() *time.Location {
	zone, err := time.LoadLocation(s.Zone)
	if err != nil || s.Zone == "" {
		return time.Local
	}
	return zone
}
