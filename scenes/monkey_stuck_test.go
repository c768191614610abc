package scenes_test

import (
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

// checkNotStuck takes over from the monkey as a user, who has only the pointer and Escape. The link must reopen, every tab
// must be within reach, the work on each must end, and the Lab and Compare must play on.
func (m *monkey) checkNotStuck() {
	m.trail = append(m.trail, "and then, as a user:")
	m.liftPointer()
	m.Release(m.held)
	if size := m.Out.Picture.Size; min(size.X, size.Y) < 300 {
		m.Resize(phone.X, phone.Y) // No layout is made for less.
	}
	m.checkLink()
	m.backOut()
	if !m.Has("lab") && strings.Contains(m.Out.Link, "embed=") {
		m.Follow("scene=study") // A course page left the tabs out.
	}
	first := max(slices.IndexFunc(everyTab, m.isOn), 0)
	for turn := range everyTab {
		// It begins where it is, since leaving a tab may set right what is wrong with it.
		tab := everyTab[(first+turn)%len(everyTab)]
		m.note("%s", tab)
		m.turnTo(tab)
		switch tab {
		case "lab", "compare":
			m.checkRun()
		case "learn":
			m.awaitEnd("the lesson's work", func() bool { return !m.says("Simulating") })
			if m.Has("stage/play") && m.Out.Hash == "" && m.Control("stage/play").Label == "Pause (Space)" {
				m.Click("stage/play")
			}
			if m.Has("stage/play") {
				m.checkShared()
			}
		case "measure":
			m.checkMeasuring()
		}
		m.checkLink()
	}
}

func (m *monkey) isOn(tab string) bool {
	return m.Has(tab) && m.Control(tab).Value == host.ValueSelected
}

// backOut presses Escape once for each thing that can be open at a time.
func (m *monkey) backOut() {
	for range []string{"blank screen", "text box or list", "message", "focus", "sheet", "dialog", "drawer", "Present mode"} {
		m.Press(host.KeyEscape)
	}
}

func (m *monkey) turnTo(tab string) {
	if m.isOn(tab) {
		return
	}
	if m.Has("toast") {
		m.Press(host.KeyEscape)
	}
	if !m.Has(tab) && m.Has("menu") {
		m.Click("menu")
	}
	require.True(m.t, m.Has(tab), "stuck: there is no way to the tab %q from %s", tab, m.Out.Link)
	m.Click(tab)
	m.backOut()
	require.True(m.t, m.isOn(tab), "stuck: the tab %q does not open from %s", tab, m.Out.Link)
}

// awaitEnd gives the app its usual time for work.
func (m *monkey) awaitEnd(work string, ended func() bool) {
	m.Spent = 0
	defer func() { m.Spent = time.Hour }()
	for frames := 0; !ended(); frames++ {
		require.Less(m.t, frames, m.patience, "stuck: %s does not end in %s, which says: %s", work, m.Out.Link, lazily(m.words))
		m.Step(1)
	}
}

// checkRun pauses the run, waits for it, opens it afresh from its link, and plays on.
func (m *monkey) checkRun() {
	m.awaitEnd("the first picture", func() bool { return m.Has("play") })
	m.backOut() // Giving up a played cell goes back to a comparison that may be playing.
	if paused := strings.Contains(m.Out.Link, "&at="); !paused {
		m.Click("play")
	}
	m.checkShared()

	m.Click("play")
	from := m.Control("at").Position
	m.awaitEnd("the wait for the playhead to move", func() bool { return m.Control("at").Position != from })
}

var runsDone = regexp.MustCompile(`\d+ of \d+ runs`)

// checkMeasuring does not wait for what may be hours of runs: they must get on, and stop when they are told to.
func (m *monkey) checkMeasuring() {
	if m.Has("measure/stop") && m.Control("measure/progress").Label == "Stopped" {
		m.Click("measure/stop")
	}
	before := runsDone.FindString(m.words())
	m.awaitEnd("a measurement's run", func() bool { return m.Out.Hash != "" || runsDone.FindString(m.words()) != before })
	if m.Has("measure/stop") {
		m.Click("measure/stop")
		require.True(m.t, m.Out.Hash != "" || m.Control("measure/progress").Label == "Stopped", "stuck: Stop does not stop")
	}
}

// checkLink opens the app's link in another, which must take it and give the same.
func (m *monkey) checkLink() {
	again := drive.Attach(m.t, scenes.New(scenes.Options{Link: m.Out.Link}), host.Device{}, laptopScreen)
	again.Spent = time.Hour
	if again.Step(1); again.Has("toast") && again.Control("toast").Role == host.RoleAlert {
		m.t.Fatalf("the link does not reopen: %s\n%s", again.Control("toast").Label, m.Out.Link)
	}
	require.Equal(m.t, m.Out.Link, again.Out.Link, "the link does not reopen")
}

// spoilt is an app with a fault in what it takes or gives.
type spoilt struct {
	host.App
	in  func(*host.Input)
	out func(*host.Output)
}

func (s spoilt) Frame(in *host.Input) *host.Output {
	if s.in != nil {
		s.in(in)
	}
	out := s.App.Frame(in)
	if s.out != nil {
		s.out(out)
	}
	return out
}

// witness hears a test fail, and keeps that from the real one.
type witness struct {
	testing.TB
	heard strings.Builder
}

func (w *witness) Errorf(format string, values ...any) { fmt.Fprintf(&w.heard, format, values...) }
func (w *witness) Logf(format string, values ...any)   { w.Errorf(format, values...) }
func (w *witness) Fatalf(format string, values ...any) { w.Errorf(format, values...); w.FailNow() }
func (w *witness) Failed() bool                        { return w.heard.Len() > 0 }
func (*witness) FailNow()                              { runtime.Goexit() }

func TestTheMonkeyFindsEachFaultThatIsPlanted(t *testing.T) {
	seed := uint64(slices.IndexFunc(monkeyStarts, func(s monkeyStart) bool { return s.link == pausedRun }))
	for want, fault := range map[string]spoilt{
		"panic: planted":        {in: func(*host.Input) { panic("planted") }},
		"the picture is broken": {out: func(out *host.Output) { out.Picture.Ops[0].Radius = render.Px(math.NaN()) }},
		"does not reopen":       {out: func(out *host.Output) { out.Link += "&loss=200" }},
		"opens another run":     {out: func(out *host.Output) { out.Hash += "0" }},
		"the simulation does":   {out: func(out *host.Output) { out.Hash = "" }},
		"the playhead to move":  {in: func(in *host.Input) { in.Elapsed = 0 }},
		"does not open":         {in: func(in *host.Input) { in.Pressed = in.Pressed && in.Pointer.Y > 60 }},
	} {
		w := &witness{TB: t}
		var running sync.WaitGroup
		running.Go(func() {
			letLoose(w, seed, trial{patience: 100, spoil: func(app host.App) host.App { fault.App = app; return fault }}, &tally{})
		})
		running.Wait()
		assert.Contains(t, w.heard.String(), want)
		assert.Contains(t, w.heard.String(), fmt.Sprint("-monkey.first ", seed), "a failure names its seed")
	}
}

// lazily is text that is made only if it is printed.
type lazily func() string

func (text lazily) String() string { return text() }
