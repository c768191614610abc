package narration

import (
	"fmt"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/readout"
)

// Replay is the dialog that takes one rollback apart.
type Replay struct {
	*playback.Playback
	Legend *readout.Legend
	// ShowMethod, if not nil, may meet a wish for another method of convergence with a variant that has it.
	ShowMethod func(method setting.Value) (shown bool)

	slow *Player
}

// Update plays on.
func (rp *Replay) Update() {
	if rp.slow != nil {
		rp.slow.Advance(rp.UI.In.Elapsed)
	}
}

var (
	// ActItems names the acts of a rollback.
	ActItems = []kit.Item{
		fields.Guessing:   {Key: "guess", Title: "1 Guess"},
		fields.Restoring:  {Key: "restore", Title: "2 Restore"},
		fields.Replaying:  {Key: "replay", Title: "3 Replay"},
		fields.Converging: {Key: "converge", Title: "4 Converge"},
	}
	methodItems = kit.Items(converge.MethodSetting.Choices)
)

// Watch pauses the run at a rollback, and opens it in slow motion.
func (rp *Replay) Watch(r trace.Rollback) {
	rp.Playhead.Jump(r.At)
	rp.slow = NewPlayer(r, rp.Moment.Scenario.TickLength())
	rp.slow.Playing = true
}

// Draw draws the rollback that is being watched, if any, over the whole page.
func (rp *Replay) Draw() {
	s := rp.slow
	if s == nil {
		return
	}
	page := rp.UI.Screen().Inset(10, 10)
	r := render.Around(page.Center(), min(page.W, 1040), min(page.H, 760))
	struck, dismissed := rp.UI.Dialog("replay", r)

	c := &rp.Canvas
	r = r.Inset(gap, 4)
	if !rp.UI.Short() && r.W >= narrowStory {
		r = r.Inset(gap, gap)
	}
	title := r.CutTop(rp.UI.ControlHeight(rowHeight))
	if rp.UI.IconButton("replay/close", title.CutRight(title.H), kit.IconClose, "Close (Esc)", kit.Quiet) || dismissed {
		rp.slow = nil
	}
	name := fmt.Sprintf("One rollback on %s, slowed down", s.Rollback.Node)
	c.TextIn(title, render.Left, name, render.Heading, c.Theme.Text)
	rp.UI.Reader.Say("replay/title", host.RoleHeading, title, name)
	rp.drawControls(&r, s, struck)

	now := &s.Stills[s.Shown]
	r.CutBottom(gap)
	// On a low screen the words stand beside the picture, and a small one has no room for the legend.
	aside, font, lines := &r, render.Body, render.Px(2)
	if r.W < narrowStory {
		font, lines = render.Small, 5
	}
	if rp.UI.Short() {
		beside := r.CutRight(r.W / 2)
		r.CutRight(gap)
		aside, lines = &beside, 9
	}
	fields.DrawFilmstrip(c, aside.CutBottom(fields.FilmstripHeight), &s.Rollback, now.ReplayStep)
	aside.CutBottom(gap / 2)
	words := aside.CutBottom(lines*font.LineHeight() + 2*gap)
	c.Box(words, 8, c.Theme.AccentSoft)
	text := now.Words(rp.Moment.Meter, &s.Rollback)
	rp.UI.Reader.Say("replay/words", host.RoleStatus, words, text)
	rp.UI.FitWords(words.Inset(gap, 2), text, rp.UI.Theme.Text)
	legend := rp.Legend.OfField()
	const leastPicture = 220
	if size := legend.Size(r.W); r.H-size.Y >= leastPicture {
		r.CutBottom(gap)
		legends.Draw(c, render.Around(r.CutBottom(size.Y).Center(), size.X, size.Y), &legend)
	}
	fields.DrawReplay(c, r.Inset(0, gap/2), &rp.Moment, &s.Rollback, now.ReplayStep)
}

func (rp *Replay) drawControls(r *render.Rect, s *Player, struck host.Keys) {
	row := r.CutBottom(rp.UI.ControlHeight(kit.RowHeight))
	button := func(id string, icon kit.Icon, label string, look kit.Look) bool {
		defer row.CutLeft(6)
		return rp.UI.IconButton(id, row.CutLeft(row.H), icon, label, look)
	}
	icon, from := kit.IconPlay, s.Shown
	if s.Playing {
		icon = kit.IconPause
	} else if s.Shown == len(s.Stills)-1 {
		icon, from = kit.IconRestart, 0
	}
	if button("replay/play", icon, "Play or pause (Space)", kit.Primary) || struck.Has(host.KeySpace) {
		s.Show(from, !s.Playing)
	}
	if button("replay/back", kit.IconStepBack, "Back one tick (←)", kit.Normal) || struck.Has(host.KeyLeft|host.KeyComma) {
		s.Show(s.Shown-1, false)
	}
	if button("replay/step", kit.IconStepForward, "Forward one tick (→)", kit.Normal) ||
		struck.Has(host.KeyRight|host.KeyPeriod) {
		s.Show(s.Shown+1, false)
	}

	const actsWidth, methodsWidth = 400, 230
	anotherRow := func() render.Rect {
		r.CutBottom(6)
		return r.CutBottom(row.H)
	}
	// Where another method would be another game, this rollback would not be in it.
	var methods render.Rect
	if rp.Moment.Scenario.KeepsPlay() {
		methods = row.CutRight(methodsWidth)
		if methods.W < 180 {
			methods = anotherRow()
		}
	}
	var acts render.Rect
	if row.W >= actsWidth {
		acts = row.CutLeft(actsWidth)
	} else {
		acts = anotherRow()
	}
	s.DrawActs(rp.UI, "replay/act", acts)
	if methods.Empty() {
		return
	}
	key := converge.MethodSetting.All()
	current := rp.Moment.Scenario.Values().Word(key)
	method := kit.IndexOf(methodItems, current)
	if i, changed := rp.UI.Segmented("replay/converge", methods, methodItems, method); changed {
		if chosen := setting.Chosen(methodItems[i].Key); rp.ShowMethod == nil || !rp.ShowMethod(chosen) {
			rp.Editor.Set(key, chosen)
		}
		s.Show(s.First(fields.Converging), true)
	}
	rp.UI.Reader.Name("replay/converge", key.Label)
}
