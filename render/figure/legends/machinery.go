package legends

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/technique/artery"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/model/technique/perceptionfilter"
	"github.com/laglab/laglab/model/technique/predictiveevents"
	"github.com/laglab/laglab/model/technique/rendezvous"
	"github.com/laglab/laglab/model/technique/trailingstate"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// machineryEntry explains what a kind of machinery draws.
type machineryEntry struct {
	machinery node.Machinery
	entry
}

var onFields = []machineryEntry{
	{artery.Regions.Machinery, entry{words: "group; a far player", width: 32, draw: func(c *figure.Canvas, at render.Point) {
		symbols.Region(c, render.Around(at.Add(render.Pt(-7, 0)), 17, 13), 3, true)
		far := render.Around(at.Add(render.Pt(11, 0)), 10, 10)
		symbols.Body(c, far, c.Theme.Ball)
		symbols.Dim(c, far)
	}}},
	{trailingstate.Copies.Machinery, entry{words: "copies", width: WideSymbol + 4,
		draw: func(c *figure.Canvas, at render.Point) {
			for place := 2; place > 0; place-- {
				symbols.Follower(c, render.Around(at.Add(render.Pt(render.Px(18-12*place), 0)), 10, 10), c.Theme.Ball, place)
			}
		}}},
	{node.Waits.Machinery, entry{words: "waited for", marks: waitMarks, width: 10, draw: symbols.Hourglass}},
	{locking.Holdings.Machinery, entry{words: "lock", gloss: "held, wanted", width: 26,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Padlock(c, at.Add(render.Pt(-7, 0)), true, c.Theme.Muted)
			symbols.Padlock(c, at.Add(render.Pt(7, 0)), false, c.Theme.Muted)
		}}},
	{rendezvous.Targets.Machinery, entry{words: "pull, target", width: 34, draw: func(c *figure.Canvas, at render.Point) {
		symbols.Pull(c, at.Add(render.Pt(-16, 0)), at.Add(render.Pt(-2, 0)))
		symbols.Bullseye(c, at.Add(render.Pt(9, 0)), c.Theme.Ball)
	}}},
	{predictiveevents.Announcements.Machinery, entry{words: "announced", width: smallSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Bell(c, at, c.Theme.Ball, false)
		}}},
	{perceptionfilter.Slopes.Machinery, entry{words: "further in the past", width: WideSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Shade(c, render.Around(at, WideSymbol, 11), true, 3*symbols.DeepestShade)
		}}},
}

var onLanes = []machineryEntry{
	{locking.Holdings.Machinery, entry{words: "lock", gloss: "asked, held", width: 30,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Tenure(c, at.Add(render.Pt(-14, 0)), at.X, false, c.Theme.Muted)
			symbols.Tenure(c, at, at.X+14, true, c.Theme.Muted)
		}}},
	{predictiveevents.Announcements.Machinery, entry{words: "announced, withdrawn", width: 2 * smallSymbol,
		draw: func(c *figure.Canvas, at render.Point) {
			symbols.Bell(c, at.Add(render.Pt(-8, 0)), c.Theme.Ball, false)
			symbols.Bell(c, at.Add(render.Pt(8, 0)), c.Theme.Ball, true)
		}}},
	{node.AntiMessages, entry{words: "anti-message", width: WideSymbol, draw: func(c *figure.Canvas, at render.Point) {
		slant(c, at.Add(render.Pt(-6, 0)), 1.5, c.Theme.Muted)
		slant(c, at.Add(render.Pt(5, 0)), 1.5, c.Theme.Wrong)
		symbols.AntiMessage(c, at.Add(render.Pt(5, 0)), 1)
	}}},
	{node.LateInputs, entry{words: "came late", marks: lateMarks, width: 10, draw: symbols.Late}},
	{node.Resends, resendEntry},
	{node.Fouls, entry{words: "foul", width: 10, draw: func(c *figure.Canvas, at render.Point) {
		symbols.Flag(c, at.Add(render.Pt(-4, 7)), c.Theme.Wrong)
	}}},
}

var resendEntry = entry{words: "sent again", marks: resendMarks, width: 10, draw: func(c *figure.Canvas, at render.Point) {
	c.Line(at.Add(render.Pt(-5, -6)), at.Add(render.Pt(5, 6)), symbols.ResendStroke, c.Theme.Warn)
}}

// ExplainMachinery adds what a scenario's technique and add-ons draw on a field. A legend can serve several scenarios.
func (l *Legend) ExplainMachinery(s *scenario.Scenario) {
	l.explain(s, onFields)
	l.explainAddOns(s)
}

// explain adds the symbols of a scenario's machinery.
func (l *Legend) explain(s *scenario.Scenario, entries []machineryEntry) {
	for _, e := range entries {
		l.add(s.Technique().Machinery.Has(e.machinery), e.entry)
	}
}

// explainAddOns adds the symbols of the add-ons in use, which take the room of the least needed entry.
func (l *Legend) explainAddOns(s *scenario.Scenario) {
	add := func(addOn *setting.Setting, e entry) {
		for p := range s.Players() {
			if technique.HasAddOn(s.Values(), addOn, p) {
				l.drop(earlierEntry.is)
				l.add(true, e)
			}
		}
	}
	add(technique.Concealment, entry{words: "wind-up", width: WideSymbol, draw: func(c *figure.Canvas, at render.Point) {
		symbols.WindUp(c, render.Around(at.Add(render.Pt(-12, 0)), 0, 0), technique.WindUp{Keys: world.Right, Progress: 1},
			c.Theme.Muted)
	}})
	add(technique.Assistance, entry{words: "aim help", width: smallSymbol, draw: func(c *figure.Canvas, at render.Point) {
		symbols.Crosshair(c, at, c.Theme.Muted)
	}})
	add(technique.Scaling, entry{words: "grown", width: WideSymbol, draw: func(c *figure.Canvas, at render.Point) {
		symbols.Body(c, render.Around(at, 22, 6), c.Theme.Field.Mix(c.Theme.Ball, 0.45))
		symbols.Body(c, render.Around(at, 11, 6), c.Theme.Ball)
	}})
}
