// Package editor shows code for a user to edit, with what is wrong with it. It knows nothing of what the code is for.
package editor

import (
	"strings"

	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Editor is a card of code. Its zero value needs only an ID and a Title.
type Editor struct {
	// ID is that of its text box. Its remark is ID+"/remark".
	ID, Title                  string
	box                        kit.CodeBox
	remark                     Remark
	spoken, remarkID, scrollID string
}

// Remark is a sentence that stands under the code.
type Remark struct {
	// Detail follows Text, in smaller letters.
	Text, Detail string
	// Fault makes it an error. Line, unless it is 0, is then marked.
	Fault bool
	Line  int
}

// TooLong is the remark on code that is over the limit.
var TooLong = Remark{Text: wording.Sentence(script.ErrTooLong.Error()) + " It is neither run nor kept.", Fault: true}

// LastGood says what the picture shows while the code fails.
const LastGood = "The picture is of the last code that worked."

// Failure is the remark on code that has failed, with some more lines of detail.
func Failure(err *script.Error, more ...string) Remark {
	what, call := words.CodeFailure(err)
	return Remark{Text: what, Detail: strings.Join(append(call, more...), "\n"), Fault: true, Line: err.Line}
}

func (r *Remark) height(width render.Px) render.Px {
	return render.Body.Height(r.Text, width-2*padding) + render.Small.Height(r.Detail, width-2*padding) + padding
}

const (
	radius, padding          render.Px = 8, 12
	titleHeight, titleMargin render.Px = 32, 8
)

func headHeight(ui *kit.UI) render.Px { return ui.ControlHeight(titleHeight) + 2*titleMargin }

// Draw fills r, and returns the code as the user has left it on this frame: pass that on the next. Head, unless it is nil,
// draws the title's row in place of the title.
func (e *Editor) Draw(ui *kit.UI, r render.Rect, code string, remark Remark, head func(render.Rect)) string {
	theme, whole := ui.Theme, r
	ui.List.Box(r, radius, theme.Field)
	if title := r.CutTop(headHeight(ui)).Inset(padding, titleMargin); head != nil {
		head(title)
	} else {
		ui.List.TextIn(title, render.Left, e.Title, render.Heading, theme.Text)
	}
	var foot render.Rect
	if remark.Text != "" {
		foot = r.CutBottom(min(remark.height(r.W), r.H/2))
	}
	r.CutBottom(padding / 2)
	code = e.box.Draw(ui, e.ID, r.Inset(1, 0), e.Title, code, remark.Line)
	e.drawRemark(ui, foot, remark)
	edge := theme.Border
	if ui.Keys.EditingCode() {
		edge = theme.Accent
	}
	ui.List.Outline(whole, radius, render.Solid(1), edge)
	return code
}

// ScrollTo brings a line to the top, as far as the code is long enough.
func (e *Editor) ScrollTo(line int) { e.box.Top = line }

func (e *Editor) drawRemark(ui *kit.UI, r render.Rect, remark Remark) {
	if e.remarkID == "" {
		e.remarkID, e.scrollID = e.ID+"/remark", e.ID+"/remark/lines"
	}
	if remark != e.remark {
		e.remark, e.spoken = remark, strings.TrimSpace(remark.Text+"\n"+remark.Detail)
	}
	// A screen reader follows only a region that was there before its text.
	ui.Reader.Say(e.remarkID, host.RoleStatus, r, e.spoken)
	if r.Empty() {
		return
	}
	ink := ui.Theme.Muted
	if remark.Fault {
		ink = ui.Theme.Wrong
	}
	ui.List.Line(render.Pt(r.X, r.Y), render.Pt(r.Right(), r.Y), render.Solid(1), ui.Theme.Border)
	column := ui.Scroll.Begin(e.scrollID, r.Inset(0, padding/2)).Inset(padding, 0)
	column.CutTop(ui.List.Paragraph(column, remark.Text, render.Body, ink))
	column.CutTop(ui.List.Paragraph(column, remark.Detail, render.Small, ui.Theme.Muted))
	ui.Scroll.End(column)
}
