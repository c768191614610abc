package stage

// Pointers: a few words beside a thing in the picture, with a line to it.

import (
	"math"
	"slices"
	"strconv"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/learn/typeset"
)

// targets is what the panels have found, on this frame, of the things that are pointed at.
type targets struct {
	// firstOp is where the stage begins in the display list.
	firstOp int
	marks   []mark
}

// mark is a pointer's target on this frame, and the panel that it is in.
type mark struct {
	pointer     int
	ring, panel render.Rect
}

// add notes a target. Where several panels show it, the first counts.
func (t *targets) add(pointer int, target, panel render.Rect) {
	const clearance = 5
	if !slices.ContainsFunc(t.marks, func(m mark) bool { return m.pointer == pointer }) {
		t.marks = append(t.marks, mark{pointer: pointer, ring: target.Inset(-clearance, -clearance), panel: panel})
	}
}

// Footnote is a pointer that shows only a number, because its words would have covered something.
type Footnote struct {
	Number string
	Label  lessons.Prose
}

// pointers remembers where the labels went, so that they stand still.
type pointers struct {
	*source
	// asWritten says that the checked run is the staging's own.
	checked   *scenario.Scenario
	asWritten bool
	// The labels were placed for these marks, in the layout of this brief.
	brief   brief
	settled []mark
	labels  []label
	// footnotes are the labels that found no room.
	footnotes []Footnote
}

// pointing reports whether it is the time for pointers.
func (p *pointers) pointing() bool {
	return !p.Scenario().Keyboards().Live() && (p.staging.Repeats || !p.Playing() && p.Moment.At == p.staging.Moment)
}

func (p *pointers) draw(plan *plan, found *targets) {
	if run := p.Scenario(); p.pointing() && p.checked != run {
		p.checked, p.asWritten = run, run.Link() == p.staging.Scenario.Link()
	}
	c := &p.Canvas
	for i := 0; i < len(plan.slots) && p.pointing(); i++ {
		plan.slots[i].drawNotes()
	}
	// What is said of a thing or an instant has been checked only in the run as the lesson wrote it.
	if !p.pointing() || !p.asWritten {
		p.settled, p.labels, p.footnotes = p.settled[:0], p.labels[:0], p.footnotes[:0]
		return
	}
	if !slices.Equal(found.marks, p.settled) || p.brief != plan.brief {
		if p.brief != plan.brief {
			p.brief, p.labels = plan.brief, nil
		}
		p.placeLabels(plan, found)
	}
	for i, m := range found.marks {
		c.Outline(m.ring, min(m.ring.W, m.ring.H)/2, render.Solid(2), c.Theme.Accent)
		if box := p.labels[i].box; !box.Empty() {
			from, to := labels.Leader(m.ring, box)
			c.Line(from, to, render.Solid(1.5), c.Theme.Accent)
		}
	}
	for i, m := range found.marks {
		p.drawLabel(m.pointer, p.labels[i].box, p.labels[i].text)
	}
}

// label is a pointer's words, or its number, in their place.
type label struct {
	pointer int
	box     render.Rect
	text    *typeset.Text
	// worded says that it found room for its words.
	worded bool
}

// isNear reports whether a label is still close enough to be read as this mark's.
func (m *mark) isNear(label render.Rect) bool {
	const longestLeader = 110
	from, to := labels.Leader(m.ring, label)
	return label.Overlaps(m.panel) && to.Sub(from).Len() <= longestLeader
}

// placeLabels finds each mark's label a place. While the run plays, a label stays where it is for as long as it can.
func (p *pointers) placeLabels(plan *plan, found *targets) {
	placer := labels.Placer{Within: plan.body, Gap: 2}
	placer.Within.H = plan.foot.Y - plan.body.Y
	for _, m := range found.marks {
		placer.Avoid(m.ring)
	}
	for _, slot := range plan.slots {
		placer.Avoid(slot.note)
	}
	placer.AvoidDrawn(p.UI.List.Ops[found.firstOp:])
	old := slices.Clone(p.labels)
	p.settled, p.labels, p.footnotes = append(p.settled[:0], found.marks...), p.labels[:0], p.footnotes[:0]
	for i := range found.marks {
		m := &found.marks[i]
		var l label
		if i < len(old) && p.Playing() && old[i].pointer == m.pointer && old[i].worded &&
			placer.Allows(old[i].box) && m.isNear(old[i].box) {
			l = old[i]
		} else {
			l = p.findPlace(&placer, m)
		}
		p.labels = append(p.labels, l)
		placer.Take(l.box, m.ring)
	}
}

// findPlace tries the words wide and narrow. Failing that, it leaves a number and a footnote.
func (p *pointers) findPlace(placer *labels.Placer, m *mark) label {
	const worstBearable, forWrapping = 330, 14
	l, least := label{pointer: m.pointer}, render.Px(worstBearable)
	if p.Bare {
		least = math.MaxFloat32 / 2 // A printed figure has no text to hold footnotes.
	}
	for i, ems := range [...]render.Px{17, 11, 8} {
		text, size := p.setLabel(m.pointer, min(ems*p.labelFont().Size, m.panel.W-gap))
		if box, cost := placer.Cheapest(m.ring, m.panel, size); cost+forWrapping*render.Px(i) < least {
			l.box, l.text, l.worded, least = box, text, true, cost+forWrapping*render.Px(i)
		}
	}
	if l.text == nil {
		number := strconv.Itoa(len(p.footnotes) + 1)
		l.text = p.setter.Set(lessons.Plain(number), p.labelFont(), placer.Within.W)
		l.box, _ = placer.Cheapest(m.ring, m.panel, render.Pt(l.text.Width+2*labelPadX, l.text.Height()+2*labelPadY))
		p.footnotes = append(p.footnotes, Footnote{number, p.figures.Fill(p.staging.Pointers[m.pointer].Label)})
	}
	return l
}

const labelPadX, labelPadY, tailLength render.Px = 8, 3, 7

func (s *source) setLabel(pointer int, width render.Px) (*typeset.Text, render.Point) {
	text := s.setter.Set(s.figures.Fill(s.staging.Pointers[pointer].Label), s.labelFont(), width-2*labelPadX)
	return text, render.Pt(text.Width+2*labelPadX, text.Height()+2*labelPadY)
}

// notes are the indices of the pointers at the whole part.
func (p *part) notes() (notes []int) {
	for i := range p.staging.Pointers {
		if pointer := &p.staging.Pointers[i]; pointer.Target == lessons.AtPanel && p.holds(pointer) {
			notes = append(notes, i)
		}
	}
	return notes
}

// notesHeight is the room above a row of parts for their notes. It is kept while they do not show, so that nothing moves
// when they do.
func notesHeight(row []*part, width render.Px) (height render.Px) {
	for _, p := range row {
		var stacked render.Px
		for _, i := range p.notes() {
			_, size := p.setLabel(i, width)
			stacked += size.Y + tailLength
		}
		height = max(height, stacked)
	}
	return height
}

func (s *slot) drawNotes() {
	c, room := &s.Canvas, s.note
	for _, i := range s.notes() {
		text, size := s.setLabel(i, room.W)
		box := room.CutBottom(size.Y + tailLength)
		box.W, box.H = size.X, size.Y
		c.Outline(s.rect.Inset(0.5, 0.5), 10, render.Solid(2), c.Theme.Accent)
		DrawTail(c.List, box, c.Theme.Accent)
		s.drawLabel(i, box, text)
	}
}

// DrawTail draws the tip under a label that is about what lies below it.
func DrawTail(list *render.List, label render.Rect, color render.Color) {
	base := render.Pt(label.X+min(24, label.W/2), label.Bottom()-1)
	list.Triangle(base.Add(render.Pt(-tailLength, 0)), base.Add(render.Pt(tailLength, 0)), base.Add(render.Pt(0, tailLength)),
		color)
}

func (s *source) drawLabel(pointer int, box render.Rect, text *typeset.Text) {
	if c := &s.Canvas; !box.Empty() && len(text.Paragraphs) > 0 {
		c.Box(box, 7, c.Theme.Accent)
		text.Draw(c.List, box.Inset(labelPadX, labelPadY), c.Theme.OnAccent)
		s.UI.Reader.Say("stage/pointer/"+strconv.Itoa(pointer+1), host.RoleParagraph, box, text.Paragraphs[0].Plain)
	}
}
