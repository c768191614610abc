package deck

import (
	"slices"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// slowMotion is in percent of real time.
const slowMotion = 25

var (
	speeds     = []float64{10, slowMotion, 100}
	speedItems = []kit.Item{
		{Key: "10", Title: "0.1×", Detail: "Slow enough to follow single packets."},
		{Key: "25", Title: "¼×", Detail: "Slow motion."},
		{Key: "100", Title: "1×", Detail: "Real time."},
	}
)

// TransportHeight allows a second row for the scrubber on a narrow screen.
func TransportHeight(width render.Px) render.Px {
	if width < 700 {
		return 2*kit.RowHeight - 4
	}
	return kit.RowHeight
}

// DrawTransport draws the buttons that move the playhead, and the scrubber.
func (d *Deck) DrawTransport(r render.Rect) {
	buttons := r.CutBottom(kit.RowHeight)
	cut := func(width render.Px) render.Rect {
		defer buttons.CutLeft(6)
		return buttons.CutLeft(width)
	}
	icon, label := kit.IconPlay, "Play (Space)"
	if d.playing {
		icon, label = kit.IconPause, "Pause (Space)"
	}
	if d.UI.IconButton("play", cut(kit.RowHeight), icon, label, kit.Primary) {
		d.togglePlay()
	}
	if d.UI.IconButton("step-back", cut(kit.RowHeight), kit.IconStepBack, "Back one tick (,)", kit.Normal) {
		d.step(-1)
	}
	if d.UI.IconButton("step", cut(kit.RowHeight), kit.IconStepForward, "Forward one tick (.)", kit.Normal) {
		d.step(1)
	}
	current := slices.Index(speeds, d.scenario.Values().Number(scenario.Speed.All()))
	if i, changed := d.UI.Segmented("speed", cut(132), speedItems, current); changed {
		d.Set(scenario.Speed.All(), setting.Number(speeds[i]))
	}
	const next = "Next correction"
	if width := kit.ButtonWidth(next); d.Moment.Scenario.Technique().Guesses && buttons.W >= width {
		d.drawNextCorrection(cut(width), next)
	}
	if r.Empty() {
		r = buttons
	}
	d.drawScrubber(r)
}

func (d *Deck) drawNextCorrection(r render.Rect, label string) {
	at, found := nextCorrection(d.Moment.Meter, d.playhead)
	if !found {
		at, found = nextCorrection(d.Moment.Meter, 0)
	}
	look := kit.Normal
	if !found {
		look = kit.Disabled
	}
	if d.UI.Button("next-correction", r, label, look) {
		d.Jump(at)
	}
}

func (d *Deck) drawScrubber(r render.Rect) {
	c, end := &d.Canvas, d.end()
	clock := c.Join(c.Number("%.2f", d.playhead.Seconds(), 0.01), c.Number(" / %.4g s", end.Seconds(), 0.1))
	if d.reel.Busy() && d.Moment.At != d.playhead {
		clock = "simulating…"
	}
	d.TextIfRoom(r.CutRight(104), clock, c.Theme.Muted)
	r = r.Inset(6, 0)

	// Marks above the track: short for a correction that a player would notice, tall for an event taken back.
	mark := func(at world.Instant, height render.Px, color render.Color) {
		x, y := kit.TrackX(r, float64(at)/float64(end)), r.Center().Y-7
		c.Line(render.Pt(x, y-height), render.Pt(x, y), render.Solid(1.5), color)
	}
	meter, last := d.Moment.Meter, world.Instant(0)
	for _, correction := range meter.Trace.Corrections.Between(0, end) {
		const mostMarks = 150
		if correction.Node.IsPlayer() && meter.Size(correction) >= measure.Noticeable && correction.At-last > end/mostMarks {
			mark(correction.At, 2, c.Theme.Wrong.Mix(c.Theme.Page, 0.4))
			last = correction.At
		}
	}
	for _, verdict := range meter.Trace.Verdicts.Between(0, end) {
		if verdict.Node.IsPlayer() && verdict.Status == node.Revoked {
			mark(verdict.At, 8, c.Theme.Wrong)
		}
	}

	change := d.UI.Scrubber("at", r, kit.Slider{
		Label: scenario.At.Label, Value: clock, Position: float64(d.playhead) / float64(end),
	})
	switch change.Action {
	case kit.Moved:
		d.Jump(world.Instant(change.Position * float64(end)))
	case kit.Nudged:
		d.step(change.Steps)
	default:
		if change.Held {
			d.pause()
		}
	}
}
