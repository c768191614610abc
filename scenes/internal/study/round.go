package study

import (
	"fmt"
	"math"
	"time"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/input"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
	"github.com/laglab/laglab/scenes/internal/stored"
)

// round is a game on screen.
type round struct {
	title string
	// index is that of the study's round, or practice.
	index   int
	play    *blind.Play
	players []input.Controller
	canvas  figure.Canvas
	paused  bool
	// countIn is the time until the game moves, and rested the time since it ended.
	countIn, rested time.Duration
	// kept is how far the round had got when it was last saved.
	kept world.Instant
}

const (
	practice = -1
	countIn  = 2 * time.Second
	// After a round, the questions wait for hands to leave the keys, so that no rating is chosen by accident.
	shortestRest, longestRest = time.Second, 4 * time.Second
	// A frame that takes longestFrame is a hidden tab or a sleeping machine.
	longestFrame = time.Second
)

var (
	fieldIDs    = [...]string{"study/field/a", "study/field/b"}
	fieldLabels = [...]string{"Player A’s view. Space pauses.", "Player B’s view. Space pauses."}
)

// outcome is what a frame of a round calls for.
type outcome uint8

const (
	goesOn outcome = iota
	worthSaving
	interrupted
	// finished is when the players are ready for what follows the round.
	finished
)

// advance plays one frame.
func (r *round) advance(ui *kit.UI) outcome {
	elapsed := ui.In.Elapsed
	var down world.Keys
	for i := range r.players {
		keys := r.players[i].Keys(ui)
		down |= keys
		if r.countIn <= 0 {
			r.play.Steer(r.players[i].Player, keys)
		}
	}
	switch _, struck := ui.Keys.Free(); {
	case r.play.Over():
		r.rested += elapsed
		if r.rested >= longestRest || r.rested >= shortestRest && down == 0 {
			return finished
		}
	case r.countIn > 0:
		r.countIn -= min(elapsed, longestFrame)
	case elapsed >= longestFrame || struck.Has(host.KeySpace|host.KeyEscape):
		return interrupted
	default:
		r.play.Frame(elapsed)
		if r.play.Over() || r.play.Now().Sub(r.kept) >= stored.Interval {
			return worthSaving
		}
	}
	return goesOn
}

// snapshot is the edit that saves the round as far as it has been played.
func (r *round) snapshot() func(*blind.Study) {
	r.kept = r.play.Now()
	over, partial := r.play.Over(), r.play.Partial()
	return func(study *blind.Study) {
		switch {
		case r.index == practice:
			study.Practised = true
		case over:
			study.Record(r.index, r.play)
		default:
			study.Interrupt(r.index, partial)
		}
	}
}

// draw reports what the players have asked for by the bar's buttons.
func (r *round) draw(ui *kit.UI, area render.Rect) outcome {
	r.canvas.List, r.canvas.Theme = ui.List, ui.Theme
	// The bar stays with the fields, however large the screen.
	const tallest, widest = 720, 1100
	count := len(r.players)
	area = render.Around(area.Center(), min(area.W, widest*render.Px(count)), min(area.H, tallest))
	bar := area.CutTop(ui.ControlHeight(kit.RowHeight))
	area.CutTop(form.Gap / 2)
	asked := r.drawBar(ui, bar)
	var scores [2]world.Score
	for i := range count {
		place := area.Column(i, count, 3*form.Gap)
		if area.W < area.H {
			place = area.Row(i, count, 2*form.Gap)
		}
		scores[i] = r.drawView(ui, place, &r.players[i])
	}
	ui.Reader.Say("study/score", host.RoleStatus, bar, fmt.Sprintf("A %d, B %d", scores[0][world.A], scores[0][world.B]))
	return asked
}

func (r *round) drawBar(ui *kit.UI, bar render.Rect) (asked outcome) {
	if ui.IconButton("study/pause", bar.CutRight(bar.H), kit.IconPause, "Pause", kit.Normal) {
		asked = interrupted
	}
	bar.CutRight(form.Gap)
	if r.index == practice {
		if ui.Button("study/enough", bar.CutRight(kit.ButtonWidth("Enough")), "Enough", kit.Normal) {
			asked = finished
		}
		bar.CutRight(form.Gap)
	}
	left := fmt.Sprintf("%.0f s left", math.Ceil(r.play.Left().Seconds()))
	ui.List.TextIn(bar, render.Left, r.title, render.Heading, ui.Theme.Text)
	ui.List.TextIn(bar, render.Right, left, render.Value, ui.Theme.Muted)
	ui.Reader.Say("study/title", host.RoleHeading, bar, r.title)
	ui.Reader.Say("study/left", host.RoleParagraph, bar, left)
	return asked
}

// drawView draws one player's field, and returns the score that it shows.
func (r *round) drawView(ui *kit.UI, place render.Rect, keys *input.Controller) world.Score {
	p := keys.Player
	if ui.In.Device.Touch {
		keys.CutPad(ui, &place)
	}
	moment := figure.Moment{Scenario: r.play.Scenario(), Meter: r.play.Meter(), At: r.play.Now()}
	const caption = 24
	field := place
	if len(r.players) > 1 && !ui.In.Device.Touch {
		field.CutTop(caption)
	}
	labelled := field.H < place.H
	field = fields.Fit(field, moment.Scenario)
	if labelled {
		above := render.Rect{X: field.X, Y: field.Y - caption, W: field.W, H: caption}
		ui.List.TextIn(above, render.Center, runview.ViewTitle(moment.Scenario, node.Of(p)), render.Value, ui.Theme.Players[p])
	}
	ui.Figure(fieldIDs[p], field, fieldLabels[p], 0)
	score := fields.DrawPlain(&r.canvas, field, &moment, node.Of(p))
	ui.ShowFocus(fieldIDs[p], field)
	switch {
	case r.countIn > 0:
		drawBanner(ui, field, fmt.Sprintf("Get ready: %.0f", math.Ceil(r.countIn.Seconds())))
	case r.play.Over():
		drawBanner(ui, field, "That’s the round")
	}
	return score
}

func drawBanner(ui *kit.UI, field render.Rect, text string) {
	font := render.Heading
	plate := render.Around(render.Pt(field.Center().X, field.Y+0.75*field.H), font.Width(text)+2*margin, 34)
	ui.Panel(plate)
	ui.List.TextIn(plate, render.Center, text, font, ui.Theme.Text)
}
