package learn

import (
	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
)

// figures keeps a step's numbers up to date with the run on stage. While new numbers are being worked out the old ones
// stay, as the old picture does, so that text does not jump about under a slider.
type figures struct {
	lessons.Evaluator
	step *lessons.Step
	// shown is the staging on screen, with the student's settings.
	shown    lessons.Staging
	readings map[*lessons.Formula]lessons.Reading
}

// begin forgets the last step's numbers.
func (f *figures) begin(step *lessons.Step) {
	f.step, f.shown, f.readings = step, lessons.Staging{}, map[*lessons.Formula]lessons.Reading{}
}

// follow asks for the numbers of a run, if it is a new one.
func (f *figures) follow(staging *lessons.Staging, run *scenario.Scenario) {
	isNew := run != f.shown.Scenario
	f.shown = *staging
	f.shown.Scenario = run
	if isNew {
		f.Prepare(f.step, &f.shown)
	}
}

// Read is a figure of the run on stage.
func (f *figures) Read(formula *lessons.Formula) lessons.Reading {
	reading := f.Evaluator.Read(formula, &f.shown)
	if old, known := f.readings[formula]; !known || old.Pending || !f.Busy() {
		f.readings[formula] = reading
	}
	return f.readings[formula]
}

// Fill writes its figures into some prose.
func (f *figures) Fill(prose lessons.Prose) lessons.Prose {
	return prose.With(func(formula *lessons.Formula) string { return f.Read(formula).Text })
}
