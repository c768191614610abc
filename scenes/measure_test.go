package scenes_test

import (
	"image/color"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
	"github.com/laglab/laglab/scenes/internal/measuring"
)

const (
	quickSweep  = "page=sweep&vary=latency=0:200:100&lines=technique=naive,rollback&seeds=2&duration=3"
	quickAdvice = "page=advice&game=line&latency=80&seeds=1&duration=3"
)

func (u user) savedCSV() string {
	u.Click("share")
	u.Click("export/csv")
	u.Until(time.Second, func() bool { return u.Saved != nil })
	u.Step(1)
	return string(u.Saved[0].Data)
}

// highestMarker is the middle of the first line's highest point in the first chart.
func (u user) highestMarker() render.Point {
	area, top := u.Control("chart/1").Rect, render.Pt(0, 1e6)
	for _, op := range u.Out.Picture.Ops {
		isMarker := op.Shape == render.ShapeBox && op.Color == render.Dark.Players[2]
		// The line's name has a marker too, on the nearest pixel.
		if at := op.Rect.Center(); isMarker && area.Contains(at) && at.Y < top.Y-1 {
			top = at
		}
	}
	return top
}

func TestEveryPageOfMeasureOpensByItsTabAndByItsOwnLink(t *testing.T) {
	u := open(t, "duration=1")
	u.Click("measure")
	for _, kind := range measuring.Kinds {
		u.Click("page/" + kind.Name)
		assert.Equal(t, "measure/"+kind.Name, u.Out.Place)
		again := drive.New(t, scenes.New(scenes.Options{Link: u.Out.Link}), 1280, 720)
		assert.Equal(t, u.Out.Link, again.Out.Link)
	}
}

func TestASweepFillsInAndCanBeStopped(t *testing.T) {
	u := launch(t, scenes.Options{Link: "page=sweep&seeds=100&duration=600"}, host.Device{}, laptopScreen)
	done := func() string { return regexp.MustCompile(`\d+ of 5200 runs`).FindString(u.words()) }
	u.Until(time.Minute, func() bool { return done() != "0 of 5200 runs" })
	u.Click("measure/stop")
	stoppedAt := done()
	u.Step(60)
	assert.Equal(t, stoppedAt, done())
	assert.Equal(t, "Stopped", u.Control("measure/progress").Label)
	u.Click("measure/stop")
	u.Until(time.Minute, func() bool { return done() != stoppedAt })
	assert.Empty(t, u.Out.Hash)
}

func TestEveryPageOfMeasureSaysThatARunOutgrowsItsMemory(t *testing.T) {
	defer func(was int) { sim.MostBytes = was }(sim.MostBytes)
	sim.MostBytes = 1 << 20
	for _, kind := range measuring.Kinds {
		u := open(t, "page="+kind.Name+"&game=arena&players=4&tick-rate=240&transport=tcp&bandwidth=1&duration=120")
		u.waitFor("measure/refusal")
		assert.Contains(t, u.Control("measure/refusal").Label, "more memory than the limit of 1 MB", kind.Name)
		assert.Empty(t, u.Out.Hash, kind.Name)
	}
}

func TestClickingAPointOpensItsRun(t *testing.T) {
	u := openSettled(t, quickSweep)
	u.MoveTo(u.highestMarker())
	u.Step(1)
	assert.Regexp(t, `200 ms: 4\d\d ± \d+ ms`, u.words(), "the naive client waits a round trip")
	u.ClickAt(u.highestMarker())
	u.Until(time.Minute, func() bool { return u.Has("play") })
	assert.Equal(t, []string{"naive", "200", "3"},
		[]string{u.setting("technique"), u.setting("latency"), u.setting("duration")})
	u.Click("measure")
	assert.NotEmpty(t, u.Out.Hash, "the results are kept")
}

func TestAFingerReadsAPointBeforeItOpensIt(t *testing.T) {
	u := openSettledOn(t, touchScreen, phone, quickSweep)
	at := u.highestMarker()
	u.TapAt(at)
	assert.Contains(t, u.Control("sweep/point").Label, "Naive, Latency 200 ms: My key shows after 4")
	u.TapAt(at)
	assert.Equal(t, "200", u.setting("latency"))
}

func TestAChartIsReadAndOpenedByKeyboard(t *testing.T) {
	u := openSettled(t, strings.Replace(quickSweep, "duration=3", "duration=8", 1))
	assert.Regexp(t, `Naive: from \d+.* ms at 0 ms to 4\d\d ± \d+ ms at 200 ms`, u.Control("panel/1").Label)
	u.tabTo("chart/1")
	for _, key := range []host.Keys{host.KeyRight, host.KeyRight, host.KeyDown} {
		u.Press(key)
	}
	assert.Contains(t, u.Control("sweep/point").Label, "Rollback, Latency 100 ms")
	u.Press(host.KeyEnter)
	assert.Equal(t, []string{"rollback", "100"}, []string{u.setting("technique"), u.setting("latency")})
}

func TestEveryChangeToASweepIsInItsLink(t *testing.T) {
	u := openSettled(t, quickSweep)
	hashes := []string{u.Out.Hash}
	for _, change := range []func(){
		func() { u.choose("against", "loss") },
		func() { u.Click("vary"); u.Type("0,30"); u.Press(host.KeyEnter) },
		func() { u.choose("lines/add", "remote-lag") },
		func() { u.Click("lines/remove/naive") },
		func() { u.choose("game", "arena") },
		func() { u.enter("b.latency", "90") },
		func() { u.enter("seeds", "1") },
	} {
		change()
		hash := u.settled()
		assert.NotContains(t, hashes, hash, u.Out.Link)
		assert.Equal(t, hash, openSettled(t, u.Out.Link).Out.Hash, u.Out.Link)
		hashes = append(hashes, hash)
	}
	assert.Equal(t, "technique=rollback,prediction", u.setting("lines"), "remote lag does not suit the arena")
}

func TestAnotherChartNeedsNoNewRuns(t *testing.T) {
	u := openSettled(t, quickSweep)
	u.Click("chart/ball_divergence_pct")
	assert.True(t, strings.HasPrefix(u.setting("metrics"), "ball_divergence_pct,response_ms,"), "they change places")
	u.choose("chart/metric", "staleness_ms")
	assert.True(t, strings.HasPrefix(u.setting("metrics"), "staleness_ms,response_ms,"),
		"it takes the place of the one on show")
	u.choose("charts", "ball_tradeoff,avatar_tradeoff")
	assert.Contains(t, u.words(), "12 runs measured")
	assert.Contains(t, u.words(), "trade-off ratio")
}

func TestEverySettingOnOfferCanBeSwept(t *testing.T) {
	u := openSettled(t, "page=sweep&lines=technique=custom,dead-reckoning,rendezvous&seeds=1&duration=0.1")
	u.Click("against")
	var offered []string
	for _, c := range u.Out.Controls {
		if key, found := strings.CutPrefix(c.ID, "against/"); found && c.Role == host.RoleOption {
			offered = append(offered, key)
		}
	}
	u.Press(host.KeyEscape)
	require.NotEmpty(t, offered)
	for _, key := range offered {
		u.choose("against", key)
		assert.True(t, strings.HasPrefix(u.setting("vary"), key+"="), "%s: %s", key, u.words())
	}
}

func TestBadInputLeavesAMeasurementAsItWas(t *testing.T) {
	u := openSettled(t, quickSweep)
	link, hash := u.Out.Link, u.Out.Hash
	u.Click("vary")
	u.Type("0:1000:1")
	u.Press(host.KeyEnter)
	assert.Contains(t, u.Control("toast").Label, "limit of 200")
	for bad, want := range map[string]string{
		"page=advise": `did you mean "advice"`, "page=advice&max-jump=-1": "out of range", link[:len(link)-9]: "cut off",
		"scene=measure&metrics=fun": "no metric named", "page=sweep&seeds=1000000": "limit of a million",
	} {
		u.Follow(bad)
		assert.Contains(t, u.Control("toast").Label, want)
	}
	assert.Equal(t, []string{link, hash}, []string{u.Out.Link, u.Out.Hash})
}

func TestALinkThatNamesNoLinesGetsThoseThatSuitIt(t *testing.T) {
	for link, want := range map[string]string{
		"technique=lockstep": "technique=lockstep",
		"game=arena":         "technique=serialization,local-lag,prediction,rollback",
		"game=race&vary=technique=naive,rollback": "game=race",
	} {
		assert.Equal(t, want, openSettled(t, "page=sweep&seeds=1&duration=0.1&"+link).setting("lines"))
	}
}

func TestLinesThatAreEqualTakeTurnsOnTop(t *testing.T) {
	u := openSettled(t, "page=sweep&duration=1&vary=latency=0,99&lines=technique=naive,lockstep,rollback&metrics=lost_pct")
	picture, area := new(raster.Painter).Draw(u.Out.Picture, 1), u.Control("chart/1").Rect
	shown := map[color.Color]int{}
	for y := int(area.Y); y < int(area.Bottom()); y++ {
		for x := int(area.X); x < int(area.Right()); x++ {
			shown[color.NRGBAModel.Convert(picture.At(x, y))]++
		}
	}
	for _, line := range render.Dark.Players[2:5] {
		assert.Greater(t, shown[color.NRGBA(line)], int(area.W/5), "of a third of the line's length")
	}
}

func TestEachPageNamesTheSettingsThatHaveNoEffect(t *testing.T) {
	for _, link := range []string{quickSweep, quickAdvice, shortContest, shortSpace} {
		assert.False(t, openSettled(t, link).Has("measure/idle"), link)
		u := openSettled(t, link+"&lock-scope=all")
		assert.Contains(t, u.Control("measure/idle").Label, "No effect from lock-scope: it belongs to technique locking", link)
	}
	u := openSettled(t, quickSweep+"&recording=100ms:40,50")
	assert.Equal(t, "No effect from latency: a recording takes its place.", u.Control("measure/idle").Label)
	assert.NotContains(t, u.words(), "makes no difference")
}

func TestAdviceFollowsTheLimitsWithNoNewRuns(t *testing.T) {
	u := openSettled(t, quickAdvice+"&max-divergence=unlimited")
	assert.Contains(t, u.answer(), "room under these limits")
	u.enter("max-response", "0")
	assert.False(t, u.Has("measure/stop"))
	assert.Contains(t, u.answer(), "Nothing fits these limits")
	assert.Contains(t, u.Control("measure/note").Label,
		"Limits: keys show after 0 ms, things jump by 10 %, 10 % of frames wait, takes back 6 a minute.")
	u.Click("measure/details")
	assert.Contains(t, u.Control("advice/naive/why").Label, "Too much response time")
	assert.Equal(t, u.settled(), openSettled(t, u.Out.Link).Out.Hash)
	assert.Contains(t, u.savedCSV(), "\nnaive,send-rate=60,over,")

	u.Click("advice/naive/watch")
	assert.Equal(t, []string{"naive", "60", "line"},
		[]string{u.setting("technique"), u.setting("send-rate"), u.setting("game")})
}

func TestAdviceTakesARecordingOrTheLabsSettings(t *testing.T) {
	u := open(t, "game=race&technique=lockstep&jitter=7&duration=2&a.control=person")
	u.Follow(quickAdvice)
	u.Click("measure/from-lab")
	assert.Equal(t, []string{"race", "7", "", ""}, []string{
		u.setting("game"), u.setting("jitter"), u.setting("topology"), u.setting("a.control"),
	})
	before := u.settled()

	u.Click("recording/pick")
	assert.Equal(t, 1, u.Picks)
	u.Drop(&host.File{Name: "trips.csv", Data: []byte("rtt\n300\n340\n")})
	u.Click("recording/replay")
	assert.Contains(t, u.Control("toast").Label, "type it as “Time between pings”")
	u.Click("recording/every")
	u.Type("100")
	u.Press(host.KeyEnter)
	u.Click("recording/replay")
	assert.Equal(t, "measure/advice", u.Out.Place)
	assert.NotEqual(t, before, u.settled())
	assert.Equal(t, u.Out.Hash, openSettled(t, u.Out.Link).Out.Hash)
	u.Click("recording/remove/A")
	u.Click("recording/remove/B")
	assert.Equal(t, before, u.settled())
}

func TestASweepTurnsToTheBufferWhenARecordingTakesThePlaceOfItsAxis(t *testing.T) {
	for _, c := range []struct{ vary, whose, against string }{
		{"latency=0,100", "all", "interp-delay"},
		{"rtt=0,100", "all", "interp-delay"},
		{"loss=0,10", "all", "interp-delay"},
		{"a.latency=0,100", "a", "interp-delay"},
		{"latency=0,100", "a", "latency"},
		{"rtt=0,100", "a", "rtt"},
		{"send-rate=10,20", "all", "send-rate"},
	} {
		u := open(t, "page=sweep&seeds=1&duration=2&vary="+c.vary)
		u.Drop(&host.File{Name: "trips.csv", Data: []byte("rtt\n60\n90\n")})
		u.Click("recording/whose/" + c.whose)
		u.Click("recording/replay")
		assert.Contains(t, u.Out.Link, "vary="+c.against, c)
		assert.Contains(t, u.Out.Link, "recording=", c)
	}
}

func TestATabThatHasNoRoomIsInTheMenu(t *testing.T) {
	u := openOn(t, touchScreen, render.Pt(240, 533), "duration=1")
	require.False(t, u.Has("measure"))
	u.Tap("menu")
	u.Tap("measure")
	assert.Equal(t, host.ValueSelected, u.Control("measure").Value)
}

func BenchmarkMeasuredPage(b *testing.B) {
	for _, name := range []string{"sweep", "advice"} {
		u := openSettled(b, "page="+name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				u.Step(1)
			}
		})
	}
}

func TestTheThesisSettingsAreInASweepsLinkAndInTheRunBehindAPoint(t *testing.T) {
	u := openSettled(t, "page=sweep&vary=latency=100&lines=technique=dead-reckoning&seeds=1&duration=3&converge=tolerate")
	without := u.Out.Hash
	u.Click("thesis")
	with := u.settled()
	assert.NotEqual(t, without, with)
	assert.Equal(t, with, openSettled(t, u.Out.Link).Out.Hash)
	assert.Contains(t, u.words(), "as in Toiviainen")
	assert.False(t, u.Has("converge"))

	u.tabTo("chart/1")
	u.Press(host.KeyRight)
	u.Press(host.KeyEnter)
	assert.Equal(t, []string{"warp", "positions"}, []string{u.setting("converge"), u.setting("ball-guess")})

	u.Click("measure")
	u.Click("thesis")
	assert.NotEqual(t, with, u.settled())
	assert.NotContains(t, u.words(), "as in Toiviainen")
}

func TestASweepShowsWhichPointsRestOnTooLittle(t *testing.T) {
	const link = "page=sweep&game=line&control=tape&a.keys=0.2:left&duration=1&seeds=2&vary=latency=0,50&lines=technique=naive"
	for metric, faint := range map[string]bool{"response_ms": true, "staleness_ms": false} {
		u := openSettled(t, link+"&metrics="+metric)
		assert.Equal(t, faint, strings.Contains(u.words(), "A faint point"), metric)
	}
}

func TestMyMovementCanBeChosenOnEveryPageThatOffersIt(t *testing.T) {
	for page, said := range map[string]string{
		"page=sweep&vary=latency=50,100&seeds=1": "Prediction", "page=advice&seeds=1": "a path has no keys",
		"page=tune&technique=rollback": "Buffer snapshots for",
	} {
		u := open(t, page+"&duration=4")
		u.choose("game", "path")
		u.settled()
		assert.False(t, u.Has("toast"), page)
		assert.True(t, u.says(said), u.Texts())
		assert.NotContains(t, u.Out.Link, "rollback")
		assert.NotContains(t, u.Out.Link, "response_ms")
	}
}
