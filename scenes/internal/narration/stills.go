package narration

// A rollback, taken apart into pictures with words.

import (
	"slices"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Still is one picture of a rollback, with its words and how long it is worth looking at.
type Still struct {
	fields.ReplayStep
	Stay  time.Duration
	words string
}

// Words tell the picture. Those of the last act depend on how the meter converges.
func (s *Still) Words(m *measure.Meter, r *trace.Rollback) string {
	if s.Act == fields.Converging {
		return words.Converging(m, r)
	}
	return s.words
}

// Player plays the pictures of a rollback, or steps through them.
type Player struct {
	Rollback trace.Rollback
	Stills   []Still
	// Shown is the index of the still on screen.
	Shown   int
	Playing bool
	age     time.Duration
}

// NewPlayer rests on a rollback's first picture.
func NewPlayer(r trace.Rollback, tick time.Duration) *Player {
	return &Player{Rollback: r, Stills: takeApart(r, tick)}
}

// First is the index of an act's first still.
func (p *Player) First(act fields.Act) int {
	return slices.IndexFunc(p.Stills, func(still Still) bool { return still.Act == act })
}

// Show turns to a still, or to the nearest that there is.
func (p *Player) Show(i int, playing bool) {
	p.Shown, p.age, p.Playing = min(max(i, 0), len(p.Stills)-1), 0, playing
}

// Advance moves on to the next picture when one has been seen for long enough.
func (p *Player) Advance(elapsed time.Duration) {
	p.age += elapsed
	if p.Playing && p.age >= p.Stills[p.Shown].Stay {
		p.Show(p.Shown+1, p.Shown+2 < len(p.Stills))
	}
}

// DrawActs is the switch between the acts.
func (p *Player) DrawActs(ui *kit.UI, id string, r render.Rect) {
	if act, changed := ui.Segmented(id, r, ActItems, int(p.Stills[p.Shown].Act)); changed {
		p.Show(p.First(fields.Act(act)), p.Playing)
	}
	ui.Reader.Name(id, "Part of the rollback")
}

// takeApart lists the pictures of a rollback, in order.
func takeApart(r trace.Rollback, tick time.Duration) (stills []Still) {
	const pause, act, slowest = 2200 * time.Millisecond, 3 * time.Second, 200 * time.Millisecond
	depth := r.Depth()
	pace := min(act/time.Duration(depth), slowest)
	add := func(act fields.Act, n int, words string, stay time.Duration) {
		stills = append(stills, Still{fields.ReplayStep{Act: act, N: n}, stay, words})
	}
	// An event holds the picture, and stays in the words until the act ends.
	film := func(act fields.Act, events []world.Event, intro string, tell func(*trace.Rollback, world.Event) string) {
		words := intro
		for n := 1; n <= depth; n++ {
			stay := pace
			for _, e := range events {
				if e.Tick == r.Restored+world.Tick(n) && e.Kind.Disputable() {
					words, stay = intro+" "+tell(&r, e), pause/2
				}
			}
			add(act, n, words, stay)
		}
	}

	add(fields.Guessing, 0, words.Guessing(&r), pause/2)
	film(fields.Guessing, r.Was.Events, words.Guessing(&r), words.Guessed)
	add(fields.Restoring, 0, words.Restoring(&r), pause)
	film(fields.Replaying, r.Is.Events, words.Replaying(&r), words.Replayed)
	last := &stills[len(stills)-1]
	if undone, found := words.EventTakenBack(&r); found {
		last.words += " " + undone
	}
	last.Stay = pause

	const afterwards = 600 * time.Millisecond
	frames := max(int(afterwards/tick), 2)
	for n := range frames {
		add(fields.Converging, n, "", min(act/time.Duration(frames), slowest))
	}
	return stills
}
