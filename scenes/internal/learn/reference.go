package learn

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// referencePage is something long to read, which takes the place of the picture or of the list of lessons.
type referencePage uint8

const (
	noPage referencePage = iota
	codePage
	glossaryPage
	limitsPage
)

var pageTitles = [...]string{codePage: "The code", glossaryPage: "Glossary", limitsPage: "What the model simplifies"}

// reference shows a referencePage.
type reference struct {
	*writer
	page referencePage
	// opener is the control that gets the keyboard back, and term is an entry of the glossary to scroll to.
	opener, term string
	// search is what the glossary is searched for.
	search string
	code   listing
}

const readerID, searchID = "learn/reader", "learn/search"

func (p *reference) open(page referencePage, opener string) {
	p.page, p.opener, p.search, p.focus = page, opener, "", "learn/close"
	if page == glossaryPage {
		p.focus = searchID
	}
	p.ui.Scroll.ToTop(readerID)
}

func (p *reference) isOpen() bool { return p.page != noPage }

func (p *reference) close() { p.page, p.focus = noPage, p.opener }

func (p *reference) readKeys() {
	// Escape also takes the focus off a control, so it is not among the free keys while one has it.
	p.ui.Scroll.ByKeys(readerID, p.struck())
	if p.ui.In.Struck.Has(host.KeyEscape) && !p.ui.Keys.Editing() {
		p.close()
	}
}

func (p *reference) draw(r render.Rect) {
	const longestLine = 46 // in the height of a letter
	s, title := &p.screen, pageTitles[p.page]
	p.ui.Panel(r)
	head := r.CutTop(s.row+2*gap).Inset(gap, gap)
	closer := head.CutRight(kit.ButtonWidth("Close"))
	head.CutLeft(s.inset - gap)
	font := s.title
	if !font.Fits(title, head.W) {
		font = render.Value
	}
	p.ui.List.TextIn(head, render.Left, title, font, p.ui.Theme.Text)
	p.ui.Reader.Say("learn/reader/title", host.RoleHeading, head, title)
	if p.ui.Button("learn/close", closer, "Close", kit.Normal) {
		p.ui.Later(p.close)
	}
	if p.page == glossaryPage {
		box := r.CutTop(s.row+gap).Inset(s.inset, 0)
		box.W, box.H = min(box.W, longestLine*s.body.Size), s.row
		if text, _ := p.ui.TextField(searchID, box, "Search", p.search, ""); text != p.search {
			p.search = text
			p.ui.Scroll.ToTop(readerID)
		}
	}
	p.ui.List.Line(render.Pt(r.X+1, r.Y), render.Pt(r.Right()-1, r.Y), render.Solid(1), p.ui.Theme.Grid)

	r = r.Inset(0, 2)
	c := p.beginScroll(readerID, r, s.inset)
	p.ui.Reader.Name(readerID, title)
	c.CutTop(gap)
	if p.page != codePage {
		c.W = min(c.W, longestLine*s.body.Size)
	}
	switch p.page {
	case codePage:
		p.code.draw(c)
	case glossaryPage:
		drawGlossary(c, r.H)
	default:
		drawLimits(c)
	}
	c.end()
}

const limitsLead = "Every picture and figure here comes from a simulation of the real algorithms. A simulation is still " +
	"a model. These are the things that it leaves out, or makes tidier than they are."

// limits is what the model simplifies.
var limits = [...]struct{ title, text string }{
	{
		"Computing takes no time",
		"Keyboards and displays add no delay either, and a frame is drawn on each tick, unless you set otherwise in the " +
			"Lab. A real player waits longer, and a real rollback has to fit into a frame.",
	},
	{
		"The network starts out tidy",
		"Loss strikes packets one by one, and links never fill up, unless you pick a profile or a recording in the Lab. " +
			"On a real connection trouble comes in bursts, and sending more can make everything later.",
	},
	{
		"The games are tiny",
		"A handful of things move on a flat field, by rules that give the same result on every machine. A real game has " +
			"far more to send and to save, and has to work hard for that sameness.",
	},
	{
		"Bots are not people",
		"A bot sees only its own screen and reacts after 150 to 250 ms. It does not know its latency, learn, or get " +
			"annoyed. Its score says how a technique treats that bot, and not how the game would feel.",
	},
	{
		"The match has a clean start",
		"The machines compare clocks in a lobby that loses no packets, and then all begin at the same instant. Nobody " +
			"joins late.",
	},
	{
		"Bytes are counted plainly",
		"Every number takes 32 bits, and every packet 28 bytes of headers. Real games pack their messages much tighter.",
	},
	{
		"Each technique is one reading of its source",
		"Papers leave details open, and shipped games mix several techniques. “Read the code” shows exactly what runs here.",
	},
}

func drawLimits(c *column) {
	s, theme := &c.screen, c.ui.Theme
	c.write("learn/limits/lead", host.RoleParagraph, limitsLead, s.body, theme.Muted)
	for i, limit := range limits {
		c.Space(2 * gap)
		c.write(nth("learn/limit/title", i), host.RoleHeading, limit.title, s.strong, theme.Text)
		c.write(nth("learn/limit/text", i), host.RoleParagraph, limit.text, s.body, theme.Text)
	}
}
