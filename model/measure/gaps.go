package measure

// The gaps between two nodes' pictures: divergence, and the distance to ghosts. A screen holds each frame until its next,
// and no two draw in step. So a gap is measured on every stretch in which neither draws, and weighed by its length.
// Measured only when one of them draws, it would favour whichever draws last.

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// heldFrame is the picture that a node is showing.
type heldFrame struct {
	since    world.Instant
	picture  int
	count    int
	entities [world.MaxEntities]heldEntity
}

type heldEntity struct {
	pos   world.Vec
	epoch uint16
	kind  world.Kind
	// ghost is the node that has its ghost, or the viewer itself if none has.
	ghost node.ID
	// exposure is its distance from that ghost, summed over the nanoseconds that the frame has been held.
	exposure float64
}

// CompareScreens gives each picture so far its Error. A brief meter does that only when this is called, which has to be
// before the trace forgets any of them.
func (m *Meter) CompareScreens() {
	errors := &m.Pictures.errors
	for ; m.compared < errors.End(); m.compared++ {
		if f := m.Trace.Frames.At(m.compared); f.Held() {
			*errors.At(m.compared) = *errors.At(max(m.held[f.Node].picture, errors.First()))
		} else {
			m.replace(f, m.compared)
		}
	}
}

// replace measures the gaps that end with a node's old frame, and holds its new one.
func (m *Meter) replace(f *trace.Frame, index int) {
	picture := Picture{Figures: m.Pictures.place(index)}
	for p := range m.players {
		if viewer := node.Of(p); viewer != f.Node {
			m.countGhosts(viewer, f.Node, f.At)
			if f.Node.IsPlayer() && !m.Brief {
				m.countDivergence(p, f.Node.Player(), f.At)
			}
		}
	}
	held := &m.held[f.Node]
	if f.Node.IsPlayer() {
		m.countGhosts(f.Node, f.Node, f.At)
		m.settleError(held, f.At)
	}
	held.since, held.picture, held.count = f.At, index, len(f.Sights)
	for id := range f.Sights {
		sight, e := &f.Sights[id], &held.entities[id]
		*e = heldEntity{pos: picture.Figures[id].Pos, epoch: sight.Epoch, kind: sight.Kind, ghost: f.Node}
		if !f.Node.IsPlayer() || f.At == 0 {
			continue
		}
		if source, ok := m.GhostNode(f.Node, world.EntityID(id), sight); ok {
			e.ghost = source
			if distance, ok := m.toGhost(e, id); ok && distance > picture.Error { // In wasm, max is a function call.
				picture.Error = distance
			}
		}
	}
	*m.Pictures.errors.At(held.picture) = picture.Error
	if picture.Error > m.worstError {
		m.worstError = picture.Error
	}
}

// together is how long two nodes have both held their frames.
func (m *Meter) together(a, b node.ID, now world.Instant) time.Duration {
	return now.Sub(max(m.held[a].since, m.held[b].since))
}

// toGhost has no answer for a ball that has been served again, which is not the one that this screen still shows.
func (m *Meter) toGhost(e *heldEntity, id int) (distance float64, ok bool) {
	ghost := &m.held[e.ghost].entities[id]
	return m.stage.Percent(e.pos.Sub(ghost.pos)), ghost.epoch == e.epoch
}

// countGhosts measures a viewer's entities whose gaps end because a node draws: all of them, if that is the viewer.
func (m *Meter) countGhosts(viewer, drawing node.ID, now world.Instant) {
	held := &m.held[viewer]
	for id := range held.count {
		e := &held.entities[id]
		if e.ghost == viewer || drawing != viewer && drawing != e.ghost {
			continue
		}
		stretch := m.together(viewer, e.ghost, now)
		if distance, ok := m.toGhost(e, id); ok && stretch > 0 {
			e.exposure += world.Mul(distance, float64(stretch))
			if !m.Brief {
				m.tallies[viewer].ghostError.hold(distance, stretch)
			}
		}
	}
}

// settleError gives a picture that leaves the screen its error over the whole of its stay.
func (m *Meter) settleError(held *heldFrame, now world.Instant) {
	if now == held.since {
		return
	}
	var most float64
	for id := range held.count {
		if exposure := held.entities[id].exposure; exposure > most {
			most = exposure
		}
	}
	most /= float64(now.Sub(held.since))
	if most > m.worstError {
		m.worstError = most
	}
	if held.picture >= m.Pictures.errors.First() {
		*m.Pictures.errors.At(held.picture) = most
	}
}

// countDivergence compares two players' screens: the ball counts for both, and each one's avatar for the other.
func (m *Meter) countDivergence(p, q world.Player, now world.Instant) {
	stretch := m.together(node.Of(p), node.Of(q), now)
	if stretch == 0 {
		return
	}
	a, b := &m.held[p], &m.held[q]
	apart := func(id int) float64 {
		return m.stage.Divergence(a.entities[id].kind, a.entities[id].pos.Sub(b.entities[id].pos))
	}
	m.tallies[p].avatarDivergence.hold(apart(int(q)), stretch)
	m.tallies[q].avatarDivergence.hold(apart(int(p)), stretch)
	if m.ruled {
		for _, pair := range [...][2]world.Player{{p, q}, {q, p}} {
			if here, there := &a.entities[pair[1]], &b.entities[pair[1]]; here.epoch == there.epoch {
				m.tallies[pair[0]].divergenceLength.hold(m.ruler.Length(here.pos.Sub(there.pos)), stretch)
			}
		}
	}
	for id := int(m.players); id < a.count; id++ {
		if a.entities[id].kind == world.Ball {
			gap := apart(id)
			m.tallies[p].ballDivergence.hold(gap, stretch)
			m.tallies[q].ballDivergence.hold(gap, stretch)
		}
	}
}

// GhostNode is the node whose copy of an entity is its ghost on a viewer's screen, if it has one.
func (m *Meter) GhostNode(viewer node.ID, id world.EntityID, sight *trace.Sight) (source node.ID, ok bool) {
	source = sight.Decider
	switch {
	case m.ghosts == scenario.GhostOfServer && m.scenario.Layout().HasServer():
		source = node.Server
	case m.ghosts == scenario.GhostOfServer && viewer.IsPlayer() && !source.IsPlayer():
		source = m.scenario.Layout().Home(viewer.Player())
	case m.ghosts == scenario.GhostOfOwner && sight.Kind == world.Avatar:
		source = node.Of(world.Player(id))
	case m.ghosts == scenario.GhostOfOther && viewer == node.Of(world.A):
		source = node.Of(world.B)
	case m.ghosts == scenario.GhostOfOther && viewer.IsPlayer():
		source = node.Of(world.A)
	case m.ghosts == scenario.GhostOfOther:
		source = viewer
	}
	return source, source != viewer && !sight.Absent()
}

// WorstError is the largest distance from a drawn entity to its ghost so far, in percent of the field.
func (m *Meter) WorstError() float64 { return m.worstError }
