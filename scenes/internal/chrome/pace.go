package chrome

import (
	"fmt"
	"time"

	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Pace watches how fast the device draws while a run plays.
type Pace struct {
	frames  int
	elapsed time.Duration
	playing bool
	// rate is the frames a second in the latest full stretch, if that was too few. Otherwise it is 0.
	rate int
}

const (
	// Under slowRate the device's own lag is as large as what the app is about. It has recovered at recoveredRate, so that
	// the notice does not flicker.
	slowRate, recoveredRate = 30, 33
	paceStretch             = 3 * time.Second
	// A frame longer than longestGap is a hidden tab or a sleeping machine, and says nothing of its speed.
	longestGap = time.Second
)

// Count takes the time of one frame.
func (p *Pace) Count(elapsed time.Duration, playing bool) {
	p.playing = playing
	if !playing || elapsed > longestGap {
		return
	}
	p.frames, p.elapsed = p.frames+1, p.elapsed+elapsed
	if p.elapsed < paceStretch {
		return
	}
	// Rounding keeps a screen that is locked to 30 Hz from counting as slower.
	rate := int(float64(p.frames)/p.elapsed.Seconds() + 0.5)
	switch {
	case rate < slowRate:
		p.rate = rate
	case rate >= recoveredRate:
		p.rate = 0
	}
	p.frames, p.elapsed = 0, 0
}

// slow is false while nothing plays: there is then no lag to add, and no fresh figure to give.
func (p *Pace) slow() bool { return p.playing && p.rate > 0 }

const paceHelp = "Keys and pictures wait for the next frame. The figures leave that wait out: they are the simulator’s."

func (p *Pace) text() string {
	return fmt.Sprintf("This device draws only %s a second, which adds lag of its own.", wording.Counted(p.rate, "frame"))
}

// Notice says in full that the device is slow, if it is.
func (p *Pace) Notice() string {
	if !p.slow() {
		return ""
	}
	return p.text() + " " + paceHelp
}

// drawSlowNotice says that the device is slow, in the spare room of a band. With too little of that it marks a button
// instead, whose sheet has the words.
func (b *Bar) drawSlowNotice(room, button render.Rect) {
	const iconWidth = 24
	for _, text := range [...]string{b.Pace.text(), "This device adds lag: " + wording.Counted(b.Pace.rate, "frame") + "/s"} {
		if render.Small.Fits(text, room.W-iconWidth) {
			b.UI.Reader.Say("slow", host.RoleParagraph, room, b.Pace.text())
			b.UI.Hint(room, paceHelp)
			b.UI.Icon(kit.IconAlert, room.CutLeft(iconWidth).Center().Sub(render.Pt(3, 0)), b.UI.Theme.Warn)
			b.UI.List.TextIn(room, render.Left, text, render.Small, b.UI.Theme.Warn)
			return
		}
	}
	mark := render.Around(render.Pt(button.Right()-6, button.Y+6), 10, 10)
	b.UI.List.Disc(mark.Center(), mark.W/2, b.UI.Theme.Warn)
	b.UI.Reader.Say("slow", host.RoleParagraph, mark, b.Pace.text())
}
