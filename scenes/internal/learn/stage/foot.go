package stage

import (
	"fmt"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// foot stands under the panels: the switch between groups, the keys for fingers, and the transport.
type foot struct{ *Stage }

func (f foot) draw(r render.Rect) {
	if r.Empty() {
		return
	}
	if f.PadRoom() > 0 {
		pad := r.CutBottom(f.PadRoom())
		pad.CutTop(gap / 2)
		if r.H < 1 {
			button := render.Around(pad.Center(), kit.TouchSize, kit.TouchSize)
			thumb := (pad.W-kit.TouchSize)/2 - gap/2
			f.Input.DrawPadApart(pad.CutLeft(thumb), pad.CutRight(thumb))
			f.drawPlayButton(button)
			return
		}
		f.Input.DrawPad(pad)
	}
	row := r.CutBottom(f.rowHeight())
	if f.moves() && !f.Quiet {
		if f.drawPlayButton(render.Rect{X: row.X, Y: row.Y, W: row.H, H: row.H}) {
			row.CutLeft(row.H + gap)
		}
	}
	if len(f.plan.groups) > 1 {
		f.drawSwitch(row.CutRight(f.switchWidth(row.W)))
		row.CutRight(gap)
	}
	// A game that waits for a key has to say which, even to a room.
	if f.Playable() && !f.UI.In.Device.Touch && !row.Empty() && (!f.Quiet || f.staging.Zones != nil) {
		f.invite(&row)
	}
	if f.moves() && !f.Quiet {
		f.drawScrubber(row)
	}
}

const shortestScrubber render.Px = 84

// switchWidth is the switch's part of a row. It leaves room for the scrubber, unless thumbs are busy playing on a phone.
func (f foot) switchWidth(row render.Px) render.Px {
	const widest, roomyScrubber = 420, 220
	narrowest, most := f.menuWidth(), row-gap-shortestScrubber
	if !f.moves() || most < narrowest || f.Compact && f.PadRoom() > 0 {
		return row
	}
	return min(max(f.buttonsWidth(), narrowest, min(row-roomyScrubber, widest)), most)
}

// buttonsWidth is what the switch needs to show all its names.
func (f foot) buttonsWidth() render.Px {
	const frame, aroundName = 8, 14 // The frame allows for its edges being moved to whole pixels.
	width := render.Px(frame)
	for i := range f.plan.names {
		width += max(render.Label.Width(f.plan.names[i].Title)+aroundName, kit.TouchSize)
	}
	return width
}

// menuWidth is what the switch needs to show any one of its names.
func (f foot) menuWidth() (width render.Px) {
	const aroundName = 48
	for i := range f.plan.names {
		width = max(width, render.Body.Width(f.plan.names[i].Title)+aroundName)
	}
	return width
}

// drawSwitch is a row of buttons, or a menu if their names would not fit.
func (f foot) drawSwitch(r render.Rect) {
	if p := &f.plan; f.buttonsWidth() <= r.W+0.5 {
		p.group, _ = f.UI.Segmented("stage/group", r, p.names, p.group)
		f.UI.Reader.Name("stage/group", "Part of the picture")
	} else {
		p.group, _ = f.UI.Dropdown("stage/group", r, "Part of the picture", p.names, p.group)
	}
}

func (f foot) drawPlayButton(r render.Rect) (drawn bool) {
	icon, label := kit.IconPlay, "Play (Space)"
	switch {
	case !f.Scenario().Keyboards().Live() && !f.hasStretch():
		return false // It waits for a key.
	case f.timeIsUp():
		icon, label = kit.IconRestart, "Play again (Space)"
	case f.Playing():
		icon, label = kit.IconPause, "Pause (Space)"
	case !f.Scenario().Keyboards().Live() && f.Playhead.At() >= f.staging.Moment:
		icon, label = kit.IconRestart, "Play it again (Space)"
	}
	if f.UI.IconButton("stage/play", r, icon, label, kit.Primary) {
		f.UI.Later(f.TogglePlay)
	}
	return true
}

// drawScrubber covers the stretch and no more, so nobody can scrub to an outcome that is being held back.
func (f foot) drawScrubber(r render.Rect) {
	c, from, to := &f.Canvas, f.staging.From, f.staging.Moment
	clock := figure.Number("%.2f s", f.Playhead.At().Seconds(), 0.01)
	if f.Scenario().Keyboards().Live() || from == to || r.W < shortestScrubber-0.5 {
		return
	}
	const clockWidth = 52
	if r.W >= 2*shortestScrubber {
		f.UI.TextIfRoom(r.CutRight(clockWidth), clock, c.Theme.Muted)
	}
	slider := kit.Slider{Label: "Time", Value: clock, Position: float64(f.Playhead.At()-from) / float64(to-from)}
	seek := func(at world.Instant) {
		const millisecond = world.Instant(time.Millisecond)
		if at < to {
			at = at / millisecond * millisecond
		}
		f.Playhead.Cue(min(max(at, from), to), false)
	}
	switch change := f.UI.Scrubber("stage/at", r, slider); change.Action {
	case kit.Moved:
		seek(from + world.Instant(change.Position*float64(to-from)))
	case kit.Nudged:
		seek(f.Playhead.At().Add(time.Duration(change.Steps) * f.Scenario().TickLength()))
	default:
		if change.Held {
			seek(f.Playhead.At())
		}
	}
}

// invite names A's keys, at the left of r.
func (f foot) invite(r *render.Rect) {
	c, font := &f.Canvas, f.labelFont()
	short := f.Input.KeyNames(world.A)
	long := fmt.Sprintf("Press %s to take over from the bot", short)
	switch keyboards := f.Scenario().Keyboards(); {
	case f.timeIsUp():
		long, short = "Time is up. Press Space to play again", timeIsUp
	case keyboards.Live():
		long = fmt.Sprintf("You are A. Your keys: %s", short)
	case keyboards[world.A].Control != scenario.Bot:
		long = fmt.Sprintf("Press %s to play", short)
	}
	words := long
	if !font.Fits(words, r.W-2*padding) {
		words = short
	}
	pill := r.CutLeft(font.Width(words)+2*padding).Inset(0, 3)
	r.CutLeft(gap)
	f.UI.Reader.Say("stage/keys", host.RoleParagraph, pill, long)
	c.Box(pill, 7, c.Theme.AccentSoft)
	c.TextIn(pill, render.Center, words, font, c.Theme.Text)
}
