// Package key makes the digests under which builds and results are stored.
//
// A key names each of its fields, so two different settings never give the same
// one. It leaves out a field at its default, so a new setting changes no old key.
package key

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"strconv"
)

// A Key stands for all that shaped something that is stored. It is safe as a file's name.
type Key string

// A Builder collects the fields of a key, in a fixed order.
type Builder struct{ sum hash.Hash }

// For begins the key of one kind of thing.
func For(kind string) *Builder {
	b := &Builder{sum: sha256.New()}
	b.write(kind)
	return b
}

// Of digests texts that have no names. Only keys that a release has stored are made so.
func Of(texts ...string) Key {
	b := &Builder{sum: sha256.New()}
	b.write(texts...)
	return b.Sum()
}

// write puts each text's length before it, so that no text can run into the next.
func (b *Builder) write(texts ...string) {
	for _, text := range texts {
		b.sum.Write([]byte(strconv.Itoa(len(text)) + ":"))
		b.sum.Write([]byte(text))
	}
}

// List adds a field, unless it is empty.
func (b *Builder) List(name string, values ...string) *Builder {
	if len(values) > 0 {
		b.write(name, strconv.Itoa(len(values)))
		b.write(values...)
	}
	return b
}

// Unless adds a field, unless it is at the given default.
func (b *Builder) Unless(name, value, byDefault string) *Builder {
	if value == byDefault {
		return b
	}
	return b.List(name, value)
}

// Text adds a field, unless it is "".
func (b *Builder) Text(name, value string) *Builder { return b.Unless(name, value, "") }

// Key adds another key as a field.
func (b *Builder) Key(name string, value Key) *Builder { return b.Text(name, string(value)) }

// Int adds a field, unless it is 0.
func (b *Builder) Int(name string, value int64) *Builder {
	return b.Unless(name, strconv.FormatInt(value, 10), "0")
}

// Float adds a field, unless it is 0.
func (b *Builder) Float(name string, value float64) *Builder {
	return b.Unless(name, strconv.FormatFloat(value, 'g', -1, 64), "0")
}

// Bool adds a field, unless it is false.
func (b *Builder) Bool(name string, value bool) *Builder {
	return b.Unless(name, strconv.FormatBool(value), "false")
}

// Sum returns the key.
func (b *Builder) Sum() Key { return Key(hex.EncodeToString(b.sum.Sum(nil)[:16])) }
