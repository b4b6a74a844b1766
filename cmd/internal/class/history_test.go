package class

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

const adasFile = "/Ada_1_assignsubmission_file/a.c"

// What Moodle says of Ada's changes, if the work was due on 1 March at 23:00.
const (
	onSunday       = `Submitted,"Sunday, 1 March 2026, 8:00 PM"`
	lateOnTuesday  = "Submitted - 1 day 10 hours late," + onTuesday
	lateOnThursday = "Submitted - 3 days 10 hours late," + onThursday

	extendedOnTuesday  = "Submitted - Extension granted until: Saturday," + onTuesday
	extendedOnThursday = "Submitted - Extension granted until: Saturday," + onThursday
	movedOnThursday    = "Submitted - 2 days 10 hours late," + onThursday

	lateOnSunday        = `Submitted - 30 mins late,"Sunday, 1 March 2026, 11:30 PM"`
	anHourMoreOnTuesday = `"Submitted - 1 day 9 hours late - ` +
		`Extension granted until: Monday, 2 March 2026, 12:00 AM - ",` + onTuesday
)

// A change is one time that Ada saved her work.
type change struct{ program, standing string }

func (o *office) adasWorksheet(standing string) string { return o.worksheet("1,Ada," + standing + ",") }

func ordersOf(places []int) [][]int {
	if len(places) == 0 {
		return [][]int{nil}
	}
	var orders [][]int
	for i, place := range places {
		for _, rest := range ordersOf(slices.Concat(places[:i], places[i+1:])) {
			orders = append(orders, append(rest, place))
		}
	}
	return orders
}

func TestTheOrderInWhichDownloadsAreGradedDoesNotMatter(t *testing.T) {
	for name, c := range map[string]struct {
		changes    []change
		last, best string
	}{
		"saved again": {[]change{{gets100, onSunday}, {gets100, lateOnTuesday}, {gets100, lateOnThursday}}, "100", "100"},
		"gone back":   {[]change{{gets100, onSunday}, {gets40, lateOnTuesday}, {gets100, lateOnThursday}}, "60", "100"},
		"improved":    {[]change{{gets40, onSunday}, {gets100, lateOnTuesday}, {gets100, lateOnThursday}}, "80", "80"},
		"spoilt":      {[]change{{gets100, onSunday}, {gets100, lateOnTuesday}, {gets40, lateOnThursday}}, "0", "100"},

		"extended, and saved again": {[]change{{gets100, lateOnTuesday}, {gets100, extendedOnThursday}}, "100", "100"},
		"extended, and spoilt":      {[]change{{gets100, lateOnTuesday}, {gets40, extendedOnThursday}}, "40", "100"},
		"due a day later":           {[]change{{gets100, lateOnTuesday}, {gets100, movedOnThursday}}, "90", "90"},
		"extended an hour":          {[]change{{gets100, lateOnSunday}, {gets40, anHourMoreOnTuesday}}, "20", "100"},
	} {
		for _, places := range ordersOf([]int{0, 1, 2}[:len(c.changes)]) {
			t.Run(fmt.Sprint(name, places), func(t *testing.T) {
				o := newOffice(t)
				for _, place := range places {
					download := fmt.Sprint("day", place)
					o.handIn(download+adasFile, c.changes[place].program)
					o.grade(order{download: download, roster: o.adasWorksheet(c.changes[place].standing), policy: tenADay})
				}
				o.wantsAttention(o.grade(order{}), "")
				o.wantsGrades("1=" + c.last)
				o.rule(Ruling{ID: "1", File: "a.c"})
				o.wantsGrades("1=" + c.last)
				o.grade(order{policy: gradebook.Change{Counts: new(gradebook.Best)}})
				o.wantsGrades("1=" + c.best)
			})
		}
	}
}

func TestAnOldWorksheetTakesNoExtensionAway(t *testing.T) {
	o := newOffice(t)
	o.handIn("class"+adasFile, gets100)
	o.grade(order{download: "class", roster: o.adasWorksheet(lateOnTuesday), policy: tenADay})
	o.wantsAttention(o.grade(order{roster: o.adasWorksheet(extendedOnTuesday)}), "")
	o.wantsText(o.grade(order{download: "class", roster: o.adasWorksheet(lateOnTuesday)}).Text(), "you gave after it")
	o.wantsGrades("1=100")
	o.wantsAttention(o.grade(order{adjust: o.write("a.csv", "id,late_hours\n1,34")}), "")
	o.wantsGrades("1=80")
}

func TestANewWorksheetThatMakesWorkLaterAsks(t *testing.T) {
	o := newOffice(t)
	o.handIn("class"+adasFile, gets100)
	o.grade(order{download: "class", roster: o.adasWorksheet(extendedOnTuesday), policy: tenADay})
	o.grade(order{roster: o.adasWorksheet(lateOnTuesday)})
	o.wantsAttention(o.grade(order{}), "1")
	o.wantsGrades("1=80")
	o.wantsAttention(o.grade(order{roster: o.adasWorksheet(extendedOnTuesday)}), "")
	o.wantsGrades("1=100")
}

func TestADownloadMayGetItsWorksheetLater(t *testing.T) {
	o := newOffice(t)
	o.handIn("thu"+adasFile, gets100, "sun"+adasFile, gets100)
	o.grade(order{download: "thu", roster: o.adasWorksheet(lateOnThursday), policy: tenADay})
	o.grade(order{download: "sun"})
	o.wantsAttention(o.grade(order{download: "thu", roster: o.adasWorksheet(onSunday)}), "1")
	o.wantsGrades("1=60")
	o.wantsAttention(o.grade(order{download: "sun", roster: o.adasWorksheet(onSunday)}), "")
	o.wantsAttention(o.grade(order{roster: o.adasWorksheet(lateOnThursday)}), "")
	o.wantsGrades("1=100")
}

func TestAnOldWorksheetWithoutTimesSaysNothingOfNewWork(t *testing.T) {
	o := newOffice(t)
	o.handIn("class"+adasFile, gets40, "late"+adasFile, gets100)
	const header = "Identifier,Full name,Status,Grade,Maximum Grade\n"
	o.grade(order{download: "class", roster: o.write("w.csv", header+"Participant 1,Ada,Submitted,,10"), policy: tenADay})
	o.grade(order{download: "late"})
	o.wantsGrades("1=review")
	o.grade(order{roster: o.write("w.csv", header+"Participant 1,Ada,Submitted - 2 hours late,,10")})
	o.wantsGrades("1=90")
}

// downloadAgain gives files a later time, as a second download has.
func (o *office) downloadAgain(names ...string) {
	later := time.Now().Add(time.Hour)
	for _, name := range names {
		must(o.T, os.Chtimes(o.path(name), later, later))
	}
}

func TestDownloadingBothAgainSettlesWhoseWorksheetItIs(t *testing.T) {
	o := newOffice(t)
	o.handIn("sun"+adasFile, gets40, "tue"+adasFile, gets100)
	roster := o.adasWorksheet(lateOnTuesday)
	o.grade(order{download: "sun", roster: roster, policy: tenADay})
	o.wantsText(o.grade(order{download: "tue", roster: roster}).Text(), "download both again")
	o.downloadAgain("tue", roster)
	o.wantsAttention(o.grade(order{download: "tue", roster: roster}), "")
	o.wantsGrades("1=80")
}

func TestAStrayOldWorksheetLiftsNoPenalty(t *testing.T) {
	o := newOffice(t)
	o.handIn("thu"+adasFile, gets100)
	o.grade(order{download: "thu", roster: o.adasWorksheet(lateOnThursday), policy: tenADay})
	o.downloadAgain("thu")
	o.grade(order{download: "thu", roster: "worksheet.csv"})
	o.wantsAttention(o.grade(order{download: "thu", roster: o.adasWorksheet(onSunday)}), "1")
	o.wantsGrades("1=60")
}

func TestAnExtensionOfAReopenedAttemptHoldsForTheWorkBeforeIt(t *testing.T) {
	o := newOffice(t)
	o.handIn("tue"+adasFile, gets100)
	o.grade(order{download: "tue", roster: o.adasWorksheet(lateOnTuesday), policy: tenADay})
	o.grade(order{roster: o.adasWorksheet(`"Reopened - Extension granted until: Monday, 2 March 2026, 11:00 PM",-`)})
	o.wantsGrades("1=90")
}

func TestAnExtensionThatMayHaveBeenGivenTwiceAsks(t *testing.T) {
	o := newOffice(t)
	o.handIn("tue"+adasFile, gets100)
	o.grade(order{download: "tue", roster: o.adasWorksheet(anHourMoreOnTuesday), policy: tenADay})
	o.wantsText(o.rule(Ruling{ID: "1", Extend: new(gradebook.Hour)}).Text(), "give --extend 0")
	o.wantsAttention(o.rule(Ruling{ID: "1", Extend: new(gradebook.Span(0))}), "")
}

func TestADisputeOverAnEarlierSaveAsks(t *testing.T) {
	o := newOffice(t)
	o.handIn("tue"+adasFile, gets100, "thu"+adasFile, gets100)
	o.grade(order{download: "tue", roster: o.adasWorksheet(extendedOnTuesday), policy: tenADay})
	o.grade(order{download: "thu", roster: o.adasWorksheet(lateOnThursday)})
	o.wantsText(o.grade(order{roster: o.adasWorksheet(lateOnTuesday)}).Text(), "had this work less late")
}
