package study

import (
	"strconv"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
)

// table shows a summary: what was liked best, a chart of the ratings, and then what each condition was.
type table struct {
	id, title string
	// lead stands above the chart, and smallPrint under it.
	lead, smallPrint string
	// ours names whose ratings these are.
	ours     string
	protocol *blind.Protocol
	bands    []band
	// watch, if not nil, opens a condition in the Lab.
	watch func(*blind.Condition)

	// The figures and the list are folded away at the end.
	listTitle               string
	list                    []string
	showsFigures, showsList bool
}

// band is one condition.
type band struct {
	*blind.Condition
	// about says what was hidden, since its name means nothing to most who have just played it.
	about string
	// entries are its ratings, and then its measurements.
	entries []entry
}

// entry is a line with its words, which are made once.
type entry struct {
	blind.Line
	id, ourText, spoken string
}

func newTable(id, ours string, s *blind.Summary) table {
	t := table{id: id, title: s.Design.Title(), ours: ours, protocol: s.Design.Protocol()}
	t.lead, t.smallPrint = words.Favourites(ours, s), words.StudyMethod(s)
	for _, outcome := range s.Outcomes {
		var entries []entry
		for _, line := range s.Lines(&outcome) {
			e := entry{Line: line, id: id + "/" + outcome.Name + "/" + line.Name}
			e.ourText = words.OurMean(line)
			e.spoken = line.Label + ". " + ours + ": " + e.ourText + "."
			if line.Theirs != nil {
				e.spoken += " " + t.protocol.Author + ": " + words.PublishedMean(line) + "."
			}
			entries = append(entries, e)
		}
		t.bands = append(t.bands, band{outcome.Condition, outcome.Help, entries})
	}
	return t
}

// drawPicture grows into so much room.
func (t *table) drawPicture(f *form.Form, room render.Px) {
	bottom := f.Y + room - render.Small.Height(t.smallPrint, f.W) - form.Gap
	if t.title != "" {
		f.Heading(t.id, t.title)
	}
	f.Answer(t.id+"/lead", t.lead)
	t.drawKey(f)
	t.drawChart(f, bottom-f.Y)
	f.Note(t.id+"/about", t.smallPrint)
}

func (t *table) draw(f *form.Form) {
	t.drawPicture(f, 0)
	for i := range t.bands {
		t.drawAbout(f, &t.bands[i])
	}
	f.Rule()
	t.showsFigures = f.UI.Disclosure(t.id+"/figures", f.Row(), "All the figures", t.showsFigures)
	if t.showsFigures {
		for i := range t.bands {
			t.drawFigures(f, &t.bands[i])
		}
		f.Note(t.id+"/source", "In grey, as published: "+t.protocol.Source+".")
	}
	t.showsList = f.UI.Disclosure(t.id+"/list", f.Row(), t.listTitle, t.showsList)
	if t.showsList {
		for i, line := range t.list {
			f.Paragraph(t.id+"/list/"+strconv.Itoa(i), line)
		}
	}
}

// drawAbout says what a condition was.
func (t *table) drawAbout(f *form.Form, b *band) {
	const label, leastWords = "See in the Lab", 300
	id := t.id + "/" + b.Name
	describe := func(f *form.Form) {
		f.Write(id, host.RoleHeading, b.Label, render.Value, f.UI.Theme.Text)
		f.Note(id+"/about", b.about)
		if b.Finding != "" {
			f.Note(id+"/finding", t.protocol.Author+": "+b.Finding+".")
		}
	}
	f.Rule()
	if t.watch == nil {
		describe(f)
		return
	}
	f.WithButtons(leastWords, describe, button(id+"/lab", label, func() { t.watch(b.Condition) }))
	f.UI.Reader.Name(id+"/lab", label+": "+b.Label)
}

// drawFigures is a table of a condition's ratings and measurements, beside the published ones.
func (t *table) drawFigures(f *form.Form, b *band) {
	const height, theirWidth, widest = 20, 72, 520
	list, theme, id := f.UI.List, f.UI.Theme, t.id+"/"+b.Name
	cells := func(label, ours, theirs string, font render.Font) render.Rect {
		row := f.CutTop(height)
		row.W = min(row.W, widest)
		whole := row
		list.TextIn(row, render.Left, label, font, theme.Text)
		if row.W < font.Width(label)+margin+render.Label.Width(ours)+theirWidth {
			row.Y = f.CutTop(height).Y
		}
		list.TextIn(row.CutRight(theirWidth), render.Right, theirs, render.Small, theme.Muted)
		list.TextIn(row, render.Right, ours, render.Label, theme.Accent)
		return whole
	}
	title := b.Label
	if t.watch == nil {
		title += ", n = " + strconv.Itoa(b.entries[0].Ours.Count())
	}
	f.UI.Reader.Say(id+"/figures", host.RoleHeading, cells(title, t.ours, t.protocol.Author, render.Value), title)
	for i, e := range b.entries {
		row := cells(e.Label, e.ourText, words.PublishedMean(e.Line), render.Small)
		if i >= len(t.protocol.Questions) { // The chart has told a screen reader the others.
			f.UI.Reader.Say(e.id, host.RoleParagraph, row, e.spoken)
		}
	}
	f.CutTop(form.Gap)
}
