package scenes

import (
	"errors"
	"fmt"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/compare"
	"github.com/laglab/laglab/scenes/internal/history"
	"github.com/laglab/laglab/scenes/internal/tabs"
)

// The app's one state: what is on screen is recorded after each frame, and Undo, Redo and the way back to a person's
// run all open a state that was recorded.

func (a *App) record(elapsed time.Duration) {
	was, now := a.steps.Now(), a.tabs.State()
	a.steps.Record(now, a.ui.Keys.Focus())
	opened := a.tabs.Shown() != a.recorded || a.in.Link != "" || a.in.Dropped != nil
	a.recorded = a.tabs.Shown()
	if a.tabs.Run() != nil {
		a.played.Follow(was, now, opened, elapsed)
	}
}

// travel makes a move in the history, and shows where it leads.
func (a *App) travel(move func() (moved bool)) {
	a.record(0)
	if !move() {
		return
	}
	a.opened("That page", a.tabs.Enter(a.steps.Now()))
	a.steps.Restored(a.tabs.State())
}

// goBackTo makes an earlier state the next one.
func (a *App) goBackTo(earlier history.State) {
	a.travel(func() bool {
		a.steps.Step(earlier)
		return true
	})
}

// watched reports whether a state is a comparison that nobody plays.
func watched(s history.State) bool {
	return s.Run != nil && s.Run.Compares() && !s.Run.Keyboards().Live() && s.Page == s.Run.Link()
}

// offerCancel lets a person who plays a cell go back, if there is a comparison to go back to.
func (a *App) offerCancel() {
	if tab, is := a.tabs.Shown().(*compare.Compare); is && tab.Scenario().Keyboards().Live() {
		_, found := a.steps.Latest(watched)
		tab.OfferCancel(found)
	}
}

// stopPlayingCell goes back to the comparison from which a person's play began.
func (a *App) stopPlayingCell() {
	if earlier, found := a.steps.Latest(watched); found {
		a.goBackTo(earlier)
	}
}

// drawWait shows the progress of a run that is slow in coming, which can be cancelled, and refuses one that is too large.
func (a *App) drawWait(r render.Rect) {
	s := a.tabs.Simulation()
	if s == nil {
		return
	}
	if err := s.Refusal(); err != nil {
		a.ui.Later(func() {
			a.giveUp(s)
			if _, inCode := errors.AsType[*script.Error](err); inCode {
				a.ui.Toast.Error(wording.Sentence(err.Error()))
			} else {
				a.ui.Toast.Error(fmt.Sprintf("That is too large: %v.", err))
			}
		})
	} else if share, slow := s.Progress(); slow && a.ui.Wait("simulating", r, "Simulating…", share) {
		a.ui.Later(func() { a.giveUp(s) })
	}
}

// giveUp goes back to what was last on screen. Undo or Redo then tries again.
func (a *App) giveUp(s tabs.Simulation) {
	a.travel(func() bool {
		if s != a.tabs.Simulation() || s.GiveUp() {
			return false
		}
		a.tabs.Discard()
		if !a.steps.Undo() {
			a.steps.Amend(history.State{Run: scenario.Opening(), Playing: true})
		}
		return true
	})
}
