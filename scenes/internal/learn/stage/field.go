package stage

// The panels that show a game: a node's view, and a cell of a comparison.

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// field is the shape of a part that shows a game.
type field struct{ *part }

const (
	fieldMargin render.Px = 6
	priceHeight render.Px = 20
	// Under these widths, the captions would be cut short, and the words in a field would bury it, or crowd out a pointer's.
	roomForCaptions, roomForWords, roomForAllWords render.Px = 250, 215, 300
)

func (p field) screens() render.Px {
	if p.is(lessons.Grid) {
		return render.Px(len(p.cells.Viewers()))
	}
	return 1
}

// closeUp reports whether the game fills a field of any shape.
func (p field) closeUp() bool {
	switch {
	case fields.HasLanes(p.Moment.Scenario):
		return false
	case p.is(lessons.Grid):
		return p.Shown().Base.Values().Word(scenario.CloseUp.All()) != comparison.CloseUpOff
	default:
		return p.Zoomed()
	}
}

func (p field) narrowest() render.Px {
	if p.Compact {
		return 136 * p.screens()
	}
	return 100 + 80*p.screens()
}

// wordsUnder is the height of the words under a part's field.
func (p field) wordsUnder(width render.Px) render.Px {
	switch {
	case p.is(lessons.Grid) && (p.screens() > 1 || p.cells.Priced() && !p.Veiled):
		return priceHeight
	case p.is(lessons.View) && p.showsEverything() && !p.Veiled && width >= roomForCaptions && (!p.Compact || !p.hasCompany()):
		return fields.CaptionsHeight(p.Moment.Scenario) + 4
	default:
		return 0
	}
}

// hasCompany reports whether another machine's view is on the stage too.
func (p field) hasCompany() bool {
	another := func(other lessons.Panel) bool { return other.Kind == lessons.View && other.Node != p.spec.Node }
	return slices.ContainsFunc(p.staging.Panels, another)
}

// wordsAside is the width of a view's title and captions, where they stand beside its field. Several sets of lanes, one
// above the other, are short of height and not of width.
func (p field) wordsAside(width render.Px) render.Px {
	const wide = 660
	if !p.is(lessons.View) || width < wide || !fields.HasLanes(p.Moment.Scenario) || !p.hasCompany() || p.staging.Zones != nil {
		return 0
	}
	var column render.Px // The lanes of all the views line up.
	for _, other := range p.staging.Panels {
		if other.Kind == lessons.View {
			column = max(column, p.titleFont().Width(cmp.Or(other.Title, runview.ViewTitle(p.Moment.Scenario, other.Node))))
		}
	}
	switch {
	case column > roomForCaptions:
		return 0
	case p.showsEverything():
		return roomForCaptions + 2*padding
	default:
		return column + 2*padding + 1
	}
}

func (p field) around(width render.Px) render.Px {
	if p.wordsAside(width) > 0 {
		return 2 * fieldMargin
	}
	return p.titleHeight() + p.wordsUnder(width) + fieldMargin
}

// room is the width that a card leaves for each of its screens.
func (p field) room(width render.Px) render.Px {
	return (width-p.wordsAside(width))/p.screens() - 2*fieldMargin
}

// heights are the least and the most height for a field's card.
func (p field) heights(width render.Px) (least, most render.Px) {
	run := p.Moment.Scenario
	most, least = fields.Height(run, p.room(width)), 120
	switch {
	case fields.HasLanes(run):
		least = 18 * render.Px(run.Players()+1)
		if p.wordsAside(width) > 0 {
			least = max(least, p.titleHeight()+fields.CaptionsHeight(run))
		}
		most = max(most, 2*least)
		if p.hasZones() {
			most *= 1.4 // The zone and its name stand round the lane.
		}
	case p.is(lessons.Grid):
		least = 72
	case p.Compact:
		least = 80
	}
	if p.closeUp() && !p.Compact {
		most *= 1.8 // A few abreast would else leave half the stage empty.
	}
	return p.around(width) + min(least, most), p.around(width) + most
}

// size is the width that the game is drawn at, in a card of a size.
func (p field) size(width, height render.Px) render.Px {
	if p.closeUp() && p.is(lessons.Grid) {
		return min(p.room(width), height-p.around(width)) // What it follows may go any way.
	}
	return min(p.room(width), p.widest(height-p.around(width)))
}

// widest is the width at which a game fills a height. Lanes can be pressed together until their avatars touch.
func (p field) widest(height render.Px) render.Px {
	const reference, closestLanes = 1000, 0.66
	shape := fields.Height(p.Moment.Scenario, reference) / reference
	if fields.HasLanes(p.Moment.Scenario) {
		shape *= closestLanes
	}
	return height / shape
}

// openField is open for a field, which comes closer to the card's edge than words do.
func (p field) openField(slot *slot, ink render.Color) (beside, field, under render.Rect) {
	if aside := p.wordsAside(slot.rect.W); aside > 0 {
		field = slot.rect.Inset(fieldMargin, fieldMargin)
		field.CutLeft(aside)
		p.UI.Panel(slot.rect)
		p.UI.Reader.Say(p.id, host.RoleImage, slot.rect, p.title)
		beside, under = p.drawTitle(render.Rect{X: slot.rect.X, Y: slot.rect.Y, W: aside, H: slot.rect.H}, ink)
		if !p.showsEverything() {
			beside = under.CutTop(beside.H)
		}
		return beside, field, under.CutTop(p.wordsUnder(slot.rect.W))
	}
	beside, field = p.open(slot.rect, ink, "")
	field.CutBottom(fieldMargin)
	under = field.CutBottom(p.wordsUnder(slot.rect.W))
	return beside, field.Inset(fieldMargin-padding, 0), under
}

func (p field) markEntities(slot *slot, field render.Rect, m *figure.Moment, viewer node.ID, lens fields.Lens) {
	for i := range p.staging.Pointers {
		pointer := &p.staging.Pointers[i]
		// A cell that shows one screen is pointed into whichever node was named.
		if !p.holds(pointer) || pointer.Node != viewer && p.screens() > 1 {
			continue
		}
		var place render.Rect
		var found bool
		switch pointer.Target {
		case lessons.AtEntity:
			place, found = fields.Locate(field, m, viewer, lens, pointer.Entity)
		case lessons.AtGhost:
			place, found = fields.LocateGhost(field, m, viewer, lens, pointer.Entity, p.is(lessons.Grid))
		default:
		}
		if found {
			slot.targets.add(i, place, slot.rect)
		}
	}
}

// pointsInto reports whether the step points at something in the field.
func (p field) pointsInto() bool {
	return slices.ContainsFunc(p.staging.Pointers, func(pointer lessons.Pointer) bool {
		return pointer.Target != lessons.AtPanel && p.holds(&pointer)
	})
}

// view is the screen of one node.
type view struct{ field }

func (p view) draw(slot *slot) {
	c, moment, readable := &p.Canvas, p.Moment, p.Readable()
	beside, field, captions := p.openField(slot, c.NodeColor(p.spec.Node))
	if !slices.Contains(moment.Scenario.Layout().Nodes(), p.spec.Node) {
		p.placeholder(field, "With these settings there is no such machine.")
		return
	}
	const keyWidth = 23
	keysWidth := keyWidth * render.Px(bits.OnesCount(uint(moment.Scenario.Game().Stage.Steering)))
	switch {
	case p.hasZones():
	case p.spec.Freezes && moment.At >= p.spec.FreezeAt && !moment.Scenario.Keyboards().Live():
		moment.At, readable.At = p.spec.FreezeAt, p.spec.FreezeAt
		p.UI.TextIfRoom(beside, figure.Number("held at %.2f s", p.spec.FreezeAt.Seconds(), 0.01), c.Theme.Muted)
	case p.spec.Node == node.Of(world.A) && p.Scenario().Keyboards().Live() && !p.UI.In.Device.Touch && beside.W >= keysWidth:
		p.Input.DrawKeys(beside, world.A)
	}
	if fields.HasLanes(moment.Scenario) {
		field = render.Around(field.Center(), min(field.W, p.widest(field.H)), field.H)
	}
	lens := p.Lens(field)
	width := min(field.W, 1.6*field.H)
	lens.Bare = width < roomForWords || width < roomForAllWords && p.pointsInto()
	fields.Draw(c, field, &moment, p.spec.Node, lens)
	if p.hasZones() {
		p.drawGame(field, beside, lens)
	}
	captions.CutTop(4)
	if !captions.Empty() {
		fields.DrawCaptions(c, captions, &readable, p.spec.Node)
	}
	p.markEntities(slot, field, &moment, p.spec.Node, lens)
}

// cell is one run of a comparison.
type cell struct{ field }

func (p cell) draw(slot *slot) {
	c, viewers := &p.Canvas, p.cells.Viewers()
	beside, fields, prices := p.openField(slot, c.Theme.Text)
	if refusal := p.cells.Refusal(p.cell); refusal != "" {
		p.placeholder(fields.Inset(gap, 0), refusal)
		return
	}
	for i, viewer := range viewers {
		field, price := fields.Column(i, len(viewers), 4), prices.Column(i, len(viewers), 4)
		moment, lens := p.cells.DrawField(field, p.cell, viewer)
		p.markEntities(slot, field, &moment, node.Of(viewer), lens)
		if name := fmt.Sprintf("%s sees", viewer); len(viewers) > 1 {
			c.TextIn(price.CutLeft(render.Label.Width(name)+gap), render.Left, name, render.Label, c.Theme.Players[viewer])
		} else {
			p.UI.TextIfRoom(beside, name, c.Theme.Players[viewer])
		}
		if p.cells.Priced() && !p.Veiled {
			p.cells.DrawPrice(price, p.cell, viewer)
		}
	}
}
