package class

import (
	"testing"

	"example.com/mazejudge/cmd/internal/gradebook"
)

func TestLateHoursStayWithTheNewestAttemptWhenAnotherIsChosen(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada_123_1_a.c", gets100, "late/ada_LATE_123_2_a.c", gets40)
	o.grade(order{download: "first", policy: tenADay})
	o.grade(order{download: "late", adjust: o.write("a.csv", "id,late_hours\n123,30")})
	o.wantsGrades("123=20")
	o.rule(Ruling{ID: "123", File: "attempt-1/a.c"})
	o.wantsAttention(o.grade(order{adjust: "a.csv"}), "")
	o.wantsGrades("123=100")
}

func TestAnEarlierAttemptKeepsItsOwnLateHours(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada_LATE_123_1_a.c", gets40, "late/ada_LATE_123_2_a.c", gets100)
	o.grade(order{download: "first", policy: tenADay, adjust: o.write("a.csv", "id,late_hours\n123,5")})
	o.wantsAttention(o.grade(order{download: "late", adjust: o.write("a.csv", "id,late_hours\n123,190")}), "")
	o.wantsGrades("123=20")
	o.grade(order{adjust: "a.csv", policy: gradebook.Change{Counts: new(gradebook.Best)}})
	o.wantsGrades("123=30")
	o.grade(order{policy: gradebook.Change{Counts: new(gradebook.Last)}})
	o.wantsAttention(o.rule(Ruling{ID: "123", File: "attempt-1/a.c"}), "")
	o.wantsGrades("123=30")
	o.wantsText(o.grade(order{adjust: "none"}).Text(), "how late attempt 1 was")
	o.wantsGrades("123=review")
}

func TestLateHoursThatAreLeftInTheSheetAskWhenNewWorkComes(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada_LATE_123_1_a.c", gets40, "late/ada_LATE_123_2_a.c", gets100)
	o.grade(order{download: "first", policy: tenADay, adjust: o.write("a.csv", "id,late_hours\n123,5")})
	o.wantsText(o.grade(order{download: "late", adjust: "a.csv"}).Text(), "late_hours was given for earlier work")
	o.wantsAttention(o.grade(order{download: "late", adjust: "a.csv"}), "123")
	o.wantsAttention(o.grade(order{adjust: o.write("a.csv", "id,late_hours,points\n123,5,1")}), "123")
	o.wantsAttention(o.grade(order{adjust: "a.csv"}), "")
	o.wantsGrades("123=91")

	o.handIn("again/ada_LATE_123_3_a.c", gets100)
	o.wantsAttention(o.grade(order{download: "again"}), "123")
}

func TestLateHoursThatCameBeforeTheirWorkMoveToIt(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada_123_1_a.c", gets100, "late/ada_LATE_123_2_a.c", gets40)
	policy := gradebook.Change{LatePenalty: tenADay.LatePenalty, Counts: new(gradebook.Best)}
	o.grade(order{download: "first", policy: policy, adjust: o.write("a.csv", "id,late_hours\n123,50")})
	o.wantsAttention(o.grade(order{download: "late"}), "123")
	o.wantsAttention(o.grade(order{adjust: "a.csv"}), "")
	o.wantsGrades("123=100")
}

func TestLateHoursThatMissTheWorkThatCountsAsk(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada_LATE_123_1_a.c", gets100, "late/ada_LATE_123_2_a.c", gets40, "mail.c", gets100)
	o.grade(order{download: "first", policy: tenADay, adjust: o.write("a.csv", "id,late_hours\n123,5")})
	o.grade(order{download: "late"})
	o.rule(Ruling{ID: "123", File: "attempt-1/a.c"})
	o.wantsText(o.grade(order{adjust: o.write("a.csv", "id,late_hours\n123,50")}).Text(), "keeps its earlier late_hours")
	o.wantsAttention(o.rule(Ruling{ID: "123", File: "attempt-1/a.c"}), "")
	o.wantsAttention(o.rule(Ruling{ID: "123", Submit: "mail.c"}), "")
	o.wantsText(o.grade(order{adjust: o.write("a.csv", "id,late_hours\n123,30")}).Text(), "late_hours is not used")
}
