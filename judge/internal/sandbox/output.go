package sandbox

import (
	"encoding/gob"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A relay passes standard output on to the judge in large pieces.
type relay struct {
	replies *gob.Encoder
	buffer  []byte // for reading into
	unsent  []byte
	blocked atomic.Bool // the judge is not taking output just now
}

func newRelay(replies *gob.Encoder) *relay {
	return &relay{replies: replies, buffer: make([]byte, chunkSize), unsent: make([]byte, 0, chunkSize)}
}

func (r *relay) add(data []byte) {
	if len(r.unsent)+len(data) > chunkSize {
		r.blocked.Store(true)
		_ = r.replies.Encode(reply{Output: r.takeUnsent()}) // if the judge is gone, so are its requests
		r.blocked.Store(false)
	}
	r.unsent = append(r.unsent, data...)
}

// takeUnsent returns bytes that are good until the next add.
func (r *relay) takeUnsent() []byte {
	unsent := r.unsent
	r.unsent = r.unsent[:0]
	return unsent
}

// An output is what one step prints. Its counts may be read once await has returned.
type output struct {
	relay   *relay
	limit   Bytes
	exited  <-chan struct{}
	flooded chan struct{} // closed when standard output passes its limit
	drained sync.WaitGroup
	// hasGrown is set by each read of standard output.
	hasGrown atomic.Bool

	printed Bytes
	stderr  excerpt
}

// follow reads both pipes in the background.
func (o *output) follow(stdout, stderr io.Reader) {
	o.drained.Go(func() { o.drain(stdout, o.relay.buffer, o.pass) })
	o.drained.Go(func() { o.drain(stderr, make([]byte, 4<<10), o.stderr.add) })
}

func (o *output) pass(data []byte) {
	if o.printed > o.limit {
		return
	}
	o.hasGrown.Store(true)
	o.printed += Bytes(len(data))
	if o.printed > o.limit {
		close(o.flooded)
		return
	}
	o.relay.add(data)
}

// drain reads a pipe to its end. It naps after a small read: a program that
// flushes every line would otherwise pay for waking this process each time.
func (o *output) drain(pipe io.Reader, buffer []byte, take func([]byte)) {
	for {
		n, err := pipe.Read(buffer)
		take(buffer[:n])
		if err != nil {
			return
		}
		if n < 2<<10 {
			select {
			case <-o.exited:
			case <-time.After(time.Millisecond):
			}
		}
	}
}

// await gives up on pipes that an escaped process holds open, where the system lets one escape.
func (o *output) await(stdout, stderr io.Closer) {
	giveUp := time.AfterFunc(5*time.Second, func() {
		if !o.relay.blocked.Load() {
			_ = stdout.Close()
			_ = stderr.Close()
		}
	})
	o.drained.Wait()
	giveUp.Stop()
}

// An excerpt keeps the beginning and the end of a stream.
type excerpt struct {
	head, tail []byte
	cut        bool
}

func (e *excerpt) add(data []byte) {
	const (
		headSize = 24 << 10
		tailSize = 8 << 10
	)
	forHead := min(len(data), headSize-len(e.head))
	e.head = append(e.head, data[:forHead]...)
	e.tail = append(e.tail, data[forHead:]...)
	extra := len(e.tail) - tailSize
	if extra > 0 {
		e.tail = slices.Delete(e.tail, 0, extra)
		e.cut = true
	}
}

func (e *excerpt) bytes() []byte {
	if e.cut {
		return slices.Concat(e.head, []byte("\n[…]\n"), e.tail)
	}
	return append(e.head, e.tail...)
}
