package lab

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

// transportHeight allows a second row for the scrubber on a narrow screen.
func transportHeight(width render.Px) render.Px {
	if width < 700 {
		return 2*kit.RowHeight - 4
	}
	return kit.RowHeight
}

func (l *Lab) drawTransport(r render.Rect) {
	buttons := r.CutBottom(kit.RowHeight)
	cut := func(width render.Px) render.Rect {
		defer buttons.CutLeft(6)
		return buttons.CutLeft(width)
	}
	icon, label := kit.IconPlay, "Play (Space)"
	if l.playing {
		icon, label = kit.IconPause, "Pause (Space)"
	}
	if l.ui.IconButton("play", cut(kit.RowHeight), icon, label, kit.Primary) {
		l.togglePlay()
	}
	if l.ui.IconButton("step-back", cut(kit.RowHeight), kit.IconStepBack, "Back one tick (,)", kit.Normal) {
		l.step(-1)
	}
	if l.ui.IconButton("step", cut(kit.RowHeight), kit.IconStepForward, "Forward one tick (.)", kit.Normal) {
		l.step(1)
	}
	current := slices.Index(speeds, l.scenario.Values().Number(scenario.Speed.All()))
	if i, changed := l.ui.Segmented("speed", cut(132), speedItems, current); changed {
		l.Set(scenario.Speed.All(), setting.Number(speeds[i]))
	}
	const next = "Next correction"
	if width := kit.ButtonWidth(next); l.moment.Scenario.Technique().Guesses && buttons.W >= width {
		l.drawNextCorrection(cut(width), next)
	}
	if r.Empty() {
		r = buttons
	}
	l.drawScrubber(r)
}

func (l *Lab) drawNextCorrection(r render.Rect, label string) {
	at, found := nextCorrection(l.moment.Meter, l.playhead)
	if !found {
		at, found = nextCorrection(l.moment.Meter, 0)
	}
	look := kit.Normal
	if !found {
		look = kit.Disabled
	}
	if l.ui.Button("next-correction", r, label, look) {
		l.jump(at)
	}
}

func (l *Lab) drawScrubber(r render.Rect) {
	c, end := &l.canvas, l.end()
	clock := c.Join(c.Number("%.2f", l.playhead.Seconds(), 0.01), c.Number(" / %.4g s", end.Seconds(), 0.1))
	if l.reel.Busy() && l.moment.At != l.playhead {
		clock = "simulating…"
	}
	l.textIfRoom(r.CutRight(104), clock, c.Theme.Muted)
	r = r.Inset(6, 0)

	// Marks above the track: short for a correction that a player would notice, tall for an event taken back.
	mark := func(at world.Instant, height render.Px, color render.Color) {
		x, y := kit.TrackX(r, float64(at)/float64(end)), r.Center().Y-7
		c.Line(render.Pt(x, y-height), render.Pt(x, y), render.Solid(1.5), color)
	}
	meter, last := l.moment.Meter, world.Instant(0)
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

	change := l.ui.Scrubber("at", r, kit.Slider{
		Label: scenario.At.Label, Value: clock, Position: float64(l.playhead) / float64(end),
	})
	switch change.Action {
	case kit.Moved:
		l.jump(world.Instant(change.Position * float64(end)))
	case kit.Nudged:
		l.step(change.Steps)
	default:
		if change.Held {
			l.pause()
		}
	}
}
