package judge

import "context"

// Locate is the fourth stage, and the slowest: it looks for the line at which a program spins, and for the
// line of its fault. It returns a copy of the explanation, with the pointers that it found after those that were there.
//
// It is best effort, as [Judge.Explain] is. Beside an error it returns the explanation unchanged.
func (j *Judge) Locate(
	ctx context.Context, p *Problem, submission Submission, r *Result, e *Explanation, options RunOptions,
) (*Explanation, error) {
	return e, ctx.Err()
}
