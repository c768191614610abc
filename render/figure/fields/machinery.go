package fields

import (
	"fmt"
	"math"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/artery"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/model/technique/perceptionfilter"
	"github.com/laglab/laglab/model/technique/predictiveevents"
	"github.com/laglab/laglab/model/technique/rendezvous"
	"github.com/laglab/laglab/model/technique/trailingstate"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/words"
)

// layer is what each kind of machinery draws at one depth of a field, in the order of drawing.
type layer []struct {
	kind node.Machinery
	draw func(*board, *screen)
}

var (
	underEntities = layer{
		{artery.Regions.Machinery, drawRegions}, {trailingstate.Copies.Machinery, drawCopies},
		{perceptionfilter.Slopes.Machinery, drawSlopes},
	}
	overEntities = layer{
		{artery.Regions.Machinery, dimOutsiders}, {node.Waits.Machinery, drawAwaited},
		{locking.Holdings.Machinery, drawLocks}, {rendezvous.Targets.Machinery, drawTargets},
		{predictiveevents.Announcements.Machinery, drawAnnouncements}, {node.Fouls, drawFoul},
	}
)

func drawMachinery(b *board, s *screen, layer layer) {
	for _, k := range layer {
		if s.Uses(k.kind) {
			k.draw(b, s)
		}
	}
}

// nameMark names a mark of machinery where there is no legend, if the field has nothing else to say.
func nameMark(b *board, place world.Vec, words string) {
	if b.lens.Detail == Ghosts {
		b.notes.say(headline{ofMachinery, 0, place, words, b.Theme.Accent})
	}
}

// drawAnnouncements marks the place of each, and the way that the ball is to leave it.
func drawAnnouncements(b *board, s *screen) {
	for _, a := range predictiveevents.Announcements.In(s.Frame.Workings) {
		if a.Withdrawn && s.undone.guess != nil && b.lens.Detail == Ghosts {
			continue // The cross on the same spot says as much.
		}
		e, color := &a.Event, b.NodeColor(a.By)
		at, words := b.point(e.Pos), " announced"
		if a.Withdrawn {
			color, words = b.Theme.Muted, " withdrawn"
		} else {
			tip := b.point(e.Pos.Add(e.Vel.WithLen(b.stage.Size.X / 9)))
			b.Line(at, tip, render.Solid(1.25), color)
			symbols.Arrowhead(b.Canvas, tip, tip.Sub(at), 7, color)
		}
		b.Disc(at, 2.5, color)
		// The bell is in front of the paddle, and on the other side of the place from the arrow.
		aside := render.Pt(render.Px(math.Copysign(6, e.Vel.X)), render.Px(math.Copysign(14, -e.Vel.Y)))
		symbols.Bell(b.Canvas, at.Add(aside), color, a.Withdrawn)
		b.notes.say(headline{ofEvent, 0, e.Pos, e.Kind.String() + words, color})
	}
}

func drawCopies(b *board, s *screen) {
	copies := trailingstate.Copies.In(s.Frame.Workings)
	for place := len(copies) - 1; place > 0; place-- {
		for id := range copies[place].Entities {
			if e := &copies[place].Entities[id]; !e.Absent() && s.Apart(e.Pos, s.Drawn(world.EntityID(id))) {
				symbols.Follower(b.Canvas, b.outline(e.Kind, e.Pos), b.color(world.EntityID(id), e.Kind), place)
				nameMark(b, e.Pos, "an older copy")
			}
		}
	}
}

func drawRegions(b *board, s *screen) {
	const radius = 4
	for _, r := range artery.Regions.In(s.Frame.Workings) {
		low, high := b.point(r.Min), b.point(r.Max)
		box := render.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
		symbols.Region(b.Canvas, box.Inset(1, 1), radius, r.Members.Len() > 1)
	}
}

func dimOutsiders(b *board, s *screen) {
	members := artery.Members(s.Frame.Workings)
	for p := range b.players {
		if id := node.Of(p); members != 0 && !members.Has(id) && id != s.Node {
			body := b.outline(world.Avatar, s.Picture.Figures[p].Pos)
			if HasTriangles(b.stage) || b.stage.Track != nil {
				body = body.Inset(-body.W/4, -body.H/4) // Noses and wings stick out.
			}
			symbols.Dim(b.Canvas, body)
			nameMark(b, s.Drawn(p.Avatar()), "outside the group")
		}
	}
}

func drawSlopes(b *board, s *screen) {
	for _, slope := range perceptionfilter.Slopes.In(s.Frame.Workings) {
		if slope.Delay == 0 {
			continue
		}
		// Behind the far paddle time falls no further.
		near, far := b.point(world.Vec{X: slope.Near}).X, b.point(world.Vec{X: slope.Far}).X
		symbols.Shade(b.Canvas, render.Rect{X: min(near, far), Y: b.box.Y, W: max(far-near, near-far), H: b.box.H}, far > near,
			symbols.DeepestShade)
		beyond := render.Rect{X: b.box.X, Y: b.box.Y, W: far - b.box.X, H: b.box.H}
		if far > near {
			beyond.X, beyond.W = far, b.box.Right()-far
		}
		b.Box(beyond, 0, b.Theme.Accent.Fade(symbols.DeepestShade))
		nameMark(b, world.Vec{X: slope.Far, Y: 0.9 * b.stage.Size.Y}, figure.Number("%.0f ms in the past",
			world.Milliseconds(slope.Delay), 10))
		if slope.TooSteep() {
			b.notes.say(headline{ofEvent, 0, s.Drawn(slope.Entity), "no time for the way back", b.Theme.Warn})
		}
	}
}

// drawTargets draws each pull as far as it would take its entity by the due time. One at its limit stops short of the
// target.
func drawTargets(b *board, s *screen) {
	for _, target := range rendezvous.Targets.In(s.Frame.Workings) {
		sight, pos := &s.Frame.Sights[target.Entity], s.Drawn(target.Entity)
		body, goal := b.outline(sight.Kind, pos), b.point(target.Pos)
		way := goal.Sub(body.Center())
		if body.Inset(-symbols.BullseyeRadius/2, -symbols.BullseyeRadius/2).Contains(goal) {
			continue
		}
		along := func(distance render.Px) render.Point { return body.Center().Add(way.Scale(distance / way.Len())) }
		reach := b.point(pos.Add(target.Pull.Scale(world.Seconds(target.Due.Sub(s.Frame.Now))))).Sub(body.Center()).Len()
		edge := render.Pt(way.X*body.W, way.Y*body.H).Len() / way.Len() / 2
		start, end := edge+1, way.Len()-symbols.BullseyeRadius-3
		if max(reach, start) < end {
			b.Line(along(max(reach, start)), along(end), render.Solid(1), b.Theme.Accent.Fade(0.6))
		}
		reach = min(reach, end)
		if reach > start+4 {
			symbols.Pull(b.Canvas, along(start), along(reach))
		}
		symbols.Bullseye(b.Canvas, goal, b.color(target.Entity, sight.Kind))
		nameMark(b, target.Pos, "pulled to here")
	}
}

// drawAwaited marks each avatar whose player is waited for. The frame before counts too, or a node that steps once between
// two waits would make the marks flash.
func drawAwaited(b *board, s *screen) {
	nodes := figure.AwaitedOn(s.Frame)
	if before, ok := s.Meter.Trace.FrameAt(s.Node, s.Frame.At-1); ok && nodes == 0 {
		nodes = figure.AwaitedOn(s.Meter.Trace.Frames.At(before))
	}
	if nodes == 0 {
		return
	}
	place := b.stage.Size.Scale(0.5)
	for id := range nodes.All() {
		if !id.IsPlayer() {
			continue
		}
		place = s.Drawn(id.Player().Avatar())
		body := b.outline(world.Avatar, place)
		side := body.W/2 + 11
		if body.Center().X > b.box.Center().X {
			side = -side
		}
		symbols.Hourglass(b.Canvas, body.Center().Add(render.Pt(side, 0)))
	}
	b.notes.say(headline{ofEvent, 0, place, fmt.Sprintf(words.WaitingFor, figure.Listed(nodes)), b.Theme.Warn})
}

// plateSides are the places to try around a thing, the best first.
var plateSides = [...]render.Point{{Y: -1}, {Y: 1}, {Y: -1.3}, {Y: 1.3}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}}

// drawLocks puts a plate by each thing whose lock is claimed, wherever it covers no player, no words and no other plate.
func drawLocks(b *board, s *screen) {
	holdings := locking.Holdings.In(s.Frame.Workings)
	for i := range holdings {
		h := &holdings[i]
		count, thing := (h.Holder | h.Wanted).Len(), b.outline(s.Frame.Sights[h.Entity].Kind, s.Drawn(h.Entity))
		if count == 0 || thing.W < 9 {
			continue
		}
		size := render.Pt(symbols.ClaimantWidth*render.Px(count)+6, 19)
		if plate, ok := b.placer.Beside(thing.Inset(-2, -2), size, plateSides[:]...); ok {
			b.Box(plate, 5, b.Theme.Panel)
			symbols.Claimants(b.Canvas, render.Pt(plate.X+2, plate.Center().Y), h)
		}
	}
	if len(holdings) == 0 || !s.Node.IsPlayer() || !holdings[0].Wanted.Has(s.Node) {
		return
	}
	text := "asking for the lock"
	for holder := range holdings[0].Holder.All() {
		text = fmt.Sprintf(words.WaitingForLock, holder)
	}
	b.notes.say(headline{ofEvent, s.At, s.Picture.Figures[s.Node].Pos, text, b.Theme.Warn})
}

// foulLife is how long a foul is shown. A lie about latency is believed until the link is next measured.
func foulLife(kind node.FoulKind) time.Duration {
	if kind == node.Overstated || kind == node.Desync {
		return 6 * time.Second
	}
	return judgementLife
}

func drawFoul(b *board, s *screen) {
	foul := s.Meter.Trace.Fouls.Latest(s.At.Add(-foulLife(node.Overstated)), s.At, func(f *trace.Foul) bool {
		return f.Node == s.Node && s.At.Sub(f.At) < foulLife(f.Kind)
	})
	if foul == nil {
		return
	}
	color, place := b.Theme.Wrong, s.Picture.Figures[foul.Player].Pos
	if foul.Caught && foul.Kind != node.Desync {
		color = b.Theme.Right
	}
	flagged := b.outline(world.Avatar, place)
	if foul.Kind.HasPlace() {
		place, flagged = foul.Claimed, b.outline(world.Avatar, foul.Claimed)
		opacity := s.Fade(foul.At, judgementLife)
		b.Box(flagged, min(flagged.W, flagged.H)/2, b.Theme.Wrong.Fade(0.25*opacity))
		b.Outline(flagged, min(flagged.W, flagged.H)/2, render.Solid(1.5), b.Theme.Wrong.Fade(opacity))
	}
	symbols.Flag(b.Canvas, render.Pt(flagged.Center().X, flagged.Y), b.Theme.Wrong)
	b.notes.say(headline{ofFoul, foul.At, place, words.Foul(foul), color})
}
