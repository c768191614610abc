package fields

import (
	"cmp"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

// GhostsAreTruth reports whether a spotlight draws the truth for its ghosts, as it does unless others were asked for.
func GhostsAreTruth(s *scenario.Scenario) bool {
	return s.Values().Word(scenario.Ghost.All()) == scenario.GhostOfDecider
}

// ghost is another node's copy of an entity.
type ghost struct {
	world.Entity
	source node.ID
}

// whose says where a ghost comes from.
func (s *screen) whose(id world.EntityID, g *ghost) string {
	if s.subject != nil && GhostsAreTruth(s.Scenario) {
		return "truth"
	}
	return words.Ghost(g.source, s.Frame.Sights[id].Absent())
}

// ghostOf is what an entity is held against. There is none where it would only outline the entity, but for the truth
// about a spotlight's subject, which stays to show that it is right.
func (s *screen) ghostOf(id world.EntityID) (g ghost, ok bool) {
	sight := &s.Frame.Sights[id]
	source, has := s.Meter.GhostNode(s.Node, id, sight)
	if s.subject != nil && GhostsAreTruth(s.Scenario) {
		// The decider's copy at this instant would make a screen that merely runs ahead look wrong.
		g = ghost{sight.Entity, sight.Decider}
		g.Pos, ok = measure.Truth(s.Meter.Trace, id, sight)
		return g, has && ok && (id == s.subject.ID || s.Apart(g.Pos, s.Drawn(id)))
	}
	// A goal that this screen has yet to hear of is the very thing to point out.
	unheard := sight.Kind == world.Prize && sight.Absent() && source != s.Node
	if !has && !unheard || s.Scenario.Values().Word(scenario.Ghost.All()) == scenario.GhostOff {
		return g, false
	}
	other, ok := s.Moment.Screen(source)
	if !ok {
		return g, false
	}
	g = ghost{other.Frame.Sights[id].Entity, source}
	g.Pos = other.Drawn(id)
	return g, !g.Absent() && (unheard || s.Apart(g.Pos, s.Drawn(id)))
}

// drawGhosts outlines the ghosts. During a dispute all are faint but that of the entity that it is about. Where there is no
// legend, it names one ghost, which explains the rest. Lanes have room to name two.
func drawGhosts(b *board, s *screen, about world.EntityID) {
	quiet := b.notes.headline.words == "" && len(b.notes.others) == 0
	busy := about != nothing && s.subject == nil && (s.undone.guess != nil || s.call.Judgement != nil || b.players > 4)
	name := func(id world.EntityID, g *ghost, mark render.Rect) {
		if b.lens.Detail != Ghosts || b.lens.Bare || b.box.W < narrowField {
			return
		}
		plain := s.Stage.Percent(g.Pos.Sub(s.Drawn(id))) < 2*figure.Visible // whose outline this is
		if s.subject == nil && !s.Frame.Sights[id].Absent() && (plain || b.notes.headline.weight >= ofEvent) {
			return
		}
		text := s.whose(id, g)
		if quiet && s.subject == nil {
			text += s.gapTo(id, g)
		}
		b.notes.others = append(b.notes.others, note{mark, text, b.Theme.Muted, cmp.Or(g.Vel, g.Aim, world.Vec{X: 1}), true})
	}
	var best struct {
		ghost
		id    world.EntityID
		mark  render.Rect
		claim int
	}
	for i := range s.Frame.Sights {
		id := world.EntityID(i)
		switch g, ok := s.ghostOf(id); {
		case !ok:
		// What is left off already has a second place marked, and a third would need a third name.
		case s.hushed, busy && (id != about || s.isLeftOff(id)):
			drawOutline(b, id, &g.Entity, g.Pos, 0.4)
		case quiet && hasLanes(b.stage) && b.players == 2:
			name(id, &g, drawOutline(b, id, &g.Entity, g.Pos, 1))
		default:
			if mark, claim := drawOutline(b, id, &g.Entity, g.Pos, 1), s.claimToName(id, about); claim > best.claim {
				best.ghost, best.id, best.mark, best.claim = g, id, mark, claim
			}
		}
	}
	if best.claim > 0 {
		name(best.id, &best.ghost, best.mark)
	}
}

// claimToName ranks ghosts by what does not change from frame to frame, so that the name stays with one.
func (s *screen) claimToName(id, about world.EntityID) int {
	switch {
	case id == about:
		return 4
	case s.Frame.Sights[id].Kind != world.Avatar:
		return 3
	case node.Of(world.Player(id)) != s.Node:
		return 2
	default:
		return 1
	}
}

// gapTo says, on a line of its own, why the true copy is elsewhere: this screen guessed wrong, or shows another moment.
func (s *screen) gapTo(id world.EntityID, g *ghost) string {
	sight := &s.Frame.Sights[id]
	if sight.Absent() || g.source != sight.Decider {
		return ""
	}
	truth, known := measure.Truth(s.Meter.Trace, id, sight)
	switch off := s.Stage.Percent(sight.Pos.Sub(truth)); {
	case known && off >= measure.Noticeable && s.isGuess(id) && !s.isShoved(id):
		return "\n" + words.GhostMissed(s.Node, words.Off(s.Scenario, sight.Pos.Sub(truth)))
	case !known, off >= measure.Noticeable, s.offset(id) >= measure.Noticeable:
		return ""
	}
	if lead := s.meanAge(s.Node, id) - s.meanAge(g.source, id); lead.Abs() >= s.Scenario.TickLength() {
		return "\n" + words.GhostLeads(lead)
	}
	return ""
}

// meanAge is how old a node's picture of an entity has lately been. From frame to frame it changes too fast to be read.
func (s *screen) meanAge(viewer node.ID, id world.EntityID) time.Duration {
	const lately = 200 * time.Millisecond
	var sum, frames time.Duration
	for frame := range figure.Frames(s.Meter, viewer, s.At.Add(-lately), s.At) {
		sum, frames = sum+frame.At.Sub(frame.Sights[id].Moment), frames+1
	}
	return sum / max(frames, 1)
}
