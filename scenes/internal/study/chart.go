package study

import (
	"fmt"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// The picture of a summary: for each question, a bar for each condition, over a thin one for what was published.

const nameWidth, numberWidth, leastScale, gutter render.Px = 128, 36, 110, 20

// drawChart puts the questions side by side, where they share the conditions' names, or else under each other.
func (t *table) drawChart(f *form.Form, room render.Px) {
	const head = 44
	questions := len(t.protocol.Questions)
	abreast, rowHeight := questions, min(max((room-head-form.Gap)/render.Px(len(t.bands)), 44), 90)
	if f.W < nameWidth+render.Px(questions)*(leastScale+numberWidth+gutter) {
		abreast, rowHeight = 1, 28
	}
	for first := 0; first < questions; first += abreast {
		area := f.CutTop(head + rowHeight*render.Px(len(t.bands)))
		names := area.CutLeft(nameWidth)
		names.CutTop(head)
		for _, b := range t.bands {
			f.UI.List.TextIn(names.CutTop(rowHeight), render.Left, b.Label, render.Heading, f.UI.Theme.Text)
		}
		for i := range abreast {
			column := area.Column(i, abreast, gutter)
			drawScale(f.UI, column.CutTop(head), &t.protocol.Questions[first+i])
			for _, b := range t.bands {
				drawRating(f.UI, column.CutTop(rowHeight), &b.entries[first+i])
			}
		}
		f.CutTop(form.Gap)
	}
}

func (t *table) drawKey(f *form.Form) {
	row, theme := f.CutTop(22), f.UI.Theme
	entry := func(name string, height render.Px, color render.Color) {
		f.UI.List.Box(render.Around(row.CutLeft(24).Center(), 24, height), 2, color)
		row.CutLeft(6)
		f.UI.List.TextIn(row.CutLeft(render.Body.Width(name)+gutter), render.Left, name, render.Body, theme.Text)
	}
	entry(t.ours, 12, theme.Accent)
	entry(t.protocol.Author+", as published", 5, theme.Muted)
}

// drawScale names a question, and the two ends of its scale.
func drawScale(ui *kit.UI, r render.Rect, q *blind.Question) {
	ui.List.TextIn(r.CutTop(26), render.Left, q.Label, render.Heading, ui.Theme.Text)
	r.CutRight(numberWidth)
	least, most := fmt.Sprint(q.Least, " ", q.Anchors[0]), fmt.Sprint(q.Anchors[len(q.Anchors)-1], " ", q.Most)
	if !render.Small.Fits(least+"  "+most, r.W) {
		least, most = fmt.Sprint(q.Least), fmt.Sprint(q.Most)
	}
	ui.List.TextIn(r, render.Left, least, render.Small, ui.Theme.Muted)
	ui.List.TextIn(r, render.Right, most, render.Small, ui.Theme.Muted)
}

func drawRating(ui *kit.UI, r render.Rect, e *entry) {
	const thin, stub = 5, 4
	list, theme := ui.List, ui.Theme
	ui.Reader.Say(e.id, host.RoleImage, r, e.spoken)
	number, track := r.CutRight(numberWidth), r.Inset(0, r.H/8)
	theirs := track.CutBottom(thin)
	track.CutBottom(2)
	// The lowest rating still has a stub, so that it does not look like none.
	length := func(rating float64) render.Px { return stub + (r.W-stub)*render.Px((rating-e.Least)/(e.Most-e.Least)) }
	list.Box(track, 3, theme.Field)
	if e.Theirs != nil {
		list.Box(theirs.CutLeft(length(e.Theirs.Mean)), 2, theme.Muted)
	}
	if e.Ours.Count() == 0 {
		list.TextIn(number, render.Right, "–", render.Heading, theme.Muted)
		return
	}
	list.Box(track.CutLeft(length(e.Ours.Mean())), 3, theme.Accent)
	list.TextIn(number, render.Right, fmt.Sprintf("%.1f", e.Ours.Mean()), render.Heading, theme.Text)
	if margin, _ := e.Ours.Margin(); margin > 0 {
		low, high := e.Interval(e.Ours.Mean(), margin)
		y := track.Center().Y
		list.Line(render.Pt(r.X+length(low), y), render.Pt(r.X+length(high), y), render.Solid(2), theme.Text)
	}
}
