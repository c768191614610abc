package playback

import (
	"fmt"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/scenario/presets"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Editor changes the scenario on screen as its controls ask, and tells the user what else that changes.
type Editor struct {
	// WholeRuns is for a lesson, whose words give the figures of its stage with one value changed. A change then holds from
	// the start, even while a person plays, and brings no other along.
	WholeRuns bool
	// FromNow says that the user wants changes to take effect at the playhead.
	FromNow bool
	// KeptCode, if not nil, gives the code that a first choice of Mine begins from.
	KeptCode func() string

	ui       *kit.UI
	runs     *Runs
	playhead *Playhead
}

// Timing reports whether what can change during a run does so from the playhead on, and not for the whole run.
func (ed *Editor) Timing() bool {
	return ed.FromNow || ed.runs.scenario.Keyboards().Live() && !ed.WholeRuns
}

// setFromNow records a change at the playhead.
func (ed *Editor) setFromNow(key setting.Key, value setting.Value) {
	at := ed.playhead.NextChange()
	ed.runs.Record(ed.runs.scenario.WithChange(scenario.Change{At: at, Pair: scenario.Pair{Key: key, Value: value}}), at)
	switch {
	case ed.playhead.playing:
	case ed.runs.scenario.Keyboards().Live():
		ed.ui.Toast.Confirm(fmt.Sprintf("You are playing, so this takes effect from %.1f s.", at.Seconds()))
	default:
		ed.ui.Toast.Confirm(fmt.Sprintf("This takes effect from %.1f s.", at.Seconds()))
	}
}

// SetEdits replaces what is done to single packets.
func (ed *Editor) SetEdits(edits []scenario.Edit) {
	ed.load(ed.runs.scenario.WithEdits(edits))
}

// ShortestLoop is the least that can be looped.
const ShortestLoop = 50 * Millisecond

// SetLoop loops what lies between two instants, in either order.
func (ed *Editor) SetLoop(a, b world.Instant) {
	const grid = 10 * Millisecond
	stretch := scenario.Stretch{From: max(min(a, b), 0) / grid * grid, To: min(max(a, b), ed.playhead.Reach()) / grid * grid}
	if old, _ := ed.runs.Loop(); stretch != old && stretch.To-stretch.From >= ShortestLoop {
		ed.Set(scenario.LoopSetting.All(), stretch.Value())
	}
}

// Set changes a setting as its control would. The run is simulated again and the playhead stays, except that while a
// person plays, what can change in mid-run changes from now on.
func (ed *Editor) Set(key setting.Key, value setting.Value) {
	if value == Mine && key.Mine != "" {
		ed.runs.Load(ed.Supplied(ed.runs.scenario, key.Setting))
	} else if ed.Timing() && key.Effect == setting.Timed {
		ed.setFromNow(key, value)
		return
	}
	if ed.WholeRuns { // The one value changes, or is refused.
		ed.setOnly(ed.runs.scenario, key, value)
		return
	}
	if key.Setting == scenario.Game {
		ed.setGame(game.Named(value.Word), ed.runs.scenario.Technique())
		return
	}
	if now := ed.runs.scenario.Game(); key.Setting == scenario.Technique && !technique.Named(value.Word).Suits(&now.Stage) {
		t := technique.Named(value.Word)
		if other := scenario.CounterpartOf(t); other != nil {
			ed.confirmCounterpart(t, other)
			ed.load(ed.runs.scenario.WithAll(other.Settings...))
			return
		}
		ed.ui.Toast.Confirm(fmt.Sprintf("%s does not suit %s: %s. This is %s.",
			t.Label, now.Label, t.Misfit(&now.Stage), GameFor(t).Label))
		ed.setGame(GameFor(t), t)
		return
	}
	ed.setOnly(ed.runs.scenario.Choosing(key, value), key, value)
}

func (ed *Editor) setOnly(from *scenario.Scenario, key setting.Key, value setting.Value) {
	switch s, err := from.With(key, value); {
	case err != nil:
		ed.ui.Toast.Error(err.Error())
	case scenario.IsViewing(key.Setting):
		ed.runs.Amend(s)
	default:
		ed.tellDropped(s, key)
		ed.runs.Load(s)
	}
}

// tellDropped names what a change of one key takes with it.
func (ed *Editor) tellDropped(s *scenario.Scenario, key setting.Key) {
	var dropped []string
	count := func(what string, was, is int, asked bool) {
		if was > is && !asked {
			dropped = append(dropped, wording.Counted(was-is, what))
		}
	}
	count("packet edit", len(ed.runs.scenario.Edits()), len(s.Edits()), key.Setting == scenario.EditsSetting)
	count("shove", len(ed.runs.scenario.Shoves()), len(s.Shoves()), key.Setting == scenario.ShovesSetting)
	count("timed change", len(ed.runs.scenario.Changes()), len(s.Changes()), key.Unit == setting.Text)
	if dropped != nil {
		ed.ui.Toast.Inform(fmt.Sprintf("That leaves no place for %s. Undo goes back.", wording.Listed(dropped)))
	}
}

// setGame also drops what belonged to the old game: its keys, and the technique if that does not suit the new one.
func (ed *Editor) setGame(chosen *game.Game, t *technique.Technique) {
	s := ed.runs.scenario
	var edits []scenario.Pair
	edit := func(key setting.Key, value setting.Value) {
		edits = append(edits, scenario.Pair{Key: key, Value: value})
	}

	recorded := false
	for p := range s.Players() {
		if s.Keyboards()[p].Control == scenario.Taped {
			const roomToPlay = 20 // seconds; a staged moment lasts only a few
			edit(scenario.Control.For(int(p)), setting.Chosen(scenario.Bot))
			edit(scenario.Duration.All(), setting.Number(max(s.Duration().Seconds(), roomToPlay)))
		}
		recorded = recorded || s.Keyboards()[p].Control != scenario.Bot
	}
	if recorded || len(s.Edits()) > 0 {
		s = s.Fresh(ed.playhead.At()).Without(scenario.LoopSetting.All())
		ed.tellDropped(s, scenario.Game.All())
	}
	var afterwards []scenario.Pair
	switch other := scenario.CounterpartOf(t); {
	case t.Suits(&chosen.Stage):
	case other != nil:
		ed.confirmCounterpart(t, other)
		t, afterwards = other.Technique(), other.Settings
	default:
		instead := &technique.Prediction
		if chosen == &game.Path {
			instead = &technique.DeadReckoning
		}
		ed.ui.Toast.Confirm(fmt.Sprintf("%s does not suit this game: %s. This is %s.",
			t.Label, t.Misfit(&chosen.Stage), instead.Label))
		t = instead
	}
	// Neither technique need suit both games, so the change goes by way of one that suits all.
	changing := t.Name != s.Technique().Name
	if changing {
		edit(scenario.Technique.All(), setting.Chosen(technique.Prediction.Name))
	}
	s = s.Without(scenario.ZoomX.All()).Without(scenario.ZoomY.All())
	edit(scenario.Game.All(), setting.Chosen(chosen.Name))
	if changing {
		s = s.Choosing(scenario.Technique.All(), setting.Chosen(t.Name))
		edit(scenario.Technique.All(), setting.Chosen(t.Name))
	}
	if ed.load(s.WithAll(append(edits, afterwards...)...)) && recorded {
		ed.playhead.rewind()
	}
}

func (ed *Editor) confirmCounterpart(t *technique.Technique, other *scenario.Counterpart) {
	ed.ui.Toast.Confirm(fmt.Sprintf("%s This runs it, as a part of %s.", words.Counterpart(t), other.Technique().Label))
}

// load shows an edited scenario or why there is none, and reports which.
func (ed *Editor) load(s *scenario.Scenario, refusal error) bool {
	if refusal != nil {
		ed.ui.Toast.Error(refusal.Error())
		return false
	}
	ed.runs.Load(s)
	return true
}

// KeepChanges makes the timed changes that are in force hold for the whole run. Once the person who made them has left,
// the controls would otherwise show one value while the run used another.
func (ed *Editor) KeepChanges(until world.Instant) {
	var edits []scenario.Pair
	values := ed.runs.scenario.ValuesAt(until)
	for _, change := range ed.runs.scenario.Changes().Lasting() {
		// A profile goes first, which drops its change, and then whatever its members have become since.
		if change.Key.Bundle != nil {
			edits = append(edits, change.Pair)
		}
		for _, key := range change.Key.Members() {
			edits = append(edits, scenario.Pair{Key: key, Value: values.Get(key)})
		}
	}
	ed.load(ed.runs.scenario.WithAll(edits...))
}

// Shove has the server push a player's avatar just after the playhead.
func (ed *Editor) Shove(p world.Player) {
	at := min(ed.playhead.NextChange(), ed.runs.End())
	s, err := ed.runs.scenario.WithShove(scenario.Shove{At: at, Player: p})
	if err != nil {
		ed.ui.Toast.Error(err.Error())
		return
	}
	ed.runs.Record(s, at)
	if !ed.playhead.playing {
		ed.ui.Toast.Confirm(fmt.Sprintf("The server shoves %s at %.1f s. Play on to see it.", p, at.Seconds()))
	}
}

// GameFor is the game that shows a technique at its best or, failing that, the first that suits it.
func GameFor(t *technique.Technique) *game.Game {
	if best := scenario.Showcase(t, presets.AtItsBest); best != nil {
		return best.Scenario().Game()
	}
	return xslices.Find(game.All, func(g *game.Game) bool { return t.Suits(&g.Stage) })
}
