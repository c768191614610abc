package deck

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// narrator keeps one sentence about the run on screen for long enough to be read.
type narrator struct {
	story measure.Story
	told  bool
	age   time.Duration
	// about and at are what the story was chosen for.
	about *scenario.Scenario
	at    world.Instant
}

const (
	readingTime = 4 * time.Second
	// recently is how far back a paused picture still shows the marks of what happened.
	recently = 1400 * time.Millisecond
	justNow  = 300 * time.Millisecond
)

func (d *Deck) narrate() {
	n, m := &d.narrator, &d.Moment
	n.age += d.UI.In.Elapsed
	// While a person plays, each key makes a new scenario, whose past is the same.
	changed := n.about != m.Scenario && n.about != nil && (!m.Scenario.Live() || !d.playing) || m.At < n.at
	switch {
	case !d.playing && (n.about != m.Scenario || n.at != m.At), changed && n.told:
		n.story, n.told = m.Meter.Story(m.At.Add(-recently), m.At)
		n.age = 0
	case d.playing && n.age >= readingTime:
		if story, ok := m.Meter.Story(m.At.Add(-justNow), m.At); ok {
			n.story, n.told, n.age = story, true, 0
		}
	}
	n.about, n.at = m.Scenario, m.At
}

// StoryHeight is the height that DrawStory needs.
func StoryHeight(width render.Px) render.Px {
	switch {
	case width < 480:
		return 4*render.Body.LineHeight() + 14
	case width < 940:
		return 2*render.Body.LineHeight() + 10
	default:
		return 38
	}
}

// DrawStory draws a sentence about what just happened in the focused variant.
func (d *Deck) DrawStory(r render.Rect) {
	d.narrate()
	c, n := &d.Canvas, &d.narrator
	c.Box(r, 8, c.Theme.AccentSoft)
	r = r.Inset(5, 0)
	r.CutLeft(9)
	text := "Drag a latency slider and watch the three screens disagree. Press a player’s keys to feel it yourself."
	if n.told {
		text = n.story.Text
		const replay = "Show me"
		button := r.CutRight(kit.ButtonWidth(replay))
		button = render.Around(button.Center(), button.W, 28)
		if d.UI.Button("show-me", button, replay, kit.Normal) {
			d.replay(n.story)
		}
		d.UI.Hint(button, "Go back to just before this, and play it in slow motion.")
		r.CutRight(gap)
	}
	font := render.Body
	if font.Height(text, r.W) > r.H-6 {
		font = render.Small
	}
	height := font.Height(text, r.W)
	c.Paragraph(render.Rect{X: r.X, Y: r.Center().Y - height/2, W: r.W, H: height}, text, font, c.Theme.Text)
}

func (d *Deck) replay(story measure.Story) {
	const runUp = 350 * time.Millisecond
	d.Jump(story.From.Add(-runUp))
	d.Set(scenario.Speed.All(), setting.Number(slowMotion))
	d.playing = true
	// The sentence stays while its story plays again.
	d.narrator.at, d.narrator.about = d.playhead, d.scenario
	d.narrator.age = -story.At.Sub(d.playhead) * 100 / slowMotion
}
