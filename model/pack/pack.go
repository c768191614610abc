// Package pack squeezes text into a word that is safe in a link, and that cannot be cut off without it showing.
package pack

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"github.com/laglab/laglab/model/wording"
)

// MaxBytes is the size of the longest text that [Unpack] gives.
const MaxBytes = 1 << 20

// The ways in which a word can be bad.
var (
	ErrCutOff  = wording.Errorf("it is cut off; copy the whole of it")
	ErrDamaged = wording.Errorf("it is damaged; copy it again from where it came")
	ErrTooLong = wording.Errorf("it unpacks to more than the limit of %d MB", MaxBytes>>20)
)

// Pack returns a word of letters, digits, "-" and "_".
func Pack(text string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = io.WriteString(w, text) // A buffer takes every write.
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpack undoes Pack. It skips white space, which mail programs put into long links.
func Unpack(word string) (string, error) {
	word = strings.Join(strings.Fields(word), "")
	if len(word)%4 == 1 {
		word = word[:len(word)-1] // One letter is less than a byte, so it can only be left over from a cut.
	}
	packed, err := base64.RawURLEncoding.DecodeString(word)
	if err != nil {
		return "", ErrDamaged
	}
	var text []byte
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, MaxBytes+1))
	}
	switch {
	case len(text) > MaxBytes:
		return "", ErrTooLong
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", ErrCutOff
	case err != nil:
		return "", ErrDamaged
	}
	return string(text), nil
}
