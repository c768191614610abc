// Package typeset breaks a lesson's prose into lines, and draws them.
package typeset

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
)

// Text is prose that has been set at one size and width.
type Text struct {
	Paragraphs []Paragraph
	// Width is that of the longest line.
	Width render.Px

	prose      lessons.Prose
	lineHeight render.Px
}

// Paragraph is a block of prose.
type Paragraph struct {
	Lines []Line
	// Plain is its words, for whoever cannot see them.
	Plain string
	// Gap is the room above it.
	Gap render.Px
}

// Line is the runs of one line, from the left.
type Line []Run

// Run is the part of a span that stands on one line.
type Run struct {
	lessons.Span
	Font render.Font
	X, W render.Px
}

// Height is the height of all its lines.
func (t *Text) Height() (height render.Px) {
	for _, p := range t.Paragraphs {
		height += p.Gap + render.Px(len(p.Lines))*t.lineHeight
	}
	return height
}

func set(prose lessons.Prose, font render.Font, width render.Px) *Text {
	t := &Text{prose: prose, lineHeight: font.LineHeight()}
	for i, block := range prose {
		p := Paragraph{Lines: breakLines(block, font, width), Plain: prose[i : i+1].String()}
		switch {
		case i == 0, isCode(block) && isCode(prose[i-1]):
		case block.Marker != "":
			p.Gap = render.Px(int(font.Size / 4))
		default:
			p.Gap = render.Px(int(font.Size * 0.65))
		}
		for _, line := range p.Lines {
			t.Width = max(t.Width, line[len(line)-1].X+line[len(line)-1].W)
		}
		t.Paragraphs = append(t.Paragraphs, p)
	}
	return t
}

func isCode(b lessons.Block) bool {
	return b.Marker == "" && len(b.Spans) == 1 && b.Spans[0].Style == lessons.Code
}

// letter is a character, and where it came from.
type letter struct {
	span, offset, size int
	width              render.Px
	// breaks says that a line may end in its place.
	breaks bool
}

func fontOf(span *lessons.Span, font render.Font) render.Font {
	// The typeface has no italic.
	if span.Style&(lessons.Strong|lessons.Emphasis) != 0 {
		font.Weight = render.Strong
	}
	return font
}

// isWhole reports whether a span stays on one line: a figure with its unit, or a short formula.
func isWhole(span *lessons.Span) bool {
	const shortFormula = 20
	return span.Figure != nil || span.Style&lessons.Code != 0 && len(span.Text) <= shortFormula
}

func spell(spans []lessons.Span, font render.Font) (letters []letter) {
	for i := range spans {
		span := &spans[i]
		for offset, r := range span.Text {
			_, size := utf8.DecodeRuneInString(span.Text[offset:])
			// A line of code keeps its indent.
			indents := i == 0 && span.Style&lessons.Code != 0 && strings.TrimLeft(span.Text[:offset], " ") == ""
			breaks := r == ' ' && !isWhole(span) && !indents && !render.BeforeUnit(span.Text, offset)
			letters = append(letters, letter{i, offset, size, fontOf(span, font).Advance(r), breaks})
		}
	}
	return letters
}

func breakLines(block lessons.Block, font render.Font, width render.Px) (lines []Line) {
	var line Line
	var indent render.Px
	if block.Marker != "" {
		line = Line{{Span: lessons.Span{Text: block.Marker}, Font: font, W: font.Width(block.Marker)}}
		indent = max(line[0].W+font.Size/3, 1.2*font.Size)
	}
	for rest := trim(spell(block.Spans, font)); len(rest) > 0; line = nil {
		count := fitting(rest, width-indent)
		lines = append(lines, appendRuns(line, trim(rest[:count]), block.Spans, font, indent))
		rest = trim(rest[count:])
	}
	return lines
}

// fitting counts the letters of the next line: whole words, unless one is too long by itself, and never none.
func fitting(letters []letter, room render.Px) int {
	lastBreak := 0
	for i, l := range letters {
		if l.breaks {
			lastBreak = i
		}
		room -= l.width
		switch {
		case room >= 0:
		case lastBreak > 0:
			return lastBreak
		default:
			return max(i, 1)
		}
	}
	return len(letters)
}

func trim(letters []letter) []letter {
	for len(letters) > 0 && letters[0].breaks {
		letters = letters[1:]
	}
	for len(letters) > 0 && letters[len(letters)-1].breaks {
		letters = letters[:len(letters)-1]
	}
	return letters
}

func appendRuns(line Line, letters []letter, spans []lessons.Span, font render.Font, x render.Px) Line {
	var start int
	for i, l := range letters {
		span := &spans[l.span]
		if i == 0 || l.span != letters[i-1].span {
			start = l.offset
			line = append(line, Run{Span: *span, Font: fontOf(span, font), X: x})
		}
		run := &line[len(line)-1]
		run.Text, run.W, x = span.Text[start:l.offset+l.size], run.W+l.width, x+l.width
	}
	return line
}

// Setter remembers what it has set, since a glossary is too long to set on every frame.
type Setter struct{ texts map[order]*Text }

type order struct {
	words string
	font  render.Font
	width render.Px
}

// Set breaks prose into lines.
func (s *Setter) Set(prose lessons.Prose, font render.Font, width render.Px) *Text {
	const most = 1024
	if s.texts == nil || len(s.texts) > most {
		s.texts = map[order]*Text{}
	}
	key := order{prose.String(), font, width}
	sameStyles := func(a, b lessons.Block) bool { return slices.Equal(a.Spans, b.Spans) }
	if known := s.texts[key]; known == nil || !slices.EqualFunc(known.prose, prose, sameStyles) {
		s.texts[key] = set(prose, font, width)
	}
	return s.texts[key]
}

// Bounds is where a run lies, on a line that is drawn in r.
func (run *Run) Bounds(r render.Rect) render.Rect {
	return render.Rect{X: r.X + run.X, Y: r.Y, W: run.W, H: r.H}
}

// Draw draws a line in the middle of r's height.
func (line Line) Draw(list *render.List, r render.Rect, ink render.Color) {
	for i := range line {
		run := &line[i]
		bounds := run.Bounds(r)
		if run.Style&lessons.Code != 0 {
			list.Box(render.Around(bounds.Center(), bounds.W+3, 1.25*run.Font.Size), 3, ink.Fade(0.12))
		}
		list.Text(render.Pt(bounds.X, bounds.Center().Y), render.Left, run.Text, run.Font, ink)
	}
}

// Draw draws all of the text from the top of r.
func (t *Text) Draw(list *render.List, r render.Rect, ink render.Color) {
	r.H = t.Height()
	for _, p := range t.Paragraphs {
		r.CutTop(p.Gap)
		for _, line := range p.Lines {
			line.Draw(list, r.CutTop(t.lineHeight), ink)
		}
	}
}
