//go:build linux

package main

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/bench/lab"
)

// Work on a class that is graded already.
const (
	regrading  = "`grade` again, with nothing changed"
	overriding = "`override --add`"
	newPolicy  = "`grade` with another late penalty"
)

// deciding measures our build alone, since an older one may lack the flags.
func (b *bench) deciding() {
	small := b.decisionsOn(300)
	big := b.decisionsOn(3000)
	printAlone := func(work, against string, f figure) { fmt.Println(row(work, against, []figure{f})) }
	printAlone(regrading+", 300 students", "", figure{cost: small[regrading]})
	for _, work := range []string{overriding, newPolicy} {
		printAlone(work+", 300 students", "that regrade", figure{cost: small[work], baseline: small[regrading]})
		printAlone("… 3,000 students", "300 students", figure{cost: big[work], baseline: small[work]})
	}
}

// decisionsOn grades a download of Moodle's in which every third student is late, and returns the median of each work.
func (b *bench) decisionsOn(students int) map[string]cost {
	ours := b.builds[0]
	lab.Remove(b.Path("class"), ours.grades())
	b.writeMoodleClass(students)
	grade := func(flags ...string) cost {
		args := []string{"grade", "maze", "class", "--roster", "worksheet.csv", "--out", ours.grades()}
		return b.mazejudge(ours, append(args, flags...)...)
	}
	grade()
	b.awaitSpeedups()
	costs := map[string][]cost{}
	for round := range b.rounds {
		costs[regrading] = append(costs[regrading], grade())
		added := b.mazejudge(ours, "override", ours.grades(), fmt.Sprint(round), "--add", "-1")
		costs[overriding] = append(costs[overriding], added)
		costs[newPolicy] = append(costs[newPolicy], grade("--late-penalty", fmt.Sprint(round+1, "%/day")))
	}
	medians := map[string]cost{}
	for work, all := range costs {
		medians[work] = lab.Median(all)
	}
	return medians
}

func (b *bench) writeMoodleClass(students int) {
	source := lab.Read(lab.Examples + "accepted/bfs.c")
	var worksheet strings.Builder
	worksheet.WriteString("Identifier,Full name,Status,Grade,Maximum Grade\n")
	for i := range students {
		status := "Submitted for grading"
		if i%3 == 0 {
			status += " - 2 hours 5 mins late"
		}
		fmt.Fprintf(&worksheet, "Participant %d,Student %d,%s,,20.00\n", i, i, status)
		b.WriteEdited(fmt.Sprintf("class/Student %d_%d_assignsubmission_file/maze.c", i, i), source)
	}
	b.Write("worksheet.csv", worksheet.String())
}
