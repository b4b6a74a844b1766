package remote

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"example.com/mazejudge/cmd/internal/disk"
)

// A ticket is the idempotency key of some work. It stays on disk until the server has answered,
// so that the same command, run again, does not hand in twice.
// Other work for the same assignment replaces it: to go back to the first files is then a new attempt.
type ticket struct {
	key string
	// file is empty if the key could not be saved.
	file string
	// isOld says that an earlier command had no answer.
	isOld bool
}

var wellFormedKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z2-7]{26,64}$`) })

// takeTicket never fails: work must go in even from a full disk.
func takeTicket(cache string, a Address, code Code, work Work) ticket {
	fresh := ticket{key: rand.Text()}
	if cache == "" {
		return fresh
	}
	sender := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", a.Page(), code, work.Student))
	file := filepath.Join(cache, "unanswered", hex.EncodeToString(sender[:]))
	heading := digestOf(work) + " "
	old, _ := os.ReadFile(file) // without it, the key is a fresh one
	key, isOfWork := strings.CutPrefix(string(old), heading)
	if isOfWork && wellFormedKey().MatchString(key) {
		return ticket{key: key, file: file, isOld: true}
	}
	err := disk.StreamSecret(file, func(w io.Writer) error {
		_, err := io.WriteString(w, heading+fresh.key)
		return err
	})
	if err == nil {
		fresh.file = file
	}
	return fresh
}

func digestOf(work Work) string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%q\n", work.fields())
	for _, file := range work.Files {
		fmt.Fprintf(digest, "%q %x\n", file.Name, sha256.Sum256(file.Data))
	}
	return hex.EncodeToString(digest.Sum(nil))
}

func (t ticket) discard() {
	if t.file != "" {
		_ = os.Remove(t.file) // at worst, the same work gets the same receipt again
	}
}
