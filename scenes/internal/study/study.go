// Package study is the Study scene: a blind study that students run on themselves, and a class's results.
package study

import (
	"cmp"
	"math/rand/v2"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/stored"
)

// Tab names the scene in the header and in links.
var Tab = setting.Choice{Name: "study", Label: "Study", Help: "Play under hidden conditions, rate them, and then see."}

// Study is the scene. Until a study is over, nothing that it hands the app depends on the conditions but the game's picture.
type Study struct {
	shared
	shown   page
	home    home
	session session
	results results
	class   class
}

// shared is what every page works with.
type shared struct {
	store store
	pager pager
	seed  world.Seed
	asked Requests
	// next is where the user wants to go. The scene turns there once the page has been drawn.
	next destination
}

type page uint8

const (
	homePage page = iota + 1
	sessionPage
	resultsPage
	classPage
)

// destination is a page or, for a session, whichever page is due in a study.
type destination struct {
	page  page
	study blind.ID
}

// Requests are what the scene asks of the app.
type Requests struct {
	Save *host.File
	// Pick asks for the files of a class.
	Pick   bool
	ForLab *scenario.Scenario
}

// New returns the scene, which draws through ui. The store may be nil. A seed other than 0 makes its lots repeatable.
func New(ui *kit.UI, device host.Store, seed world.Seed) *Study {
	s := &Study{shared: shared{
		store: store{stored.Open(device, format)}, pager: pager{ui: ui}, seed: cmp.Or(seed, world.Seed(rand.Uint64())),
	}}
	s.home.scene, s.class.scene = &s.shared, &s.shared
	s.goHome()
	s.pager.focus = ""
	return s
}

// freshSeed returns a seed that the scene has not used.
func (s *shared) freshSeed() world.Seed {
	s.seed = s.seed.With(1)
	return s.seed
}

func (s *shared) backButton() form.Button {
	return button(backID, "Back", func() { s.next.page = homePage })
}

// Open sets the next study up. One that is under way goes on first.
func (s *Study) Open(design blind.Design) {
	s.home.design = design
	if s.shown != sessionPage {
		s.goHome()
	}
	if s.shown == sessionPage && s.Link() != Link(design) {
		s.pager.ui.Toast.Inform("Another study is under way. Finish it or end it, and the one in your link comes next.")
	}
}

// AddFiles adds to the class, and shows it.
func (s *Study) AddFiles(files []*host.File) {
	s.class.add(files)
	s.Pause()
	s.turn(classPage, backID)
}

func (s *Study) turn(to page, focus string) {
	s.shown = to
	s.pager.turn(focus)
}

// goHome shows the study that is under way or, if none is, the page that begins one.
func (s *Study) goHome() {
	s.store.Refresh()
	if open := s.store.unfinished(); open != nil {
		s.goOn(open.ID)
	} else {
		s.turn(homePage, beginID)
	}
}

// goOn turns to the page that is due in a study: its next round or, if it is over, its results.
func (s *Study) goOn(id blind.ID) {
	switch study := s.store.find(id); {
	case study == nil:
		s.session = session{}
		s.goHome()
	case study.Over():
		s.session, s.results = session{}, newResults(&s.shared, study)
		s.turn(resultsPage, nameID(study.Design.Raters()[0]))
	default:
		if s.session.id != id {
			s.session = newSession(&s.shared, study)
		}
		s.turn(sessionPage, s.session.firstControl(study))
	}
}

// follow goes where the user has asked to.
func (s *Study) follow() {
	next := s.next
	s.next = (destination{})
	switch next.page {
	case homePage:
		s.goHome()
	case sessionPage, resultsPage:
		s.goOn(next.study)
	case classPage:
		s.turn(classPage, backID)
	}
}

// Update plays a frame of the round, if one is under way, and turns to the page that is due.
func (s *Study) Update() {
	if s.shown == sessionPage {
		s.session.update()
	}
	s.follow()
	s.pager.update()
	if trouble := s.store.TakeTrouble(); trouble != nil {
		s.pager.ui.Toast.Error(wording.Sentence(trouble.Error()))
	}
}

// Draw draws the page.
func (s *Study) Draw(r render.Rect) {
	r = r.Inset(form.Gap, form.Gap)
	if s.HasPictures() && s.pager.ui.Hidden.Has(kit.Handles) {
		s.drawSlide(r)
		return
	}
	switch s.shown {
	case homePage:
		s.pager.draw(r, homeWidth, 0, func(f *form.Form) { s.home.draw(f, s.class.files > 0) })
	case sessionPage:
		s.session.draw(r)
	case resultsPage:
		s.pager.draw(r, tableWidth, 0, s.results.draw)
	case classPage:
		s.pager.draw(r, tableWidth, 0, s.class.draw)
	}
	s.follow()
}

// tables are the summaries on screen.
func (s *Study) tables() []table {
	switch s.shown {
	case resultsPage:
		return s.results.tables
	case classPage:
		return s.class.tables
	default:
		return nil
	}
}

// HasPictures reports whether there are results to make a slide of.
func (s *Study) HasPictures() bool { return len(s.tables()) > 0 }

func (s *Study) drawSlide(r render.Rect) {
	ui, tables := s.pager.ui, s.tables()
	ui.Panel(r)
	f := form.In(ui, ui.Scroll.Begin("study/slide", r.Inset(1, 1)).Inset(margin, 0))
	f.CutTop(margin)
	for i := range tables {
		tables[i].drawPicture(f, (r.H-2*margin)/render.Px(len(tables)))
	}
	ui.Scroll.End(f.Rect)
}

// Refresh takes in what another tab has saved, unless a round's clock runs.
func (s *Study) Refresh() {
	if s.Playing() || !s.store.Refresh() || s.shown != resultsPage {
		return
	}
	if study := s.store.find(s.results.study.ID); study != nil {
		s.results.study, s.results.names = study, study.Names
	}
}

// Pause stops a round's clock, as when something else takes the screen.
func (s *Study) Pause() { s.session.pause() }

// TakeRequests returns what has been asked since it was last called.
func (s *Study) TakeRequests() (asked Requests) {
	asked, s.asked = s.asked, Requests{}
	return asked
}

// Link sets up a study like the one on screen.
func (s *Study) Link() string {
	switch s.shown {
	case sessionPage:
		return Link(s.session.design)
	case resultsPage:
		return Link(s.results.study.Design)
	default:
		return Link(s.home.design)
	}
}

// Playing reports whether a round's clock runs.
func (s *Study) Playing() bool { return s.shown == sessionPage && s.session.playing() }

// Scenario is nil, since it would name the condition.
func (*Study) Scenario() *scenario.Scenario { return nil }

// Hash is empty, as no run is on show that could be repeated.
func (*Study) Hash() string { return "" }

// Settle has nothing to do: a round is simulated as it is played.
func (*Study) Settle() {}
