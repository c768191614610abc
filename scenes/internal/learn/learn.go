// Package learn is the Learn scene: the course map, and each step of a lesson with its text beside its picture.
package learn

import (
	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
	"github.com/laglab/laglab/scenes/internal/learn/stage"
)

// Learn is the scene.
type Learn struct {
	// Presenting shows a step to a room: in large type, a beat at a time, and with nothing recorded.
	Presenting bool
	// StageOnly shows only a step's picture, with its pointers.
	StageOnly bool

	writer    writer
	catalog   *catalog
	check     check
	courseMap courseMap
	requests  requests
	presenter presenter
	cover     cover
	// marks, unless it is nil, covers its place. It outlasts the browser's Back, but no move that is made in the scene.
	marks *marks

	place lessons.Place
	// wanted is the view that the step was opened with, until it has been on screen.
	wanted *lessons.StepView
	// page is nil until the scene has arrived at the step, and stage until one is first opened.
	page  *page
	stage *stage.Stage
}

// New returns the scene, which draws through ui and opens on the map. With no store, progress lasts as long as it does.
func New(ui *kit.UI, store host.Store) *Learn {
	l := &Learn{writer: writer{ui: ui}, catalog: newCatalog(progress.Open(store))}
	l.writer.reference.writer, l.requests.scene = &l.writer, l
	l.courseMap = courseMap{writer: &l.writer, catalog: l.catalog, requests: &l.requests}
	l.cover = cover{writer: &l.writer, requests: &l.requests}
	return l
}

// Open goes to a step or, with the zero Place, to the map. A step that is already open stays as it is, unless a view
// is named.
func (l *Learn) Open(place lessons.Place) {
	l.writer.reference.page, l.courseMap.resetting = noPage, false
	if place.Lesson != nil {
		given := place.Lesson
		place.Lesson = l.catalog.add(given.Handout())
		l.check.begin(given, l.catalog.find(place.Lesson))
		if given.Homework && given.HasAnswers() {
			l.catalog.answers = given
		}
		place.Step = min(max(place.Step, 0), len(place.Lesson.Steps)-1)
	}
	view := place.View
	l.cover.renaming = false
	place.View = nil
	if place == l.place && view == nil {
		return
	}
	if l.page != nil {
		l.page.keepPlay()
	}
	l.place, l.page, l.wanted = place, nil, view
}

// arrive begins a visit to the open step, unless one is under way in the same mode.
func (l *Learn) arrive() *page {
	w, private := &l.writer, !l.Presenting && !l.StageOnly
	w.screen.presenting = l.Presenting
	if l.page != nil && l.page.private == private && l.page.student == l.student() {
		return l.page
	}
	step := l.catalog.find(l.place.Lesson).own(l.student()).Steps[l.place.Step]
	w.meaning, w.spotted, w.reference.code, w.screen.coding = meaning{}, "", listing{quotes: step.Code}, false
	w.figures.begin(step)
	if l.stage == nil {
		l.stage = stage.New(w.ui, &w.figures, step.Staging.Scenario)
	}
	v := &visit{writer: w, place: l.place, still: l.StageOnly, student: l.student()}
	v.journal = journal{entry: l.catalog.find(l.place.Lesson), step: step, stage: l.stage, private: private}
	x, t := openExercise(v, l.wanted), newTrail(v, l.catalog, &l.requests)
	l.page = &page{
		exercise: x,
		card:     card{exercise: x, trail: t, read: x.recorded().Done},
		slides:   slides{talk: newTalk(x), trail: t, presenter: &l.presenter},
	}
	return l.page
}

// Update takes the keys, moves on, simulates and stores.
func (l *Learn) Update() {
	w := &l.writer
	w.screen.presenting, w.shifting = l.Presenting, false
	if l.onStep() {
		l.arrive().update()
		l.wanted = nil
	}
	switch {
	case l.Marking():
		l.marks.update()
	case w.reference.isOpen():
		w.reference.readKeys()
	case l.onMap():
		l.courseMap.readKeys()
	case w.meaning.opener != "" && w.struck().Has(host.KeyEscape):
		w.meaning.close(w)
	}
	if w.focus != "" {
		w.ui.Keys.MoveFocus(w.focus)
		w.focus = ""
	}
	if trouble := l.catalog.book.TakeTrouble(); trouble != nil {
		w.ui.Toast.Error(wording.Sentence(trouble.Error()))
	}
}

// Draw draws the scene in r.
func (l *Learn) Draw(r render.Rect) {
	margin := render.Px(12)
	l.writer.screen.suit(l.writer.ui, r, l.onMap())
	if l.writer.screen.compact {
		margin = 6
	}
	r = r.Inset(margin, margin)
	switch {
	case l.Marking():
		l.marks.draw(r)
	case l.onMap():
		l.courseMap.draw(r, margin)
	case l.asksName():
		l.cover.draw(r, l.catalog.find(l.place.Lesson))
	default:
		l.page.draw(r, margin)
	}
}

// Check gets on with the check of a handed-out lesson, for a slice of a frame.
func (l *Learn) Check() {
	if !l.Marking() {
		l.check.advance(l.writer.ui)
	}
}

// Refresh takes in what another tab has saved.
func (l *Learn) Refresh() {
	// Another edition must not take the place of the lesson that is open.
	l.catalog.book.Refresh()
	if l.onMap() {
		l.catalog.stock()
	}
}

// Address is the link to the step, whatever has been made of it.
func (l *Learn) Address() string { return l.place.Link() }

func (l *Learn) onMap() bool { return l.place.Lesson == nil }

// onStep reports whether a step is on screen.
func (l *Learn) onStep() bool { return !l.onMap() && !l.Marking() && !l.asksName() }

// Hash identifies the run on stage. It is empty on the map, and while anything plays or is being worked out.
func (l *Learn) Hash() string {
	if l.page == nil || !l.onStep() || l.writer.figures.Busy() || !l.stage.Ready() {
		return ""
	}
	return l.stage.Hash()
}

// Settle pauses a run that plays at the step's moment, and finishes all the simulation that the next frame needs.
func (l *Learn) Settle() {
	if l.onStep() {
		l.arrive().settle()
	}
}

// Stage shows the run of a step. It is nil until one has been opened.
func (l *Learn) Stage() *stage.Stage { return l.stage }

// Playing reports whether the run on stage is moving.
func (l *Learn) Playing() bool { return l.page != nil && l.onStep() && l.stage.Playing() }

// Replay plays the step's stretch from its start, and returns it. It is empty on the map, and for a still picture.
func (l *Learn) Replay() scenario.Stretch {
	if !l.onStep() {
		return scenario.Stretch{}
	}
	l.arrive()
	staging := l.stage.Staging()
	l.stage.Playhead.Cue(staging.From, true)
	return scenario.Stretch{From: staging.From, To: staging.Moment}
}

// Scenario is what is on stage, or nil on the map.
func (l *Learn) Scenario() *scenario.Scenario {
	if !l.onStep() {
		return nil
	}
	l.arrive()
	return l.stage.Scenario()
}

// Reveal shows the outcome of the step's question, and records no answer.
func (l *Learn) Reveal() {
	if l.onStep() && !l.Homework() && l.arrive().question.veiled() {
		l.page.question.reveal()
	}
}
