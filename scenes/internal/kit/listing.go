package kit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/typing"
)

// listing is code, wrapped to the width of its box.
type listing struct {
	text  string
	width render.Px
	look  *host.CodeLook
	rows  []codeRow
}

// codeRow is a line, or a part of one that was too long. Only the first part has a number.
type codeRow struct {
	from, to, line        int
	number, code, comment string
}

func (l *listing) set(text string, look *host.CodeLook) {
	if l.rows != nil && text == l.text && look.Frame.W == l.width {
		return
	}
	*l = listing{text: text, width: look.Frame.W, look: look, rows: l.rows[:0]}
	start := 0
	for i, line := range strings.Split(text, "\n") {
		comment, end := start+typing.CommentStart(line), start+len(line)
		for number := strconv.Itoa(i + 1); number != "" || start < end; number = "" {
			to := start + l.fitting(text[start:end])
			split := clamp(comment, start, to)
			l.rows = append(l.rows, codeRow{start, to, i + 1, number, spaced(text[start:split]), spaced(text[split:to])})
			start = to
		}
		start++
	}
}

func spaced(text string) string { return strings.ReplaceAll(text, "\t", typing.Indent) }

func (l *listing) advance(r rune) render.Px {
	if r == '\t' {
		return l.look.Font.Width(typing.Indent)
	}
	return l.look.Font.Advance(r)
}

// fitting is the length of the part of a line that goes in one row, which ends after a space if it can.
func (l *listing) fitting(line string) int {
	room, word, begun := l.width-host.CodeGutter-host.CodeMargin, 0, false
	for i, r := range line {
		room -= l.advance(r)
		if room < 0 && i > 0 {
			if word > 0 {
				return word
			}
			return i
		}
		begun = begun || r != ' '
		if begun && r == ' ' {
			word = i + 1
		}
	}
	return len(line)
}

func (l *listing) height() render.Px { return render.Px(len(l.rows)) * l.look.LineHeight() }

func (l *listing) place(page render.Rect, row int) render.Rect {
	page.Y, page.H = page.Y+render.Px(row)*l.look.LineHeight(), l.look.LineHeight()
	return page
}

func (l *listing) rowAt(offset int) int {
	next, _ := slices.BinarySearchFunc(l.rows, offset+1, func(r codeRow, offset int) int { return r.from - offset })
	return next - 1
}

func (l *listing) rowOfLine(line int) int {
	row, _ := slices.BinarySearchFunc(l.rows, line, func(r codeRow, line int) int { return r.line - line })
	return row
}

// xOf is how far into a row an offset lies.
func (l *listing) xOf(row, offset int) render.Px {
	r := &l.rows[row]
	return l.look.Font.Width(spaced(l.text[r.from:clamp(offset, r.from, r.to)]))
}

// offsetIn finds the gap between a row's characters that is nearest to x.
func (l *listing) offsetIn(row int, x render.Px) int {
	switch {
	case row < 0:
		return 0
	case row >= len(l.rows):
		return len(l.text)
	}
	r := &l.rows[row]
	wraps := row+1 < len(l.rows) && l.rows[row+1].from == r.to
	last := r.to
	for i, char := range l.text[r.from:r.to] {
		if x < l.advance(char)/2 {
			return r.from + i
		}
		x -= l.advance(char)
		if wraps {
			last = r.from + i // The end of a row that wraps is the start of the next.
		}
	}
	return last
}

func (l *listing) offsetAt(p render.Point) int {
	return l.offsetIn(int(p.Y/l.look.LineHeight()), p.X-host.CodeGutter)
}

func (l *listing) draw(p *painter, page render.Rect) {
	font := l.look.Font
	for i := range l.rows {
		row, r := &l.rows[i], l.place(page, i)
		if !r.Inset(0, (r.H-font.Size)/2).Overlaps(p.List.Clip()) {
			continue
		}
		number := p.Theme.Muted
		if row.line == l.look.Marked {
			number = p.Theme.Wrong
			p.List.Box(r, 0, l.look.MarkColor())
		}
		start := render.Pt(r.X+host.CodeGutter, r.Center().Y)
		p.List.Text(start.Sub(render.Pt(host.CodeMargin, 0)), render.Right, row.number, font, number)
		start.X = p.List.Text(start, render.Left, row.code, font, p.Theme.Text).Right()
		p.List.Text(start, render.Left, row.comment, font, p.Theme.Muted)
	}
}

func (l *listing) drawSelection(p *painter, page render.Rect, e *editor) {
	from, to := e.selection()
	for row := l.rowAt(from); row <= l.rowAt(to); row++ {
		r := l.place(page, row)
		r.X, r.W = r.X+host.CodeGutter+l.xOf(row, from), l.xOf(row, to)-l.xOf(row, from)+1
		if from < to {
			p.List.Box(r, 0, p.Theme.Accent.Fade(0.2))
		} else if e.blinksOn() {
			p.List.Box(snap(r.Inset(0, 2)), 0, p.Theme.Text)
		}
	}
}
