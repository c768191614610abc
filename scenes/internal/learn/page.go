package learn

// A step's page: the keys, where the text and the picture go, and what has been made of it.

import (
	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/history"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/stage"
)

type page struct {
	*exercise
	card   card
	slides slides
	// seen says that it has been on screen, and covered that a reference was open over its picture.
	seen, covered bool
	// viewed is the view of viewedRun. The link asks for it on every frame.
	viewed    lessons.StepView
	viewedRun *scenario.Scenario
	// viewedCode is in the view even where it fails, and so has not reached the stage.
	viewedCode string
}

func (p *page) update() {
	if !p.seen {
		p.seen = true
		p.firstSight()
	}
	if p.reference.isOpen() && !p.covered {
		p.stage.Playhead.Cue(p.stage.Playhead.At(), false)
	}
	p.covered = p.reference.isOpen()
	p.readKeys()
	p.suitStage()
	p.slides.solve()
	p.exercise.update()
	p.slides.vet(false)
	p.shifting = p.stage.Loading()
}

// bare reports whether the stage stands alone, as it does on paper and on a slide.
func (p *page) bare() bool { return p.still || p.ui.Hidden.Has(kit.Handles) }

func (p *page) suitStage() {
	s := &p.screen
	p.stage.Manner = stage.Manner{
		Veiled: p.question.veiled(), Compact: s.compact, Large: s.presenting && !s.compact, Bare: p.bare(),
		Fills: !s.upright && !p.bare(), Leeway: p.leeway(),
		Quiet: s.presenting && !p.slides.controlsWanted() || !s.presenting && p.ui.Hidden.Has(kit.Transport),
	}
}

func (p *page) readKeys() {
	struck := p.struck()
	if struck.Has(host.KeySpace) {
		p.stage.TogglePlay()
	}
	p.slides.presenter.watch(p.ui.In)
	switch {
	case p.reference.isOpen():
	case p.screen.presenting:
		p.slides.readClicker(struck)
	case p.stage.Playable():
		p.ui.Scroll.ByKeys(textID, struck&^(host.KeyUp|host.KeyDown))
	case p.question.veiled():
		p.question.obey(struck & answerKeys)
		p.ui.Scroll.ByKeys(textID, struck&^answerKeys)
	default:
		p.ui.Scroll.ByKeys(textID, struck)
	}
}

func (p *page) draw(r render.Rect, margin render.Px) {
	p.suitStage()
	if p.bare() {
		p.stage.Arrange(r)
		p.stage.Draw()
		return
	}
	reading := p.reference.isOpen()
	if reading && p.screen.tight() {
		p.reference.draw(r)
		return
	}
	card, pictured := r, true
	var desk render.Rect
	switch {
	case !p.screen.upright:
		card = r.CutLeft(p.cardWidth(r))
		r.CutLeft(margin)
		picture := r
		if p.desk() != nil && !p.screen.compact {
			desk = p.desk().cut(&picture, margin)
		}
		p.stage.Arrange(picture)
	case p.screen.reading && !p.screen.presenting && !p.coding():
		pictured = false
	default:
		// The text gets whatever the picture does not need.
		r.CutBottom(p.textHeight(r) + margin)
		card.CutTop(p.stage.Arrange(r).H + margin)
	}
	switch {
	case p.screen.presenting:
		p.slides.draw(card)
	case p.coding():
		desk = card
	default:
		p.card.draw(card)
	}
	if reading {
		p.reference.draw(r)
		return
	}
	if !desk.Empty() {
		p.desk().draw(desk, margin)
	}
	if pictured {
		p.stage.Draw()
	}
}

// coding reports whether the editor has taken the place of the text.
func (p *page) coding() bool {
	return p.screen.coding && p.screen.tight() && !p.screen.presenting && p.desk() != nil
}

// textHeight leaves the picture a little over half of an upright screen, and more while it has keys for fingers.
func (p *page) textHeight(r render.Rect) render.Px {
	const least = 170
	if p.coding() {
		return render.Px(int(0.56 * r.H))
	}
	return render.Px(int(max(0.46*r.H-0.6*p.stage.PadRoom(), least)))
}

// leeway is what the picture may take from the text under it. Answers and keys for fingers leave nothing to spare.
func (p *page) leeway() render.Px {
	if !p.screen.upright || p.still || p.screen.presenting || p.question != nil || p.stage.PadRoom() > 0 {
		return 0
	}
	return 32
}

func (p *page) cardWidth(r render.Rect) render.Px {
	switch {
	case p.coding():
		return render.Px(int(0.58 * r.W))
	case p.screen.compact:
		return render.Px(int(max(0.42*r.W, 220)))
	case p.screen.presenting:
		return p.slides.widthIn(r)
	case p.desk() != nil:
		return render.Px(int(min(max(0.28*r.W, 320), 440)))
	default:
		return render.Px(int(min(max(0.315*r.W, 320), 440)))
	}
}

// State is what is on screen.
func (l *Learn) State() history.State {
	if !l.onStep() {
		return history.State{Page: l.Address()}
	}
	p := l.arrive()
	return history.State{Page: p.link(p.view()), Run: l.stage.Scenario(), At: l.stage.Playhead.At(), Playing: l.stage.Playing()}
}

// Link opens the State. It names no moment while the run plays, or rests where the step puts it.
func (l *Learn) Link() string {
	if !l.onStep() {
		return l.Address()
	}
	view, s := l.arrive().view(), l.stage
	view.At = s.Playhead.At()
	view.Paused = !s.Playing() && (view.At != s.Staging().Moment || s.Scenario().Keyboards().Live())
	return l.page.link(view)
}

func (p *page) view() lessons.StepView {
	run, answer, code := p.stage.Scenario(), p.stagedAnswer(), ""
	if p.desk() != nil {
		code = p.task.attempt.Text
	}
	if run == p.viewedRun && answer == p.viewed.Answer && code == p.viewedCode {
		return p.viewed
	}
	p.viewedRun, p.viewedCode = run, code
	if p.desk() != nil {
		if written, err := p.task.Apply(run, p.task.attempt, lessons.Trial{}); err == nil {
			run = written
		}
	}
	p.viewed = lessons.StepView{Answer: answer, Changes: p.step.ChangesIn(run, answer)}
	return p.viewed
}

// link has no view of homework: a lecturer who has tried it out would hand their answers on.
func (p *page) link(view lessons.StepView) string {
	if p.homework() {
		return p.place.Link()
	}
	return lessons.Place{Lesson: p.place.Lesson, Step: p.place.Step, View: &view}.Link()
}

// stagedAnswer is the answer whose picture is on stage, as a view counts them.
func (p *page) stagedAnswer() int {
	switch q := p.question; {
	case q == nil || !q.revealed:
		return 0
	case q.wrong() && p.step.Staged(q.chosen+1) == p.stage.Staging() && (!p.screen.presenting || p.slides.beat == mistakeBeat):
		return q.chosen + 1
	default:
		return q.Right() + 1
	}
}
