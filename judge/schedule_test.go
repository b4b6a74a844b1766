package judge

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"example.com/mazejudge/reference"
)

func TestWhichCasesCountDoesNotDependOnTheWorkers(t *testing.T) {
	for seed := range uint64(300) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var cases []*Case
		var passes, want []bool
		for range 4 {
			group, open := &Group{}, true
			for range 6 {
				cases = append(cases, &Case{group: group, Recipe: &reference.Recipe{Rows: 1 + dice.IntN(200), Cols: 100}})
				passes, want = append(passes, dice.IntN(5) > 0), append(want, open)
				open = open && passes[len(passes)-1]
			}
		}
		ran := make([]bool, len(cases))
		counted, err := runCases(t.Context(), cases, 1+int(seed%5), RunOptions{}, func(ctx context.Context, i int) (bool, error) {
			runtime.Gosched()
			ran[i] = ctx.Err() == nil
			return passes[i], ctx.Err()
		})
		if err != nil || fmt.Sprint(counted) != fmt.Sprint(want) {
			t.Fatalf("seed %d: counted %v, want %v, error %v", seed, counted, want, err)
		}
		for i := range want {
			if want[i] && !ran[i] {
				t.Fatalf("seed %d: case %d counts, but did not run to its end", seed, i)
			}
		}
	}
}
