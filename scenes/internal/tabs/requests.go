package tabs

import (
	"cmp"
	"fmt"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/compare"
	"github.com/laglab/laglab/scenes/internal/lab"
	"github.com/laglab/laglab/scenes/internal/learn"
	"github.com/laglab/laglab/scenes/internal/measuring"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
	"github.com/laglab/laglab/scenes/internal/study"
)

// Requests are what a tab has asked of the app, which neither the host nor another tab can do.
type Requests struct {
	// Results are a student's, to be copied.
	Results string
	// StopPlaying asks for the comparison from which a person's play began.
	StopPlaying bool
	// Formula is a rule of convergence to be written out.
	Formula *converge.Rule
}

// Serve does what the tab on screen has asked for on this frame, as far as it can.
func (t *Tabs) Serve(out *host.Output) (rest Requests) {
	if run := t.Run(); run != nil {
		out.Pick, rest.Formula = run.Controls.TakeFileRequest() || out.Pick, run.Controls.TakeFormulaRequest()
	}
	var sent *scenario.Scenario
	switch tab := t.shown.(type) {
	case *lab.Lab:
		sent = tab.Controls.ForCompare()
		if rivalry, where := tab.TakeRivalry(); where != lab.Nowhere {
			t.shareCode()
			if err := t.showRivalry(rivalry, where); err != nil {
				t.ui.Toast.Error(fmt.Sprintf("That cannot be shown: %v.", err))
			}
		}
	case *compare.Compare:
		sent, rest.StopPlaying = tab.ForLab(), tab.TakeCancel()
	case *measuring.Measure:
		sent = tab.ForLab()
		t.serveMeasure(out)
	case *study.Study:
		asked := tab.TakeRequests()
		sent, out.Save, out.Pick, out.Several = asked.ForLab, cmp.Or(asked.Save, out.Save), asked.Pick, asked.Pick
	case *learn.Learn:
		sent, rest.Results = tab.ForLab(), tab.TakeCopy()
		save, pick := tab.TakeFiles()
		t.FromLesson, out.Save, out.Pick, out.Several = sent != nil, cmp.Or(save, out.Save), pick, pick
	}
	if sent != nil {
		t.Show(sent)
	}
	return rest
}

func (t *Tabs) serveMeasure(out *host.Output) {
	rebaser := t.rebaser()
	if rebaser == nil {
		return
	}
	switch rebaser.TakeRequest() {
	case page.PickRecording:
		out.Pick = true
	case page.LabSettings:
		if err := rebaser.Rebase(t.labScenario()); err != nil {
			t.ui.Toast.Error(fmt.Sprintf("The Lab’s settings cannot be used here: %v.", err))
		}
	case page.NoRequest:
	}
}

// rebaser is the page on screen, if it is one that can take a scenario from outside.
func (t *Tabs) rebaser() page.Rebaser {
	if t.Name() != measuring.Tab.Name {
		return nil
	}
	rebaser, _ := t.measure.Page().(page.Rebaser)
	return rebaser
}

// labScenario is what the Lab shows, or would open on.
func (t *Tabs) labScenario() *scenario.Scenario {
	if t.lab == nil {
		return scenario.Opening()
	}
	return t.lab.Scenario()
}

// Replay returns the run that a recording would join: the one on screen or, from a lesson, the Lab's.
// Play shows the outcome. Measured says that it is the base of many runs.
func (t *Tabs) Replay() (base *scenario.Scenario, measured bool, play func(*scenario.Scenario) error) {
	if page := t.rebaser(); page != nil {
		return page.State().Base, true, page.Rebase
	}
	base = t.labScenario()
	if t.Run() != nil {
		base = t.shown.Scenario()
	}
	return base, false, func(s *scenario.Scenario) error {
		t.Show(s.Without(scenario.LoopSetting.All()))
		return nil
	}
}
