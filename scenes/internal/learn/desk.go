package learn

import (
	"slices"
	"strings"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/drafts"
	"github.com/laglab/laglab/scenes/internal/editor"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// desk is where a student writes the code for a task.
type desk struct {
	*task
	editor editor.Editor
	ours   ours
	// drafts are those of the record or, before a room, of this visit alone.
	drafts drafts.Drafts
	author drafts.Author

	// beside says where the desk goes in a room of that width.
	room   render.Px
	beside bool

	// The rest is worked out from what was last seen.
	seen   sight
	remark editor.Remark
	// earlier are the student's texts that are not on screen, and menu offers them.
	earlier []string
	menu    []kit.Item
}

// sight is all that the desk's words depend on.
type sight struct {
	code, latest string
	figures      string
	judged       *lessons.Attempt
	meter        *measure.Meter
	at           world.Instant
	tight        bool
}

func newDesk(t *task) *desk {
	return &desk{
		task: t, editor: editor.Editor{ID: taskID, Title: "Your code"},
		ours: ours{task: t, card: editor.Listing{ID: oursID, Title: oursTitle}},
	}
}

func (d *desk) code() string { return d.attempt.Text }

// edit takes a text that was made from another.
func (d *desk) edit(was, now string) {
	d.try(lessons.Attempt{Text: now})
	if len(now) > script.MaxBytes {
		return
	}
	own := d.author.Write(was, now)
	d.drafts.Edit(own, now)
	answers, begun := d.homework(), now != d.step.Start().Text
	d.ui.Later(func() {
		d.record(func(record *progress.Step) {
			record.Code.Edit(own, now)
			if answers {
				record.Done = begun
			}
		})
		d.saved = d.recorded().Answer()
	})
}

// replace puts the code aside, for another text.
func (d *desk) replace(text string) { d.edit("", text) }

// withdrawOurs takes back the solution that a room was shown.
func (d *desk) withdrawOurs() {
	if solution, _ := d.figures.Solution(d.step); d.code() == solution.Text {
		d.replace(append(slices.Clip(d.drafts.Earlier), d.step.Start().Text)[0])
	}
}

func (d *desk) update() {
	if d.private {
		d.drafts = d.recorded().Code
	}
	d.ours.update()
	now := sight{code: d.code(), latest: d.drafts.Latest, judged: d.verdict.judged}
	now.figures, now.tight = d.ours.said, d.screen.tight()
	if moment := d.stage.Readable(); d.stage.Ready() && strings.Contains(now.code, "print") {
		now.meter, now.at = moment.Meter, moment.At
	}
	if now != d.seen {
		d.seen = now
		d.remark = d.remarkNow()
		d.listEarlier()
	}
}

func (d *desk) remarkNow() editor.Remark {
	v, printed := &d.verdict, d.printed()
	switch {
	case len(d.code()) > script.MaxBytes:
		return editor.TooLong
	case v.failure != nil && d.staged.Equal(*v.judged):
		return editor.Failure(v.failure)
	case v.failure != nil:
		return editor.Failure(v.failure, editor.LastGood)
	case v.Err != nil:
		return editor.Remark{Text: wording.Sentence(v.Err.Error()), Fault: true}
	case d.adopted && d.drafts.Latest != "" && d.drafts.Latest != d.step.Start().Text:
		return editor.Remark{Text: "This is not the code that you wrote last. That is under “Earlier”."}
	case printed != "":
		return editor.Remark{Text: printed}
	case d.screen.tight() && d.solved(): // There the editor covers the verdict.
		return editor.Remark{Text: "Solved. " + v.words, Detail: d.ours.said}
	case d.screen.tight():
		return editor.Remark{Text: v.words, Detail: d.ours.said}
	default:
		return editor.Remark{}
	}
}

// printed is the last few lines before the playhead.
func (d *desk) printed() string {
	const most, lately = 3, time.Second
	if d.seen.meter == nil {
		return ""
	}
	lines := d.seen.meter.Printed(d.seen.at.Add(-lately), d.seen.at)
	return strings.Join(xslices.Map(lines[max(len(lines)-most, 0):], words.Printed), "\n")
}

func (d *desk) listEarlier() {
	start := d.step.Start().Text
	d.earlier = xslices.Filter(d.drafts.All(), func(text string) bool { return text != start && text != d.code() })
	d.menu = editor.Menu("", d.earlier, d.code())
}

// cut takes the desk's room from the picture's: beside it, unless the starting code would wrap there.
func (d *desk) cut(picture *render.Rect, margin render.Px) (r render.Rect) {
	const narrowest, widest = 380, 640
	half := min(render.Px(int((picture.W-margin)/2)), widest)
	if d.room != picture.W {
		start := d.step.Start().Text
		d.room, d.beside = picture.W, half >= narrowest && kit.CodeHeight(start, half-2) <= kit.CodeHeight(start, picture.W)
	}
	if d.beside {
		r = picture.CutRight(half)
		picture.CutRight(margin)
		return r
	}
	share := render.Px(0.47)
	if d.screen.presenting { // A room cannot scroll.
		share = 0.6
	}
	r = picture.CutBottom(render.Px(int(share * picture.H)))
	picture.CutBottom(margin)
	return r
}

// showsOurs reports whether a room is being shown our code, in the editor itself.
func (d *desk) showsOurs() bool {
	return d.screen.presenting && d.ours.code == strings.TrimRight(d.code(), "\n")
}

// draw sets ours beside the student's code once the task is solved, if there is room.
func (d *desk) draw(r render.Rect, margin render.Px) {
	var beside render.Rect
	switch {
	case !d.ours.earned || d.screen.tight() || d.showsOurs():
	case r.W > r.H:
		beside = r.CutRight(render.Px(int((r.W - margin) / 2)))
		r.CutRight(margin)
	default:
		beside = r.CutBottom(min(d.ours.card.Height(d.ui, d.ours.code, r.W), render.Px(int(0.47*r.H))))
		r.CutBottom(margin)
	}
	was := d.code()
	if now := d.editor.Draw(d.ui, r, was, d.remark, d.drawHead); now != was {
		d.edit(was, now)
	}
	if !beside.Empty() {
		d.ours.card.Draw(d.ui, beside, d.ours.code)
	}
}

func (d *desk) drawHead(r render.Rect) {
	const again, toText, menuWidth = "Start again", "The task", 92
	ui := d.ui
	r.W += gap
	begun := d.code() != d.step.Start().Text
	if begun && ui.Button("learn/start-again", r.CutRight(kit.ButtonWidth(again)-gap), again, kit.Quiet) {
		ui.Later(func() { d.replace(d.step.Start().Text) })
	}
	r.CutRight(gap / 2)
	if len(d.menu) > 0 {
		if i, picked := ui.Dropdown("learn/earlier", r.CutRight(menuWidth), "Earlier", d.menu, -1); picked {
			text := d.earlier[i]
			ui.Later(func() { d.replace(text) })
		}
	}
	if !d.screen.tight() {
		title := d.editor.Title
		if d.showsOurs() {
			title = oursTitle
		}
		ui.List.TextIn(r, render.Left, title, render.Heading, ui.Theme.Text)
		return
	}
	look := kit.Normal
	if d.solved() {
		look = kit.Primary
	}
	r.X -= gap
	if ui.Button("learn/to-text", r.CutLeft(kit.ButtonWidth(toText)), toText, look) {
		d.screen.coding, d.focus = false, writeID
		if !d.solved() {
			d.spotted = verdictID
		}
	}
}

const writeID = "learn/write"

// drawOpener leads from the text to the editor, where there is no room for both.
func (d *desk) drawOpener(c *column) {
	label, look := "Write the code", kit.Primary
	if d.solved() {
		label, look = "Your code", kit.Normal
	}
	if c.button(writeID, label, look) {
		d.screen.coding, d.focus = true, "learn/to-text"
	}
}
