package kit

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// editor is the one text box that is open.
type editor struct {
	owner, boxID   string // the widget with the focus, and the target that is the box
	drawn          bool   // on this frame
	code           bool   // it is a CodeBox
	original, text string
	// These are byte offsets. The selection lies between the anchor and the caret, and first is where the part that
	// fits in the box starts.
	anchor, caret, first int
	idle                 time.Duration
}

func (e *editor) typeIn(in *host.Input, keys host.Keys) {
	extend := in.Held.Has(host.KeyShift)
	e.idle += in.Elapsed
	if keys != 0 || in.Typed != "" {
		e.idle = 0
	}
	if in.Held.Has(host.KeyCommand) && in.Struck.Has(host.KeyA) && in.Typed == "" {
		e.anchor, e.caret = 0, len(e.text)
	}
	if step := direction(keys, host.KeyBackspace, host.KeyDelete); step != 0 {
		if e.anchor == e.caret {
			e.caret = e.neighbour(e.caret, step)
		}
		e.replaceSelection("")
	}
	e.insert(in.Typed)

	from, to := e.selection()
	step := direction(keys, host.KeyLeft, host.KeyRight)
	switch {
	case keys.Has(host.KeyHome):
		e.caret = 0
	case keys.Has(host.KeyEnd):
		e.caret = len(e.text)
	case step == 0:
		return
	case extend || from == to:
		e.caret = e.neighbour(e.caret, step)
	case step < 0:
		e.caret = from
	default:
		e.caret = to
	}
	if !extend {
		e.anchor = e.caret
	}
}

func (e *editor) blinksOn() bool { return e.idle%blinkPeriod < blinkPeriod*6/10 }

func (e *editor) selection() (from, to int) { return min(e.anchor, e.caret), max(e.anchor, e.caret) }

// replace takes a text that the host has edited. A selection that does not fit it becomes a caret at its end.
func (e *editor) replace(text string, s host.Selection) {
	e.text, e.anchor, e.caret, e.idle = "", 0, 0, 0
	e.insert(text)
	fits := func(offset int) bool {
		return offset >= 0 && offset <= len(e.text) && utf8.ValidString(e.text[:offset])
	}
	e.first = 0
	if fits(s.Anchor) && fits(s.Caret) {
		e.anchor, e.caret = s.Anchor, s.Caret
	}
}

func (e *editor) insert(typed string) {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && (!e.code || r != '\n' && r != '\t') {
			return -1
		}
		return r
	}, typed)
	if printable != "" {
		e.replaceSelection(printable)
	}
}

func (e *editor) replaceSelection(with string) {
	from, to := e.selection()
	e.text = e.text[:from] + with + e.text[to:]
	e.anchor, e.caret, e.first = from+len(with), from+len(with), 0
}

// neighbour is the offset one character before or after another, by the sign of step.
func (e *editor) neighbour(offset, step int) int {
	if step < 0 {
		_, size := utf8.DecodeLastRuneInString(e.text[:offset])
		return offset - size
	}
	_, size := utf8.DecodeRuneInString(e.text[offset:])
	return offset + size
}

// offsetAt finds the gap between characters that is nearest to x, measured from the first one on show.
func (e *editor) offsetAt(x render.Px) int {
	if x < 0 {
		return e.neighbour(e.first, -1)
	}
	for i, r := range e.text[e.first:] {
		advance := render.Value.Advance(r)
		if x < advance/2 {
			return e.first + i
		}
		x -= advance
	}
	return len(e.text)
}

// window scrolls by whole characters to keep the caret within width, and returns the offsets that are then on show.
func (e *editor) window(width render.Px) (first, end int) {
	e.first = min(e.first, e.caret)
	for over := render.Value.Width(e.text[e.first:e.caret]) - width; over > 0 && e.first < e.caret; {
		next := e.neighbour(e.first, 1)
		over, e.first = over-render.Value.Width(e.text[e.first:next]), next
	}
	end = e.caret
	for end < len(e.text) && render.Value.Fits(e.text[e.first:e.neighbour(end, 1)], width) {
		end = e.neighbour(end, 1)
	}
	return e.first, end
}
