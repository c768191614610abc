// Package fields draws the game as one node shows it: the stage and its entities, with ghosts, trails and the marks of
// what was corrected or taken back.
package fields

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

// Detail is how much a field shows beyond the game.
type Detail uint8

// The levels of detail.
const (
	// Everything is every mark.
	Everything Detail = iota
	// Ghosts adds to the game its trails, its ghosts, and the one thing that just happened, named beside its mark.
	Ghosts
	// Game is exactly what a real player sees.
	Game
)

// Subject is the entity in a spotlight.
type Subject struct {
	ID world.EntityID
	// Pen is that of its curve in an overlay. What is drawn off takes the same colour.
	Pen int
}

// nothing stands for no entity.
const nothing = world.EntityID(world.MaxEntities)

// screen is what a node shows, with the disputes that it has to tell of.
type screen struct {
	figure.Screen
	// undone is the latest event that this node took back, while its marks last.
	undone retraction
	// call is the latest judgement that concerns it.
	call judgement
	// subject is nil but in a spotlight.
	subject *Subject
	// hushed leaves small things unsaid, which would draw the eye from a dispute on this screen or another.
	hushed bool
}

func screenOf(m *figure.Moment, viewer node.ID) (*screen, bool) {
	shown, ok := m.Screen(viewer)
	s := &screen{Screen: shown}
	s.undone, s.call = s.latestRetraction(), s.latestCall()
	return s, ok
}

// Draw draws what a node shows, as large as fits in r.
func Draw(c *figure.Canvas, r render.Rect, m *figure.Moment, viewer node.ID, lens Lens) {
	draw(c, r, m, viewer, lens, nil)
}

// DrawSpotlight is a field that is about one entity, and how its error is got rid of. Its ghosts are the truth.
func DrawSpotlight(c *figure.Canvas, r render.Rect, m *figure.Moment, viewer node.ID, lens Lens, subject Subject) {
	lens.Detail = max(lens.Detail, Ghosts)
	draw(c, r, m, viewer, lens, &subject)
}

// DrawPlain draws the game alone, from before its first frame on. It returns the score on show.
func DrawPlain(c *figure.Canvas, r render.Rect, m *figure.Moment, viewer node.ID) world.Score {
	if s, drawn := m.Screen(viewer); drawn && m.At > 0 {
		Draw(c, r, m, viewer, Lens{Detail: Game})
		return s.Frame.Score
	}
	return DrawStart(c, r, m.Scenario)
}

// DrawStart draws a run's field as it is before the first tick.
func DrawStart(c *figure.Canvas, r render.Rect, s *scenario.Scenario) world.Score {
	b := openBoard(c, r, s, Lens{})
	defer b.close()
	_, start := s.Match()
	drawScore(b, &start.Score)
	drawEntities(b, start.Entities[:start.Count])
	return start.Score
}

func draw(c *figure.Canvas, r render.Rect, m *figure.Moment, viewer node.ID, lens Lens, subject *Subject) {
	s, ok := screenOf(m, viewer)
	s.subject = subject
	if lens.Detail == Ghosts && subject == nil {
		s.moveOn()
		s.hushed = s.undone.guess != nil || s.disputeIsNear()
	}
	b := openBoard(c, r, m.Scenario, lens.following(&s.Screen))
	defer b.close()
	if !ok || b.box.Empty() {
		return
	}
	for id := 0; id < len(s.Frame.Sights) && hasLanes(b.stage); id++ {
		drawRail(b, s.Frame.Sights[id].Pos.Y)
	}
	marked := lens.Detail != Game
	if marked {
		drawMagnifier(b, s)
	}
	drawScore(b, &s.Frame.Score)
	drawLagMeter(b, s, s.Frame.RoundTrip)
	drawEffects(b, s)
	// The past lies under the present, so that no mark hides what the player sees.
	firstMark := len(c.Ops)
	drawGrowth(b, s)
	if marked {
		drawMachinery(b, s, underEntities)
		drawMarks(b, s)
	}
	drawPicture(b, &s.Screen)
	drawAddOns(b, s)
	if marked {
		drawMachinery(b, s, overEntities)
	}
	if marked && !lens.Bare {
		drawNotes(b, &s.Screen, c.Ops[firstMark:])
	}
}

func drawMarks(b *board, s *screen) {
	courses := coursesTakenBack(b, s)
	drawTrails(b, s, courses)
	drawTakenBack(b, s, courses)
	compared := drawOldCourses(b, s)
	if b.lens.Detail == Ghosts {
		about := drawLatest(b, s)
		if s.undone.guess == nil {
			tellEatenFrames(b, s)
		}
		nameKills(b, s)
		if !compared { // One other copy of a thing is enough.
			drawGhosts(b, s, about)
		}
		return
	}
	for i, v := range s.Meter.Trace.Verdicts.Between(s.At.Add(-scoringLife), s.At) {
		if v.Node == s.Node && v.Status != node.Revoked && !s.overtaken(i) {
			drawEvent(b, s, i)
		}
	}
	drawJudgement(b, s)
	nameKills(b, s)
	drawCorrections(b, s)
	tellEatenFrames(b, s)
	drawGhosts(b, s, nothing)
}
