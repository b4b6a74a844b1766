package reference

// Fit returns the recipe with the nearest size that the format allows. A size over a limit is cut to it.
// Where mazes are square, the shorter side grows to the longer; where they have one size, it takes that.
func (r Recipe) Fit(f *Format) Recipe {
	switch f.Input.Size {
	case SizeRowsCols:
		r.Rows = min(r.Rows, f.MaxRows)
		r.Cols = min(r.Cols, f.MaxCols)
	case SizeSide:
		side := min(max(r.Rows, r.Cols), f.MaxRows, f.MaxCols)
		r.Rows, r.Cols = side, side
	case SizeNone:
		r.Rows, r.Cols = f.MaxRows, f.MaxCols
	}
	return r
}
