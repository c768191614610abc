package learn

// The course map: where the student stands, and a way to every step.

import (
	"fmt"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

const (
	mapID = "learn/lessons"
	lead  = "In an online game, nobody sees the same world. Each lesson lets you feel one problem, asks what you think " +
		"will happen, and then runs it."
)

type courseMap struct {
	*writer
	*catalog
	requests *requests
	// resetting says that it is asking whether to forget all progress.
	resetting bool
}

func (m *courseMap) readKeys() {
	if struck := m.struck(); m.screen.presenting && struck.Has(forwardKeys) {
		m.requests.goTo(lessons.Place{Lesson: m.entries[0].Lesson})
	} else {
		m.ui.Scroll.ByKeys(mapID, struck)
	}
}

func (m *courseMap) draw(r render.Rect, margin render.Px) {
	const sideWidth, widest = 340, 1320
	s := &m.screen
	r = render.Around(r.Center(), min(r.W, widest), r.H)
	beside := !s.compact && !s.upright
	if beside {
		side := r.CutLeft(min(sideWidth, 0.36*r.W))
		r.CutLeft(margin)
		m.ui.Panel(side)
		c := m.beginScroll("learn/overview", side.Inset(0, gap), s.inset)
		m.ui.Reader.Name("learn/overview", "The course")
		c.CutTop(gap / 2)
		m.drawOverview(c)
		m.drawTools(c)
		c.end()
	}
	if m.reference.isOpen() {
		m.reference.draw(r)
		return
	}
	r = r.Inset(-margin, -margin)
	c := m.beginScroll(mapID, r, margin)
	m.ui.Reader.Name(mapID, "The lessons")
	c.CutTop(margin - gap/2)
	if !beside {
		c.indent(gap, gap, m.drawOverview)
		c.Space(2 * gap)
	}
	for rest := m.entries; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].chapter == rest[0].chapter {
			count++
		}
		m.drawChapter(c, rest[:count])
		c.CutTop(margin)
		rest = rest[count:]
	}
	if !beside {
		c.indent(gap, gap, m.drawTools)
	}
	c.end()
}

func (m *courseMap) drawOverview(c *column) {
	s, theme := &m.screen, m.ui.Theme
	c.write("learn/title", host.RoleHeading, "How games hide lag", s.title, theme.Text)
	c.Space(gap / 2)
	c.write("learn/lead", host.RoleParagraph, lead, render.Font{Size: 15}, theme.Muted)

	var steps, done int
	for _, e := range m.entries {
		count, _ := e.done()
		steps, done = steps+len(e.Steps), done+count
	}
	c.Space(2 * gap)
	tally := fmt.Sprintf("Lessons finished: %d of %d", countFinished(m.entries), len(m.entries))
	c.write("learn/tally", host.RoleParagraph, tally, render.Value, theme.Text)
	c.Space(6)
	m.ui.ProgressBar(c.CutTop(6), float64(done)/float64(steps))

	m.drawContinue(c)
	// These two are wanted in the midst of the work, so on a phone they stand above the long list of lessons.
	c.Space(gap + 4)
	row := c.CutTop(s.row)
	m.drawOpener("learn/glossary", row.CutLeft(0.4*row.W), glossaryPage)
	row.CutLeft(gap)
	if m.ui.Button(copyID, row, copyResults, m.progressLook()) {
		m.ui.Later(m.requests.copyResults)
	}
}

// progressLook is that of a button which needs some progress.
func (m *courseMap) progressLook() kit.Look {
	if !m.book.Started() {
		return kit.Disabled
	}
	return kit.Normal
}

func (m *courseMap) drawOpener(id string, r render.Rect, page referencePage) {
	switch open := m.reference.page == page; {
	case !m.ui.Button(id, r, pageTitles[page], kit.LookOf(open)):
	case open:
		m.reference.page = noPage
	default:
		m.reference.open(page, id)
	}
}

func (m *courseMap) drawContinue(c *column) {
	theme := m.ui.Theme
	place, found := m.resume()
	c.Space(gap)
	if !found {
		c.write("learn/up-next", host.RoleParagraph, "You have done every step. Any of them opens again.", render.Body,
			theme.Muted)
		return
	}
	label, e := "Continue", m.find(place.Lesson)
	if !m.book.Started() {
		label = "Start"
	}
	c.Space(gap)
	if m.ui.Button(continueID, c.CutTop(kit.TouchSize), label, kit.Primary) {
		m.requests.goTo(place)
	}
	c.Space(6)
	next := fmt.Sprintf("%s, step %d: %s", e.name, place.Step+1, e.Steps[place.Step].Title)
	c.write("learn/up-next", host.RoleParagraph, next, render.Small, theme.Muted)
}

func (m *courseMap) drawTools(c *column) {
	c.caption("learn/reference", "Can it be trusted?")
	m.drawOpener("learn/limits", c.CutTop(m.screen.row), limitsPage)
	c.caption("learn/yours", "Your progress")
	const kept = "It is kept on this device, and sent nowhere."
	c.write("learn/kept", host.RoleParagraph, kept, render.Small, m.ui.Theme.Muted)
	if !m.resetting {
		m.resetting = c.button("learn/reset", "Start over…", m.progressLook())
		if m.resetting {
			m.spotted, m.focus = "learn/reset", "learn/reset/no"
		}
		return
	}
	top := c.Y
	c.Space(gap + 4)
	c.write("learn/reset/ask", host.RoleStatus, "Forget all your answers and progress?", render.Value, m.ui.Theme.Text)
	c.Space(gap)
	row := c.CutTop(m.screen.row)
	if m.ui.Button("learn/reset/no", row.Column(0, 2, gap), "Keep them", kit.Normal) {
		m.resetting, m.focus = false, "learn/reset"
	}
	if m.ui.Button("learn/reset/yes", row.Column(1, 2, gap), "Forget them", kit.Normal) {
		m.ui.Later(m.book.Reset)
		m.resetting, m.focus = false, continueID
	}
	c.spot("learn/reset", top)
}
