package tabs

// A user's own code, which is written in the Lab and follows them to Compare and Measure.

import (
	"fmt"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/scenes/internal/compare"
	"github.com/laglab/laglab/scenes/internal/lab"
	"github.com/laglab/laglab/scenes/internal/measuring"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
	"github.com/laglab/laglab/scenes/internal/measuring/sweeps"
	"github.com/laglab/laglab/scenes/internal/mycode"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// OpenCode shows some code in the Lab, in a run that calls on it.
func (t *Tabs) OpenCode(code string) error {
	t.TurnTo(scenario.LabScene)
	s, err := playback.WithCode(t.lab.Scenario(), code)
	if err == nil {
		t.kept.Edit("", code)
		t.lab.Load(mycode.Using(s))
	}
	return err
}

// FollowCode puts a file's new text in every tab that has code, and leaves the user where they are.
func (t *Tabs) FollowCode(was, now string) {
	t.kept.Replace(was, now)
	if t.lab != nil {
		if s, err := playback.WithCode(t.lab.Scenario(), now); err == nil {
			t.lab.Load(s)
		}
	}
	t.handCode(now)
}

// shareCode hands on the Lab's code as the user leaves it, if that has changed.
func (t *Tabs) shareCode() {
	if t.lab != nil && t.lab.Scenario().Code() != t.handed && len(playback.Chosen(t.lab.Scenario())) > 0 {
		t.handCode(t.lab.Scenario().Code())
	}
}

func (t *Tabs) handCode(code string) {
	t.handed = code
	if t.compare != nil {
		t.compare.Load(compare.WithCode(t.compare.Scenario(), code))
	}
	if t.measure == nil {
		return
	}
	if p, takes := t.measure.Page().(page.Rebaser); takes && p.State().Base.Code() != "" && p.State().Base.Code() != code {
		s, err := playback.WithCode(p.State().Base, code)
		if err == nil {
			err = p.Rebase(s)
		}
		if err != nil {
			t.ui.Toast.Error(fmt.Sprintf("Measure still has your earlier code: %v.", err))
		}
	}
}

// showRivalry opens the Lab's function beside the built-in choices.
func (t *Tabs) showRivalry(r measure.Rivalry, where lab.Elsewhere) (err error) {
	s, set := t.lab.Scenario(), scenario.SettingOf(r.Function)
	choices := scenario.Axis{Key: set.All(), Values: setting.WordsOf(set.AllChoices())}
	if where == lab.InCompare {
		own := scenario.Axis{Key: scenario.Technique.All(), Values: []setting.Value{setting.Chosen(s.Technique().Name)}}
		if s, err = s.Grid().With(own, choices); err == nil {
			t.Show(s)
		}
		return err
	}
	p, err := sweeps.OfChoices(s, choices, r.Metrics)
	if err == nil {
		t.turnToMeasure().Open(measuring.Place{Kind: sweeps.Kind, Page: p})
	}
	return err
}
