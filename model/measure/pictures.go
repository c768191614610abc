package measure

import (
	"unsafe"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Picture is a frame after convergence: what the player really saw.
type Picture struct {
	// Figures holds the entities, by their IDs.
	Figures []Figure
	// Error is the distance from the entity that is most off to its ghost, in percent of the field. It is the mean
	// over the picture's stay on screen, once that is over.
	Error float64
}

// Figure is where one entity is drawn.
type Figure struct {
	Pos world.Vec
	// Jump is how far convergence moved it on this frame, beyond its own motion.
	Jump world.Vec
	// Turn is how many degrees from its simulated heading it is drawn.
	Turn float64
}

// Pictures holds a picture for each frame of a trace, under the same index. A comparison has a hundred thousand, so
// they are stored with no pointers for the collector to follow.
type Pictures struct {
	errors trace.Log[float64]
	// figures is a ring of places, each for one picture's entities.
	figures          []Figure
	places, entities int
}

// At returns a picture that has not been forgotten. Its figures hold until the meter moves on.
func (p *Pictures) At(i int) Picture { return Picture{p.place(i), *p.errors.At(i)} }

func (p *Pictures) bytes() int {
	return p.errors.Bytes() + len(p.figures)*int(unsafe.Sizeof(Figure{}))
}

func (p *Pictures) place(i int) []Figure {
	first := (i & (p.places - 1)) * p.entities
	return p.figures[first : first+p.entities]
}

// add makes room for the next picture, and returns its figures to be filled.
func (p *Pictures) add(at world.Instant, entities int) []Figure {
	first, end := p.errors.First(), p.errors.End()
	if entities != p.entities || end-first == p.places {
		const fewest = 64
		old := *p
		p.places, p.entities = max(2*(end-first), fewest), entities
		p.figures = make([]Figure, p.places*entities)
		for i := first; i < end; i++ {
			copy(p.place(i), old.place(i))
		}
	}
	*p.errors.Add(at) = 0
	return p.place(end)
}

// Convergence, as a pass over the frames.

// screen is what the meter remembers of one node's latest frame.
type screen struct {
	at       world.Instant
	drawn    [world.MaxEntities]Figure
	offsets  converge.Screen
	episodes [world.MaxEntities]episode
	kinks    [world.MaxEntities]kink
	turns    [world.MaxEntities]peak
	strides  [world.MaxPlayers]stride
}

// draw applies convergence to a frame, and adds its picture to the log.
func (m *Meter) draw(f *trace.Frame) Picture {
	s, picture := &m.screens[f.Node], Picture{Figures: m.Pictures.add(f.At, len(f.Sights))}

	if f.Repeat {
		// The machine has not drawn, so no offset has been spent either.
		for id := range f.Sights {
			picture.Figures[id] = Figure{Pos: s.drawn[id].Pos, Turn: s.drawn[id].Turn}
		}
		return picture
	}

	if m.code != nil {
		m.code.Locate(f.At, f.Node)
	}
	corrections, turns := notedBefore(f, &m.Trace.Corrections, &m.correction), notedBefore(f, &m.Trace.Turns, &m.turn)
	for i := range f.Sights {
		id, sight := world.EntityID(i), &f.Sights[i]
		picture.Figures[id] = Figure{Pos: sight.Pos}
		// A server has no screen to be gentle with.
		if f.Node.IsPlayer() && m.scenario.Technique().Guesses {
			// An offset lasts no longer than its kink, and most frames have neither.
			correction := corrections.of(id)
			if correction != nil || s.kinks[id].open {
				picture.Figures[id] = m.converge(f, id, correction)
			}
			if correction == nil || !m.stage.Turns(&correction.Was, &correction.Is) {
				correction = turns.of(id)
			}
			if correction != nil || s.turns[id].open {
				picture.Figures[id].Turn = m.convergeHeading(f, id, correction)
			}
		}
		s.drawn[id] = picture.Figures[id]
	}
	s.at = f.At
	return picture
}

// noted is a stretch of a log of corrections.
type noted struct {
	log        *trace.Log[trace.Correction]
	first, end int
}

// notedBefore reads on in a log, to the end of a frame's corrections, which were noted just before it.
func notedBefore(f *trace.Frame, log *trace.Log[trace.Correction], next *int) noted {
	first := *next
	for *next < log.End() && log.At(*next).At == f.At && log.At(*next).Node == f.Node {
		*next++
	}
	return noted{log, first, *next}
}

// of is the last correction of an entity, or nil.
func (n noted) of(id world.EntityID) *node.Correction {
	for i := n.end - 1; i >= n.first; i-- {
		if c := n.log.At(i); c.Entity == id {
			return &c.Correction
		}
	}
	return nil
}

func (m *Meter) convergeHeading(f *trace.Frame, id world.EntityID, correction *node.Correction) (turn float64) {
	s, all := &m.screens[f.Node], &m.tallies[f.Node].headingJump
	if correction != nil {
		s.turns[id].restart(all)
	}
	s.turns[id].note(s.offsets.StepHeading(id, &f.Sights[id].Entity, f.At.Sub(s.at), correction))
	if turn = s.offsets.Turn(id); turn == 0 {
		s.turns[id].end(all)
	}
	return turn
}

func (m *Meter) converge(f *trace.Frame, id world.EntityID, correction *node.Correction) Figure {
	s, t, sight := &m.screens[f.Node], &m.tallies[f.Node], &f.Sights[id]
	episode, kink := &s.episodes[id], &s.kinks[id]
	if correction != nil {
		kink.end(t)
		kink.open, kink.length.open = true, m.ruled
		gap := correction.Was.Pos.Sub(correction.Is.Pos)
		t.correction.add(m.stage.Percent(gap))
		episode.corrected(t, f.At)
		episode.ruled = m.ruled
		if m.ruled {
			t.correctionLength.add(m.ruler.Length(gap))
		}
	}
	jump := s.offsets.Step(id, &sight.Entity, f.At.Sub(s.at), correction)
	offset := s.offsets.Offset(id)
	if m.code != nil && offset != (converge.Gap{}) && s.offsets.Rule(id, sight.Kind).Method == converge.Mine {
		m.codeShrank += m.stage.Percent(offset.Pos.Sub(jump)) - m.stage.Percent(offset.Pos)
	}
	kink.step(m, f.At.Sub(s.at), jump, correction)
	if !episode.open { // The step has just gone back to the entity's own.
		kink.end(t)
	} else {
		episode.jump = max(episode.jump, m.stage.Percent(jump))
		if m.ruled {
			episode.length = max(episode.length, m.ruler.Length(jump))
		}
		if offset == (converge.Gap{}) {
			episode.end(t, f.At)
		}
	}
	return Figure{Pos: sight.Pos.Add(offset.Pos), Jump: jump}
}

// episode is the time from a correction until its offset is gone. Later corrections may prolong it.
type episode struct {
	open  bool
	since world.Instant
	// jump is the largest since the latest correction, and length is the same by the ruler, if there is one.
	jump, length float64
	ruled        bool
}

func (e *episode) countJump(t *tally) {
	t.jump.add(e.jump)
	if e.ruled {
		t.jumpLength.add(e.length)
	}
}

func (e *episode) corrected(t *tally, at world.Instant) {
	if e.open {
		e.countJump(t)
		at = e.since
	}
	*e = episode{open: true, since: at}
}

func (e *episode) end(t *tally, at world.Instant) {
	if e.open {
		e.countJump(t)
		t.settle.add(world.Milliseconds(at.Sub(e.since)))
		e.open = false
	}
}
