package learn

import (
	"fmt"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// presenter is what the scene knows of the person at the keys.
type presenter struct {
	// wanted is for how much longer the controls show. They come back when the pointer moves or Tab is pressed.
	wanted       time.Duration
	pointer      render.Point
	pointerKnown bool
}

func (p *presenter) watch(in *host.Input) {
	const afterPointer, afterTab = 3 * time.Second, time.Hour
	switch {
	case in.Struck.Has(host.KeyTab) || in.Action.Verb != host.NoAction:
		p.wanted = afterTab
	case p.pointerKnown && in.Pointer != p.pointer || in.Down || in.Pressed:
		p.wanted = afterPointer
	default:
		p.wanted = max(p.wanted-in.Elapsed, 0)
	}
	p.pointer, p.pointerKnown = in.Pointer, true
}

// slides is the card that holds a step's text for a room: one beat at a time, in pages that never scroll.
type slides struct {
	talk
	trail
	presenter *presenter
	// width is the card's, as it was chosen for a room. It is settled once the figures are in.
	settled bool
	room    render.Rect
	width   render.Px
}

// controlsWanted also holds while the lecturer has asked the app for its controls.
func (k *slides) controlsWanted() bool {
	return k.presenter.wanted > 0 || !k.ui.Hidden.Has(kit.Settings)
}

func (k *slides) readClicker(struck host.Keys) {
	switch {
	case struck.Has(forwardKeys):
		k.presenter.wanted = 0
		k.requests.turn(1)
	case struck.Has(backKeys):
		k.presenter.wanted = 0
		k.requests.turn(-1)
	}
}

// widthIn gives the text more of the screen if that saves a page. A question or a task gets most, for a room must
// see all its choices at once.
func (k *slides) widthIn(room render.Rect) render.Px {
	if k.room == room && k.settled {
		return k.width
	}
	pages := func(share render.Px, beats ...beat) (count int) {
		card := room
		card.W = render.Px(int(share * room.W))
		for _, b := range beats {
			_, body, _ := k.parts(card, b)
			count += k.fill(body, b, unseen)
		}
		return count
	}
	share := render.Px(0.35)
	if wider, beats := render.Px(0.41), k.beats(); pages(wider, beats...) < pages(share, beats...) {
		share = wider
	}
	for k.step.Asks() && k.desk() == nil && share < 0.55 && pages(share, k.beats()[1]) > 1 {
		share += 0.06
	}
	k.settled = !k.figures.Busy()
	k.room, k.width = room, render.Px(int(share*room.W))
	return k.width
}

// parts keeps room for the controls while they are hidden, so that the pages stay the same when they come. A vote
// has none but its choices.
func (k *slides) parts(card render.Rect, b beat) (head, body, controls render.Rect) {
	body = card.Inset(k.screen.inset+2, gap)
	head = body.CutTop(k.screen.row + gap + 4)
	var height render.Px
	for _, key := range k.step.Controls {
		height += sliderHeight(k.ui)
		if key.Unit == setting.Word {
			height += 16
		}
	}
	if b != taskBeat && b != questionBeat {
		controls = body.CutBottom(min(height, body.H/3))
	}
	body.CutTop(gap)
	return head, body, controls
}

func (k *slides) draw(r render.Rect) {
	k.ui.Panel(r)
	head, body, controls := k.parts(r, k.beat)
	k.pages = k.fill(body, k.beat, unseen)
	k.page = min(k.page, k.pages-1)
	k.drawHead(head)
	k.fill(body, k.beat, k.page)
	if !k.controlsWanted() || k.question.veiled() || controls.Empty() {
		return
	}
	c := k.beginScroll("learn/controls", controls.Inset(-gap-4, 0), gap+4)
	c.Y -= gap / 2
	if k.task != nil {
		for _, d := range k.task.dials {
			d.draw(c)
		}
	}
	for _, draw := range k.controls.widgets {
		draw(&c.Rect)
	}
	k.ui.Scroll.End(c.Rect)
}

func (k *slides) drawHead(r render.Rect) {
	s := &k.screen
	row := r.CutTop(s.row)
	k.drawMarks(r, false)
	if k.controlsWanted() {
		row.W += gap
		if k.ui.IconButton(nextID, row.CutRight(s.row), kit.IconChevronRight, "On (Page Down)", kit.Quiet) {
			k.requests.turn(1)
		}
		if k.ui.IconButton("learn/back", row.CutRight(s.row), kit.IconChevronLeft, "Back (Page Up)", kit.Quiet) {
			k.requests.turn(-1)
		}
		if k.ui.Button("learn/map", row.CutRight(kit.ButtonWidth("Lessons")-gap), "Lessons", kit.Quiet) {
			k.requests.goTo(lessons.Place{})
		}
		if k.offersCode() && k.ui.Button(codeID, row.CutRight(kit.ButtonWidth("Code")-gap), "Code", kit.Quiet) {
			k.reference.open(codePage, codeID)
		}
	} else if k.pages > 1 {
		page := fmt.Sprintf("page %d of %d", k.page+1, k.pages)
		k.ui.List.TextIn(row.CutRight(s.small.Width(page)+gap), render.Right, page, s.small, k.ui.Theme.Muted)
	}
	where := k.whereabouts(s.small, row.W)
	k.ui.List.TextIn(row, render.Left, where, s.small, k.ui.Theme.Muted)
	k.ui.Reader.Say("learn/where", host.RoleStatus, row, where)
}

// fill draws one page of a beat, and counts them all.
func (k *slides) fill(r render.Rect, b beat, page int) (pages int) {
	c, s, q := k.column(r, page), &k.screen, k.question
	switch step := k.step; b {
	case textBeat:
		c.write("learn/title", host.RoleHeading, step.Title, s.title, k.ui.Theme.Text)
		c.Space(gap + 4)
		c.tell("learn/prose", step.Text, s.body)
	case questionBeat, outcomeBeat:
		c.tell(promptID, q.Prompt, s.strong)
		c.Space(gap)
		for i := range q.Answers {
			standing := offered
			if i == q.chosen {
				standing = picked
			}
			// The lecturer can mark what the room chose, to have it explained.
			if q.drawAnswer(c, i, standing, true) {
				q.chosen = i
			}
		}
		if b == outcomeBeat {
			q.drawContradiction(c)
		}
	case mistakeBeat:
		q.drawAnswer(c, q.chosen, refuted, false)
		q.explain(c, "learn/mistake", q.chosen)
		q.noteOtherRun(c)
	case answerBeat:
		q.drawAnswer(c, q.Right(), upheld, false)
		q.explain(c, feedbackID, q.Right())
	case taskBeat:
		c.tell(promptID, step.Task.Prompt, s.strong)
		c.Space(gap)
		if len(k.task.dials) != 1 {
			k.task.drawControls(c)
		} else if k.task.dials[0].drawBallot(c) {
			k.page = last // The verdict may have had to go on a page of its own.
		}
		if k.task.tried {
			k.task.drawVerdict(c)
		}
	case solutionBeat:
		for i, d := range k.task.dials {
			slider := d.slider()
			c.write(nth("learn/value", i), host.RoleParagraph, slider.Label+": "+slider.Value, s.strong, k.ui.Theme.Accent)
		}
		k.task.drawVerdict(c)
	case whyBeat:
	}
	if b == answerBeat || b == solutionBeat || b == whyBeat {
		k.drawWhy(c)
	}
	k.drawFootnotes(c)
	return c.Page + 1
}
