package legends

import (
	"math"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/technique/predictiveevents"
	"github.com/laglab/laglab/model/technique/trailingstate"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/symbols"
)

// OfField explains the symbols that a scenario's fields can show.
func OfField(s *scenario.Scenario) (l Legend) {
	stage, guesses := &s.Game().Stage, s.Technique().Guesses && !s.Technique().Bends
	disputes, judges := guesses && stage.HasEvents(), guesses && stage.Has(world.InstantShots) && !s.Technique().RollsBack
	l.addGhost(ghostMeaning(s))
	// A trail explains itself, so it gives way where the row is full.
	jumps, glides, leavesOff := convergenceMarks(s)
	crowded := judges || disputes && jumps && (glides || leavesOff) ||
		s.Technique().Machinery.Has(trailingstate.Copies.Machinery) ||
		s.Technique().Machinery.Has(predictiveevents.Announcements.Machinery)
	l.add(!crowded, trailEntry)
	l.add(guesses && jumps, jumpEntry)
	l.add(guesses && glides, glideEntry)
	l.add(guesses && leavesOff, offsetEntry)
	l.addEvents(stage, guesses)
	l.add(disputes, takenBackEntry)
	everything := s.View().Detail() == scenario.DetailEverything
	l.add(disputes && everything, redoneEntry)
	l.add(disputes && everything && !stage.Has(world.Contested), earlierEntry)
	l.add(judges, aimedEntry)
	l.ExplainMachinery(s)
	return l
}

// convergenceMarks says whether a scenario's fields can show an arrow, a glide and a measuring line. A server that
// guesses jumps.
func convergenceMarks(s *scenario.Scenario) (jumps, glides, leavesOff bool) {
	t := s.Technique()
	jumps = s.Layout().Topology() != technique.Peers && (t.RollsBack || t.Authority != technique.ServerDecides)
	for _, role := range setting.Roles {
		rule := converge.RuleFor(s.Values(), role)
		if rule.Method == converge.Mine { // It may do any of them.
			return true, true, true
		}
		jumps = jumps || rule.Warps() || !math.IsInf(rule.Limit(), 1)
		glides = glides || !rule.Warps() && rule.Method == converge.Smooth
		leavesOff = leavesOff || !rule.Warps() && rule.Method == converge.Tolerate
	}
	return jumps, glides, leavesOff
}

// OfSpotlight explains the symbols of a spotlight.
func OfSpotlight(s *scenario.Scenario) (l Legend) {
	stage := &s.Game().Stage
	if fields.GhostsAreTruth(s) {
		l.add(true, entry{words: "truth at that moment", width: smallSymbol, draw: drawGhost})
	} else {
		l.addGhost(ghostMeaning(s))
	}
	l.add(true, jumpEntry)
	l.add(true, offsetEntry)
	l.add(true, correctionMarkEntry)
	l.addEvents(stage, true)
	l.add(stage.HasEvents(), takenBackEntry)
	l.add(stage.Has(world.InstantShots), aimedEntry)
	return l
}

var (
	trailEntry = entry{words: "trail", width: smallSymbol, draw: func(c *figure.Canvas, at render.Point) {
		for i := range 3 {
			n := render.Px(i)
			c.Disc(at.Add(render.Pt(5.5*n-6, 0)), 1.25+n/2, symbols.TrailColor(c, c.Theme.Ball, 0.6+n/5))
		}
	}}
	takenBackEntry = entry{words: "taken back", marks: retractionMarks, width: 2 * smallSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			c.Line(at.Add(render.Pt(-13, 0)), at, symbols.TakenBackStroke, c.Theme.Wrong)
			symbols.Event(c, at.Add(render.Pt(8, 0)), 4, node.Revoked, 1)
		}}
	redoneEntry = entry{words: "redone from here", marks: retractionMarks, width: WideSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			c.Line(at.Add(render.Pt(-8, 0)), at.Add(render.Pt(10, 0)), symbols.ReplayedStroke, c.Theme.Accent)
			symbols.SavePoint(c, at.Add(render.Pt(-8, 0)), 1)
		}}
	earlierEntry = entry{words: "as it was then", marks: retractionMarks | judgementMarks, width: 10,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Faint(c, render.Around(at, 11, 11), c.Theme.Ball, 1)
		}}
	aimedEntry = entry{words: "aimed, tested", marks: judgementMarks, width: 2*smallSymbol + 4,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Sights(c, at.Add(render.Pt(-9, 0)), 6, c.Theme.Ball)
			symbols.Hitbox(c, at.Add(render.Pt(9, 0)), 5.5, 1)
		}}
	jumpEntry = entry{words: "jump", marks: jumpMarks, width: WideSymbol, draw: func(c *figure.Canvas, at render.Point) {
		symbols.CorrectionArrow(c, at.Add(render.Pt(-10, 3)), at.Add(render.Pt(10, 3)), at.Add(render.Pt(0, -9)), 1)
	}}
	glideEntry = entry{words: "glide", marks: offsetMarks, width: WideSymbol, draw: func(c *figure.Canvas, at render.Point) {
		_, color := symbols.Pen(c, symbols.SmoothPen)
		symbols.Glide(c, []render.Point{at.Add(render.Pt(-9, 0)), at.Add(render.Pt(7, 0))}, color)
	}}
	offsetEntry = entry{words: "still off", marks: offsetMarks, width: WideSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Offset(c, at.Add(render.Pt(-7, 0)), at.Add(render.Pt(10, 0)), c.Theme.Muted)
			c.Disc(at.Add(render.Pt(-7, 0)), 3.5, c.Theme.Ball)
		}}
)

func (l *Legend) addGhost(meaning string) {
	l.add(meaning != "", entry{words: "ghost", gloss: meaning, width: smallSymbol, draw: drawGhost})
}

func drawGhost(c *figure.Canvas, at render.Point) {
	symbols.Ghost(c, render.Around(at, 9, 9), c.Theme.Ball)
}

// addEvents explains the ring of a contact, which a technique that guesses draws in two ways, and the burst of a score.
func (l *Legend) addEvents(stage *world.Stage, guesses bool) {
	if !stage.HasEvents() {
		return
	}
	contact := entry{words: contactNoun(stage), marks: contactMarks, width: smallSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Event(c, at, 6, node.Confirmed, 1)
		}}
	if guesses {
		contact.gloss, contact.width = "guessed, sure", 2*smallSymbol
		contact.draw = func(c *figure.Canvas, at render.Point) {
			symbols.Event(c, at.Add(render.Pt(-8, 0)), 5.5, node.Predicted, 1)
			symbols.Event(c, at.Add(render.Pt(8, 0)), 5.5, node.Confirmed, 1)
		}
	}
	l.add(!fields.HasTriangles(stage), contact)
	l.add(true, entry{words: scoringNoun(stage), marks: scoringMarks, width: smallSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Burst(c, at, 7, node.Confirmed, 1)
		}})
}

func contactNoun(stage *world.Stage) string {
	switch {
	case stage.Has(world.Paddles):
		return "bounce"
	case stage.Has(world.SharedBall):
		return world.Strike.String()
	case stage.Has(world.Grabs):
		return "grab"
	default:
		return "bump"
	}
}

func scoringNoun(stage *world.Stage) string {
	switch {
	case stage.Has(world.SharedBall):
		return world.Goal.String()
	case stage.Has(world.Gravity):
		return world.Punch.String()
	case stage.Has(world.InstantShots):
		return world.Hit.String()
	case stage.Has(world.Grabs):
		return world.Delivery.String()
	case stage.Has(world.Contested):
		return world.Pickup.String()
	default:
		return world.Win.String()
	}
}

// ghostMeaning says whose copy a ghost is, and never that it is true: an owner's screen may be the most out of date.
func ghostMeaning(s *scenario.Scenario) string {
	authority, ball := s.Technique().Authority, s.Game().Stage.Has(world.Paddles)
	switch mode := s.Values().Word(scenario.Ghost.All()); {
	case mode == scenario.GhostOff:
		return ""
	case mode == scenario.GhostOfOther:
		return "on the other’s screen"
	case mode == scenario.GhostOfServer && s.Layout().HasServer(),
		mode == scenario.GhostOfDecider && authority == technique.ServerDecides:
		return "on the server now"
	case s.Layout().Topology() == technique.MirroredServers && mode == scenario.GhostOfServer:
		return "on my server now"
	case s.Layout().Topology() == technique.MirroredServers && mode == scenario.GhostOfDecider:
		return "on its player’s server"
	case ball && authority != technique.PlayersDecide:
		return "owner’s paddle, server’s ball"
	case s.Game().Stage.Has(world.Contested|world.Contacts) && authority != technique.PlayersDecide:
		return "where it is decided"
	case ball:
		return "nearest player’s screen"
	default:
		return "on its owner’s screen"
	}
}

// OfSpotlights explains the symbols of several, which may be of different games, with their techniques' machinery.
func OfSpotlights(all []*scenario.Scenario) (l Legend) {
	for _, s := range all {
		own := OfSpotlight(s)
		for _, e := range own.entries() {
			l.add(true, e)
		}
	}
	for _, s := range all {
		l.ExplainMachinery(s)
	}
	return l
}
