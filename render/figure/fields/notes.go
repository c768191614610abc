package fields

// The words beside a field's marks.

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/labels"
)

// The widths of a stage under which it names no ghost, and has room for one callout only.
const narrowField, tinyField render.Px = 280, 220

// note is a few words about a mark.
type note struct {
	mark  render.Rect
	words string
	color render.Color
	// heading is the way that the mark is going, if it moves.
	heading world.Vec
	// aside is for a name that is no part of what happened. It is quiet, and never far from its mark.
	aside bool
}

// headline is what a field says first. Of those on offer it is the weightiest, and of those the latest.
type headline struct {
	weight weight
	since  world.Instant
	place  world.Vec
	words  string
	color  render.Color
}

type weight uint8

const (
	ofMachinery weight = iota + 1
	ofEvent
	ofJudgement
	ofRetraction
	ofFoul
)

// notes are gathered while the marks are drawn, and placed when all are.
type notes struct {
	headline headline
	// others are in the order of their claims to room.
	others []note
	// since is when the marks that stand still were made, if the headline does not say.
	since world.Instant
	// swept and lines are memory for placing them.
	swept []render.Rect
	lines []labels.Label
}

func (n *notes) say(h headline) {
	if old := &n.headline; h.weight > old.weight || h.weight == old.weight && h.since >= old.since {
		*old = h
	}
}

// add is for a mark that stands still.
func (n *notes) add(mark render.Rect, words string, color render.Color) {
	n.others = append(n.others, note{mark: mark, words: words, color: color})
}

// drawNotes puts each beside its mark, clear of some shapes that were drawn. One that finds no such place is left out.
func drawNotes(b *board, s *figure.Screen, marks []render.Op) {
	h := &b.notes.headline
	// A close-up may have left the place behind, and what happened there still needs saying.
	first := note{mark: labels.Inside(b.around(h.place), b.well), words: h.words, color: h.color}
	b.notes.others = slices.Insert(slices.DeleteFunc(b.notes.others, func(n note) bool { return n.words == h.words }), 0, first)
	all := slices.DeleteFunc(b.notes.others, func(n note) bool {
		return n.words == "" || !n.mark.Overlaps(b.well)
	})
	if len(all) == 0 {
		return
	}
	b.placer.AvoidDrawn(marks)
	tiny := b.box.W < tinyField
	b.placer.Within = b.well.Inset(4, 4)
	placed, swept := make([]labels.Callout, 0, 8), []render.Rect(nil)
	if slices.ContainsFunc(all, func(n note) bool { return n.heading == world.Vec{} }) { // Words that move avoid no track.
		swept = sweptBy(b, s, cmp.Or(h.since, b.notes.since, s.At))
	}
	for len(all) > 0 && (!tiny || len(placed) == 0) {
		n, together := all[0], make([]note, 0, 4)
		all = slices.DeleteFunc(all, func(other note) bool {
			shares := other.aside == n.aside && other.mark.Center().Sub(n.mark.Center()).Len() < 3
			if shares {
				together = append(together, other)
			}
			return shares
		})
		if c, ok := b.place(together, swept); ok {
			c.DrawLeader(b.List)
			placed = append(placed, c)
		}
	}
	for i := range placed {
		placed[i].Draw(b.List)
	}
}

// around is the room that the mark of an event takes.
func (b *board) around(place world.Vec) render.Rect {
	size := 2*b.length(max(b.stage.Avatar.X, b.stage.Ball.X)) + 8
	return render.Around(b.point(place), size, size)
}

// place finds room for the notes about one mark: as close as it can, if need be on more lines, and where nothing has passed.
func (b *board) place(notes []note, swept []render.Rect) (labels.Callout, bool) {
	const touching, near, farther, far = 3, 60, 90, 130
	shapes, first := [2]labels.Callout{b.callout(notes, false)}, notes[0]
	if placeBesideCourse(&b.placer, &shapes[0], first.heading) {
		return shapes[0], true
	}
	if first.heading != (world.Vec{}) {
		swept = nil
	}
	for _, try := range [...]struct {
		reach render.Px
		avoid []render.Rect
	}{{touching, swept}, {near / 2, swept}, {near, swept}, {farther, swept}, {near, nil}, {far, nil}} {
		for i := range shapes {
			if len(shapes[i].Lines) == 0 {
				shapes[i] = b.callout(notes, true)
			}
			if (try.reach <= near || !first.aside) && b.placer.Near(&shapes[i], try.reach, try.avoid...) {
				return shapes[i], true
			}
		}
	}
	return labels.Callout{}, false
}

// callout sets some notes in type. Folded, a long one that stands alone takes two lines.
func (b *board) callout(notes []note, folded bool) labels.Callout {
	c := labels.Callout{Mark: notes[0].mark, Lines: b.notes.lines[len(b.notes.lines):]}
	// Words grow with the field, so that a lecturer's can be read from afar.
	font := render.Font{Size: min(max(render.Px(int(b.well.W/42)), render.MinTextSize), 22), Weight: render.Strong}
	if notes[0].aside {
		font = render.Font{Size: max(font.Size-2, render.MinTextSize)}
	}
	for _, n := range notes {
		add := func(text string) {
			for words := range strings.SplitSeq(text, "\n") {
				line := labels.New(words, font, n.color, 3, font.Size+5)
				line.Plate, line.Radius = b.Theme.Field, 4
				c.Add(line)
			}
		}
		switch {
		case n.aside && b.notes.headline.words != "":
			n.words, _, _ = strings.Cut(n.words, "\n") // One thing at a time.
		case folded && !n.aside && len(notes) == 1:
			if space, ok := foldAt(n.words); ok {
				add(n.words[:space])
				n.words = n.words[space+1:]
			}
		}
		add(n.words)
	}
	b.notes.lines = append(b.notes.lines, c.Lines...)
	return c
}

// foldAt is the space at which to break words that are not short: after an early colon, or else nearest their middle.
func foldAt(words string) (space int, ok bool) {
	const short = 15
	if lead, rest, found := strings.Cut(words, ": "); found && len(words) > short && len(rest) > len(lead) {
		return len(lead) + 1, true
	}
	for off := 0; off < len(words)/2 && len(words) > short; off++ {
		for _, i := range [...]int{len(words)/2 - off, len(words)/2 + off} {
			if words[i] == ' ' && !render.BeforeUnit(words, i) {
				return i, true
			}
		}
	}
	return 0, false
}

// placeBesideCourse keeps the callout of a moving mark on one side of its course, where it meets neither the trail nor
// what lies ahead. Words that hop from side to side cannot be read.
func placeBesideCourse(p *labels.Placer, c *labels.Callout, heading world.Vec) bool {
	if heading == (world.Vec{}) {
		return false
	}
	const level = 0.15 // the slope under which a course counts as level
	side := render.Pt(render.Px(math.Copysign(1, heading.X*heading.Y)), -1)
	if across, down := math.Abs(heading.X), math.Abs(heading.Y); down < level*across {
		side.X = 0
	} else if across < level*down {
		side = render.Pt(1, 0)
	}
	return p.Clear(c, side, 1) || p.Clear(c, side.Scale(-1), 1)
}

// sweptBy covers where the entities have been drawn since an instant, where their trails then were, and where they go
// next or, if that is not yet known, were heading. It only ever grows, so a label that has had to make way stays
// where it went.
func sweptBy(b *board, s *figure.Screen, since world.Instant) []render.Rect {
	const stride, foresight, steps = 4, 0.3, 12 // pixels, seconds
	var last [world.MaxEntities]render.Point
	sweep := func(id int, sight *trace.Sight, pos world.Vec) {
		if at := b.point(pos); at.Sub(last[id]).Len() > stride && !sight.Absent() {
			b.notes.swept, last[id] = append(b.notes.swept, b.outline(sight.Kind, pos).Inset(-stride, -stride)), at
		}
	}
	for frame, picture := range figure.Frames(s.Meter, s.Node, since.Add(-trailLife), max(s.At, since.Add(correctionLife))) {
		for id := range frame.Sights {
			sight := &frame.Sights[id]
			sweep(id, sight, picture.Figures[id].Pos)
			for n := 1.0; n <= steps && frame.At == since; n++ {
				sweep(id, sight, sight.Pos.Add(sight.Vel.Scale(foresight*n/steps)))
			}
		}
	}
	return b.notes.swept
}
