package render

import (
	"iter"
	"math"
	"strings"
)

// MinTextSize is the size of the smallest text that a picture may hold.
const MinTextSize Px = 13

// The type scale.
var (
	Small   = Font{Size: MinTextSize}                 // captions, axes and hints
	Body    = Font{Size: 14}                          // sentences and the names of controls
	Label   = Font{Size: MinTextSize, Weight: Strong} // the name of a group
	Value   = Font{Size: 14, Weight: Strong}          // a button's text or a control's value
	Heading = Font{Size: 16, Weight: Strong}          // a panel's title
	Figure  = Font{Size: 22, Weight: Strong}          // the number on a tile
)

// slack absorbs rounding, so that text fits a box that was sized by measuring it.
const slack Px = 0.01

// LineHeight is the distance between the lines of a paragraph. It is a whole number, which keeps every line as sharp
// as the first.
func (f Font) LineHeight() Px { return Px(math.Round(float64(f.Size) * 1.4)) }

// Lines wraps text to a width. It breaks at line ends, at spaces but for that before a unit, and inside a word only if
// the word is too long for a line of its own. A line holds at least one character, however small the width.
func (f Font) Lines(text string, width Px) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			line, after := f.cutLine(rest, width)
			if !yield(line) {
				return
			}
			rest = after
		}
	}
}

// Height is how tall text is when wrapped to a width.
func (f Font) Height(text string, width Px) Px {
	var height Px
	for range f.Lines(text, width) {
		height += f.LineHeight()
	}
	return height
}

// Fits reports whether text, on one line, is no longer than width.
func (f Font) Fits(text string, width Px) bool { return f.Width(text) <= width+slack }

// FirstThatFits chooses among some ways to say a thing. It is empty if none fits.
func (f Font) FirstThatFits(width Px, texts ...string) string {
	for _, text := range texts {
		if f.Fits(text, width) {
			return text
		}
	}
	return ""
}

// blanks are the characters that a line may break at. A no-break space is not one.
const blanks = " \t\r"

func (f Font) cutLine(text string, width Px) (line, rest string) {
	var used Px
	face, lastBreak, inWord := typefaces[f.Weight], 0, false
	for i, r := range text {
		if r == '\n' {
			return strings.TrimRight(text[:i], blanks), text[i+1:]
		}
		used += face.advance(r) * f.Size
		if r == ' ' || r < ' ' && strings.ContainsRune(blanks, r) {
			if inWord && !BeforeUnit(text, i) {
				lastBreak = i
			}
			inWord = false
			continue
		}
		if used > width+slack && i > 0 {
			if lastBreak > 0 {
				i = lastBreak
			}
			return strings.TrimRight(text[:i], blanks), strings.TrimLeft(text[i:], blanks)
		}
		inWord = true
	}
	return strings.TrimRight(text, blanks), ""
}

// BeforeUnit reports whether the blank at an index stands between a figure and its unit, which stay on one line.
func BeforeUnit(text string, blank int) bool {
	if blank == 0 || text[blank-1] < '0' || text[blank-1] > '9' {
		return false
	}
	word, _, _ := strings.Cut(text[blank+1:], " ")
	word = strings.TrimRight(word, ".,:;?!)")
	return word == "%" || word == "ms" || word == "s" || word == "Hz"
}

// Paragraph draws text from the top of r, wrapped to its width, and returns the height that it took. The height of r
// is no limit: measure first with [Font.Height].
func (l *List) Paragraph(r Rect, text string, f Font, c Color) (height Px) {
	step := f.LineHeight()
	for line := range f.Lines(text, r.W) {
		l.Text(Pt(r.X, r.Y+height+step/2), Left, line, f, c)
		height += step
	}
	return height
}

// TextIn draws one line, centred on the height of r. If the text is wider than r, it draws what fits followed by an
// ellipsis, and returns false.
func (l *List) TextIn(r Rect, align Align, text string, f Font, c Color) (whole bool) {
	const ellipsis = "…"
	y := r.Center().Y
	if f.Fits(text, r.W) {
		l.Text(Pt(r.X+r.W*Px(align)/2, y), align, text, f, c)
		return true
	}
	room := r.W - f.Width(ellipsis)
	if room < 0 {
		return false
	}
	for i, char := range text {
		room -= f.Advance(char)
		if room < 0 {
			text = strings.TrimRight(text[:i], blanks)
			break
		}
	}
	start := l.Text(Pt(r.X, y), Left, text, f, c)
	l.Text(Pt(start.Right(), y), Left, ellipsis, f, c)
	return false
}
