//go:build !linux || !amd64

package sandbox

// Only Linux on amd64 can prove a program endless.

func (p *process) ioCounts() string              { return "" }
func (p *process) seekProof(int, func()) finding { return finding{} }
