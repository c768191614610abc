package compare

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// live is a cell while a person plays it.
type live struct {
	*selection
	cancellable, cancelled bool
}

// startPlaying starts a new run with a person against a bot.
func startPlaying(view *runview.View, person world.Player) {
	reopen(view, view.Scenario().Fresh(0),
		scenario.Pair{Key: scenario.Start.All()}, // A staged world leaves no time to get ready.
		scenario.Pair{Key: scenario.Control.All(), Value: setting.Chosen(scenario.Bot)},
		scenario.Pair{Key: scenario.Control.For(int(person)), Value: setting.Chosen(scenario.Person)})
}

// watch ends a person's play, and replays their keys in every cell.
func (l *live) watch() {
	const shortest = 1 // second
	s := l.Scenario()
	var pairs []scenario.Pair
	seconds := max(l.Playhead.At().Seconds(), shortest)
	for _, p := range people(s) {
		pairs = append(pairs, scenario.Pair{Key: scenario.Control.For(int(p)), Value: setting.Chosen(scenario.Taped)})
		// They may have scrubbed back over what they played.
		tape := s.Keyboards()[p].Tape
		for _, stroke := range slices.Concat(tape, s.Keyboards()[p].LiveKeys) {
			seconds = max(seconds, min(stroke.At.Seconds()+shortest, scenario.Duration.Max))
		}
	}
	reopen(l.View, s, append(pairs, scenario.Pair{Key: scenario.Duration.All(), Value: setting.Number(seconds)})...)
}

// reopen plays the whole of an edited scenario, in real time.
func reopen(view *runview.View, s *scenario.Scenario, edits ...scenario.Pair) {
	s, err := s.WithAll(edits...)
	if err != nil {
		view.UI.Toast.Error(err.Error() + ".")
		return
	}
	view.Open(s.Without(scenario.LoopSetting.All()).Without(scenario.Speed.All()))
	view.Playhead.Cue(0, true)
}

// people lists the players who are at the keyboard.
func people(s *scenario.Scenario) (at []world.Player) {
	for p := range s.Players() {
		if s.Keyboards()[p].Control == scenario.Person {
			at = append(at, p)
		}
	}
	return at
}

// draw gives the grid's room to the cell that a person plays, since nobody can play in a close-up. The other cells
// go on with the same keys, so the player can change between them.
func (l *live) draw(r render.Rect) {
	bar := r.CutTop(l.UI.ControlHeight(editorRow))
	r.CutTop(gap)
	r.CutBottom(4)
	watch := "Watch my keys in every cell"
	if kit.ButtonWidth(watch) > bar.W/2 {
		watch = "Compare my keys"
	}
	if l.UI.Button("watch", bar.CutRight(kit.ButtonWidth(watch)), watch, kit.Primary) {
		l.watch()
	}
	bar.CutRight(gap)
	if l.cancellable {
		if l.UI.Button("stop-playing", bar.CutRight(kit.ButtonWidth("Cancel")), "Cancel", kit.Normal) {
			l.cancelled = true
		}
		bar.CutRight(gap)
	}
	l.drawCellMenu(bar.CutLeft(min(bar.W, 300)))
	bar.CutLeft(margin)
	const advice = "You are playing this cell. Your keys are being recorded."
	if render.Body.Fits(advice, bar.W) {
		l.Canvas.TextIn(bar, render.Left, advice, render.Body, l.UI.Theme.Muted)
	}

	players := people(l.grid.Base)
	players = players[:min(len(players), 2)] // More would be too small to play on.
	for i, p := range players {
		panel := r.Column(i, len(players), gap)
		l.UI.Panel(panel)
		panel = panel.Inset(8, 4)
		title, captions := panel.CutTop(28), panel.CutBottom(fields.CaptionsHeight(l.Moment.Scenario))
		panel.CutBottom(4)
		if suited := fields.Height(l.Moment.Scenario, panel.W); suited > panel.H {
			spare := (panel.W - max(panel.W*panel.H/suited, min(panel.W, 320))) / 2
			panel, title, captions = panel.Inset(spare, 0), title.Inset(spare, 0), captions.Inset(spare, 0)
		}
		name := fmt.Sprintf("Player %s sees", p)
		const roomForKeys = 240
		if title.W < roomForKeys {
			name = p.String()
		}
		l.Canvas.TextIn(title.CutLeft(render.Heading.Width(name)+gap), render.Left, name, render.Heading, l.UI.Theme.Players[p])
		if p <= world.B && !l.Input.Padded() {
			l.Input.DrawKeys(title, p)
		}
		fields.Draw(&l.Canvas, panel, &l.Moment, node.Of(p), fields.Lens{})
		l.DrawCaptions(captions, node.Of(p))
	}
}
