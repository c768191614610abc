package compare

import (
	"cmp"
	"slices"

	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// toolbar holds the controls above the grid. They are listed again only when the scenario changes.
type toolbar struct {
	*Cells
	// open replaces the comparison.
	open   func(*scenario.Scenario)
	listed *scenario.Scenario
	// latencies are A's, B's and the peers'.
	latencies []controls.Control
	// presets has the staged moments first: they are what a comparison shows best.
	presets     []*scenario.Preset
	presetItems []kit.Item
	shortcuts   *shortcuts
	// all is every technique that suits the game.
	all scenario.Axis
}

func (tb *toolbar) update() {
	s := tb.Scenario()
	if tb.listed == s {
		return
	}
	list := tb.Controls.List(s.ValuesAt(tb.Playhead.NextChange()))
	list.Setting(network.Latency.For(int(world.A)))
	list.Setting(network.Latency.For(int(world.B)))
	list.Setting(network.PeerLatency.All())
	tb.listed, tb.latencies, tb.all = s, list.Controls, suiting(s)
}

// The toolbar has one line from this width on, and two from the next.
const oneLine, twoLines render.Px = 900, 420

func (tb *toolbar) height(width render.Px) render.Px {
	switch line := tb.Controls.SliderHeight() + 2; {
	case tb.UI.Hidden.Has(kit.Settings):
		return 0
	case width >= oneLine:
		return line
	case width >= twoLines:
		return 2 * line
	default:
		return 4 * line
	}
}

// draw offers to open the editor, unless editing is nil.
func (tb *toolbar) draw(r render.Rect, editing *bool) {
	const allLabel, editLabel, presetWidth, widestSlider = "All techniques", "Rows and columns", 230, 300
	if r.Empty() {
		return
	}
	line := tb.Controls.SliderHeight() + 2
	var preset, a, b, all, edit render.Rect
	if r.W < twoLines {
		preset, a, b, all = r.CutTop(line), r.CutTop(line), r.CutTop(line), r
	} else {
		preset = r.CutTop(line)
		if editing != nil {
			edit = preset.CutRight(kit.ButtonWidth(editLabel))
			preset.CutRight(gap)
		}
		all = preset.CutRight(kit.ButtonWidth(allLabel))
		preset.CutRight(margin)
		if r.W >= oneLine {
			preset.W = presetWidth
			r = render.Rect{X: preset.Right() + 2*margin, Y: preset.Y, W: min(all.X-preset.Right()-4*margin, 2*widestSlider), H: line}
		}
		a, b = r.Column(0, 2, 2*margin), r.Column(1, 2, 2*margin)
	}
	box := func(r render.Rect) render.Rect { return render.Around(r.Center(), r.W, tb.UI.ControlHeight(editorRow)) }
	shown := slices.Index(tb.presets, tb.preset)
	if i, picked := tb.UI.Dropdown("preset", box(preset), "Try a moment", tb.presetItems, shown); picked {
		tb.open(WithCode(tb.presets[i].Comparison(), tb.Scenario().Code()))
	}
	tb.drawLatencies(a, b)
	tb.shortcuts.draw("all-techniques", box(all), allLabel, "A row for every technique that suits this game.", tb.all)
	if !edit.Empty() && tb.UI.Button("axes", box(edit), editLabel, kit.LookOf(*editing)) {
		*editing = !*editing
	}
}

// drawLatencies offers those that the cells use: A's and B's or, if it rules in all of them, the one between peers.
func (tb *toolbar) drawLatencies(a, b render.Rect) {
	draw := func(place render.Rect, key setting.Key, control controls.Control) {
		if tb.grid.Varies(key) {
			tb.Canvas.TextIn(place, render.Center, controls.Label(key)+": compared", render.Body, tb.UI.Theme.Muted)
		} else {
			control(&place)
		}
	}
	if controls := tb.latencies; !tb.peerLatencyRules() {
		draw(a, network.Latency.For(int(world.A)), controls[0])
		draw(b, network.Latency.For(int(world.B)), controls[1])
	} else {
		draw(a, network.PeerLatency.All(), controls[2])
	}
}

// peerLatencyRules reports whether the latency between peers does so in every cell.
func (c *Cells) peerLatencyRules() bool {
	return !slices.ContainsFunc(c.grid.Runs, func(run *comparison.Run) bool {
		return run != nil && !run.Scenario.PeerLatencyRules(c.Playhead.NextChange())
	})
}

// presetOf is the preset that a comparison is about, or nil.
func (tb *toolbar) presetOf(s *scenario.Scenario) *scenario.Preset {
	alone, start := s.Alone(), scenario.Start.All()
	var staged *scenario.Preset
	for _, p := range tb.presets {
		switch preset := p.Scenario(); {
		case preset.SameRun(alone):
			return p
		// A staged moment is still itself under another network or technique.
		case p.Staged && preset.Game() == s.Game() && preset.Values().Word(start) == s.Values().Word(start):
			staged = cmp.Or(staged, p)
		}
	}
	return staged
}
