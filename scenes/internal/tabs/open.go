package tabs

import (
	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/compare"
	"github.com/laglab/laglab/scenes/internal/history"
	"github.com/laglab/laglab/scenes/internal/lab"
	"github.com/laglab/laglab/scenes/internal/learn"
	"github.com/laglab/laglab/scenes/internal/measuring"
	"github.com/laglab/laglab/scenes/internal/study"
)

// Open shows what a link leads to, or leaves what is running as it is if the link is bad.
func (t *Tabs) Open(link address.Link) error {
	s, err := link.Run()
	switch {
	case err != nil:
		return err
	case link.Measure != nil:
		t.turnToMeasure().Open(*link.Measure)
		t.handed = t.labScenario().Code()
	case link.Study != nil:
		t.Study().Open(*link.Study)
	case link.Place != nil:
		t.Teach(*link.Place)
	default:
		t.Show(s)
	}
	return nil
}

// Show opens a scenario in the tab that it asks for. Its theme becomes the app's.
func (t *Tabs) Show(s *scenario.Scenario) {
	if theme, given := s.Values().Given(scenario.Theme.All()); given {
		t.framing.Theme, s = theme.Word, s.Without(scenario.Theme.All())
	}
	switch {
	case s.Compares() && t.compare == nil:
		t.compare = compare.New(t.ui, s)
	case s.Compares():
		t.compare.Open(s)
	case t.lab == nil:
		t.lab = lab.New(t.ui, s, t.kept)
	default:
		t.lab.Open(s)
	}
	t.shown = t.lab
	if s.Compares() {
		t.shown, t.handed = t.compare, t.labScenario().Code()
	}
}

// Teach opens a place in the course.
func (t *Tabs) Teach(place lessons.Place) { t.Course().Open(place) }

// Course shows the Learn tab as it was left.
func (t *Tabs) Course() *learn.Learn {
	if t.learn == nil {
		t.learn = learn.New(t.ui, t.store)
	}
	t.shown, t.FromLesson = t.learn, false
	return t.learn
}

// Marking reports whether the tab on screen is waiting for hand-ins, or for the lesson to mark them by.
func (t *Tabs) Marking() bool { return t.learn != nil && t.shown == t.learn && t.learn.Marking() }

func (t *Tabs) turnToMeasure() *measuring.Measure {
	t.shown = t.measureTab()
	return t.measure
}

func (t *Tabs) measureTab() *measuring.Measure {
	if t.measure == nil {
		t.measure = measuring.New(t.ui)
		t.measure.Turn(0)
	}
	return t.measure
}

// Tune shows what to set for a recorded connection, which may be nil, and for the path of a run if it has one.
func (t *Tabs) Tune(replay *recording.Replay, run *scenario.Scenario) error {
	err := t.measureTab().Tune(replay, run)
	if err == nil {
		t.shown = t.measure
	}
	return err
}

// HandOver has Measure open on that answer, when it is next shown.
func (t *Tabs) HandOver(replay *recording.Replay, run *scenario.Scenario) {
	_ = t.measureTab().Tune(replay, run) // One that says too little can still be watched.
}

// Study shows the Study tab as it was left.
func (t *Tabs) Study() *study.Study {
	if t.study == nil {
		t.study = study.New(t.ui, t.store, t.studySeed)
	}
	t.shown = t.study
	return t.study
}

// TurnTo shows a tab as it was left. The course goes to its map if it is on screen already.
func (t *Tabs) TurnTo(tab string) {
	if tab == scenario.CompareScene && t.compare == nil {
		t.compare, t.handed = compare.New(t.ui, scenario.OpeningComparison()), ""
	}
	t.shareCode()
	switch {
	case tab == lessons.Scene && (t.learn == nil || t.Name() == lessons.Scene):
		t.Teach(lessons.Place{})
	case tab == lessons.Scene:
		t.shown, t.FromLesson = t.learn, false
	case tab == scenario.CompareScene:
		t.shown = t.compare
	case tab == measuring.Tab.Name:
		t.turnToMeasure()
	case tab == study.Tab.Name:
		t.Study()
	case t.lab == nil:
		t.Show(scenario.Opening())
	default:
		t.shown = t.lab
	}
}

// Enter shows a state. A person's run waits for them, since a key would replace what they played after it.
func (t *Tabs) Enter(state history.State) error {
	link, err := address.Parse(state.Page)
	switch {
	case link.Place != nil:
		if link.Place.Lesson != nil {
			view := lessons.StepView{}
			if link.Place.View != nil {
				view = *link.Place.View
			}
			view.Paused, view.At, link.Place.View = !state.Playing || state.HasKeys(), state.At, &view
		}
		t.Teach(*link.Place)
	case state.Run != nil:
		t.Show(state.Run.PausedAt(state.At))
		if state.Playing && !state.Run.Keyboards().Live() {
			t.Run().Playhead.Cue(state.At, true)
		}
	case link.Measure != nil && t.measure != nil && t.measure.Link() == state.Page:
		t.shown = t.measure // with what it has measured
	case link.Study != nil && t.study != nil && t.study.Link() == state.Page:
		t.TurnTo(study.Tab.Name)
	default:
		if err != nil {
			return err
		}
		return t.Open(link)
	}
	return nil
}

// Simulation is what a tab simulates for its picture.
type Simulation interface {
	Progress() (share float64, slow bool)
	Refusal() error
	GiveUp() (shows bool)
}

// Simulation is that of the tab on screen, or nil.
func (t *Tabs) Simulation() Simulation {
	if t.learn != nil && t.shown == t.learn && t.learn.Scenario() != nil {
		return t.learn.Stage()
	}
	s, _ := t.shown.(Simulation)
	return s
}

// Discard drops the Lab or Compare, whichever is on screen, when it has nothing to show. Open another page at once.
func (t *Tabs) Discard() {
	if t.shown == t.lab {
		t.lab = nil
	} else {
		t.compare = nil
	}
}
