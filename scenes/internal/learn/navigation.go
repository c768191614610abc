package learn

import (
	"fmt"
	"strconv"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// requests are what the map and the pages ask of the scene. Those that move elsewhere wait until the frame is drawn.
type requests struct {
	scene *Learn
	// These wait for the app to take them.
	forLab *scenario.Scenario
	copied string
	save   *host.File
	pick   bool
}

func (r *requests) goTo(place lessons.Place) {
	l := r.scene
	l.writer.ui.Later(func() {
		l.marks = nil
		l.Open(place)
		switch {
		case l.onMap():
			l.writer.focus = continueID
		case l.asksName():
			l.writer.focus = nameID
		case l.arrive().question.veiled() && !l.Presenting:
			l.writer.focus = answersID
		default:
			l.writer.focus = nextID
		}
	})
}

// turn takes a room on or back: within the step, or else to the one beside it.
func (r *requests) turn(way int) {
	l := r.scene
	l.writer.ui.Later(func() {
		if l.arrive().slides.turn(way) {
			return
		}
		l.marks = nil
		l.Open(l.catalog.beside(l.place, way))
		if way < 0 && !l.onMap() {
			l.arrive().slides.turnToEnd()
		}
	})
}

func (r *requests) openInLab() {
	p := r.scene.arrive()
	p.stage.Playhead.Cue(p.stage.Playhead.At(), false)
	p.keepPlay()
	r.forLab = p.stage.Scenario().PausedAt(p.stage.Playhead.At())
}

func (r *requests) copyResults() {
	r.scene.Refresh()
	r.copied = r.scene.catalog.results(r.scene.writer.ui.In.Device.Address)
}

// ForLab returns the run that the student has just asked to see in the Lab, paused at the playhead, or nil.
func (l *Learn) ForLab() *scenario.Scenario {
	asked := l.requests.forLab
	l.requests.forLab = nil
	return asked
}

// TakeCopy returns the text that the student has just asked to have on the clipboard, or "".
func (l *Learn) TakeCopy() string {
	copied := l.requests.copied
	l.requests.copied = ""
	return copied
}

// TakeFiles returns the file that the user has just asked to save, if any, and whether they have asked to pick some.
func (l *Learn) TakeFiles() (save *host.File, pick bool) {
	r := &l.requests
	save, pick, r.save, r.pick = r.save, r.pick, nil, false
	return save, pick
}

// trail is where a step stands in the course, and the ways on and back.
type trail struct {
	at       *visit
	catalog  *catalog
	requests *requests
	// markIDs name the steps' marks.
	markIDs []string
}

func newTrail(at *visit, catalog *catalog, requests *requests) trail {
	t := trail{at: at, catalog: catalog, requests: requests}
	for i := range at.entry.Steps {
		t.markIDs = append(t.markIDs, "learn/step/"+strconv.Itoa(i+1))
	}
	return t
}

func (t trail) beside(way int) lessons.Place { return t.catalog.beside(t.at.place, way) }

// whereabouts says which step this is, in the longest words that fit.
func (t trail) whereabouts(font render.Font, width render.Px) string {
	var text string
	for _, format := range [...]string{"%s · step %d of %d", "%s · %d/%d", "%[2]d/%d"} {
		text = fmt.Sprintf(format, t.at.entry.name, t.at.place.Step+1, len(t.at.entry.Steps))
		if font.Fits(text, width) {
			break
		}
	}
	return text
}

// drawMarks draws a mark for each step. The current one is thicker, and those that are done are filled.
func (t trail) drawMarks(r render.Rect, pressable bool) {
	v, e, theme := t.at, t.at.entry, t.at.ui.Theme
	for i, step := range e.Steps {
		cell, height, color := r.Column(i, len(e.Steps), 4), render.Px(3), theme.Border
		if v.private && e.record(i).Done || !v.private && i < v.place.Step {
			color = theme.Accent.Mix(theme.Panel, 0.35)
		}
		if i == v.place.Step {
			height, color = 5, theme.Accent
		}
		v.ui.List.Box(render.Around(cell.Center(), cell.W, height), height/2, color)
		if !pressable {
			continue
		}
		// The map has a link to every step for the keyboard, so these need not lengthen its way through the card.
		gesture := v.ui.Area(t.markIDs[i], cell)
		v.ui.Hint(cell, step.Title)
		if gesture.Hovered {
			v.ui.Pointer.SetCursor(host.CursorHand)
		}
		if gesture.Clicked {
			t.requests.goTo(lessons.Place{Lesson: e.Lesson, Step: i})
		}
	}
}
