package scenes_test

import (
	"bytes"
	"html"
	"image/gif"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

const pausedRun = "game=pong&technique=rollback&latency=90&duration=4&at=2"

var onTheWeb = host.Device{Address: "https://example.org/lab/"}

func TestAFirstVisitOffersLessonOneOverALabThatWorks(t *testing.T) {
	store := &drive.Store{}
	u := visit(t, scenes.Options{Store: store}, onTheWeb)
	assert.True(t, u.Has("play"))
	u.Click("welcome")
	assert.Equal(t, lessons.Course()[0].ID, u.setting("lesson"))

	u = visit(t, scenes.Options{Store: store}, onTheWeb)
	assert.False(t, u.Has("welcome"), "it is offered once")
	u = visit(t, scenes.Options{Store: &drive.Store{}, Link: pausedRun}, onTheWeb)
	assert.False(t, u.Has("welcome"), "a link goes straight to what it names")

	u = visit(t, scenes.Options{Store: &drive.Store{Blocked: true}}, onTheWeb)
	u.Click("dismiss")
	assert.False(t, u.Has("welcome"))
}

func TestTheThemeIsTheLinksThenTheChosenOneThenTheSystems(t *testing.T) {
	store := &drive.Store{Texts: map[string]string{"theme": "\x00junk", "text-size": "-4"}}
	light := host.Device{PrefersLight: true}
	u := visit(t, scenes.Options{Store: store, Link: pausedRun}, light)
	assert.Equal(t, render.Light.Page, u.Out.Picture.Background)
	assert.NotContains(t, u.Out.Link, "theme")
	assert.Equal(t, float32(1), u.Out.Zoom)
	u.switchTheme()

	u = visit(t, scenes.Options{Store: store, Link: pausedRun}, light)
	assert.Equal(t, render.Dark.Page, u.Out.Picture.Background)
	u = visit(t, scenes.Options{Store: store, Link: "scene=learn&theme=light"}, light)
	u.Click("compare")
	assert.Equal(t, render.Light.Page, u.Out.Picture.Background)
}

func TestTextScalesToDoubleAndIsRemembered(t *testing.T) {
	store := &drive.Store{}
	u := visit(t, scenes.Options{Store: store, Link: pausedRun}, host.Device{TextScale: 1.5})
	assert.Equal(t, float32(1.5), u.Out.Zoom)
	u.Type("?")
	assert.Contains(t, u.Control("help/While presenting/B or full stop").Label, "Blank the screen")
	u.Click("text-size/200")
	assert.Equal(t, float32(2), u.Out.Zoom)

	u = visit(t, scenes.Options{Store: store, Link: pausedRun}, host.Device{})
	assert.Equal(t, float32(2), u.Out.Zoom)
	assert.Empty(t, u.TextFaults())
}

func TestThePlaceChangesWithATechniqueAndNotWithASlider(t *testing.T) {
	u := open(t, pausedRun)
	place := u.Out.Place
	u.Drag("a.latency", 0.6)
	u.Press(host.KeyPeriod)
	assert.Equal(t, place, u.Out.Place)
	u.choose("technique", "naive")
	assert.NotEqual(t, place, u.Out.Place)
}

func TestAnEmbeddedFrameShowsWhatWasChosen(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun}, onTheWeb)
	hash := u.settled()
	u.Click("share")
	u.Click("embed/settings")
	u.Click("embed/metrics")
	u.Click("copy-embed")
	source := regexp.MustCompile(`^<iframe src="(https://example.org/lab/#[^"<>]+)"`).FindStringSubmatch(u.Copied)
	require.NotNil(t, source, u.Copied)

	u = visit(t, scenes.Options{Link: html.UnescapeString(source[1])}, host.Device{Embedded: true, Deaf: true})
	assert.Equal(t, hash, u.settled())
	for id, shown := range map[string]bool{
		"play": true, "panel/timeline": true, "technique": false, "figures/A": false, "lab": false,
	} {
		assert.Equal(t, shown, u.Has(id), id)
	}
}

func TestACopyThatIsNotOnTheWebAsksWhereOneIs(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun}, host.Device{})
	u.copyLink()
	u.Send(func(in *host.Input) { in.Copied = true })
	assert.Contains(t, u.Control("toast").Label, "for use on this machine")
	u.Click("share")
	u.Click("qr")
	assert.False(t, u.Has("qr/code"))
	enter := func(text string) {
		u.Click("site")
		u.Type(text)
		u.Press(host.KeyEnter)
	}
	enter("ftp://example.org")
	assert.Contains(t, u.Control("toast").Label, "not a web address")
	enter(" example.org/lab/#old ")
	assert.Equal(t, "QR code for https://example.org/lab/#"+u.Out.Link, u.Control("qr/code").Label)
}

func TestPresentingFillsTheScreenAndAnswersAClicker(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun}, onTheWeb)
	u.Click("present")
	link := u.Out.Link
	assert.True(t, u.FullScreen)
	assert.False(t, u.Has("technique"))
	u.MoveTo(render.Pt(600, 400))
	assert.True(t, u.Has("present/stop"))
	u.Wait(4 * time.Second)
	assert.False(t, u.Has("present/stop"))

	for _, key := range []host.Keys{host.KeyB, host.KeyPeriod} {
		u.Press(key)
		assert.Empty(t, u.Out.Picture.Ops)
		u.Press(host.KeySpace)
		assert.NotEmpty(t, u.Out.Picture.Ops)
		assert.Equal(t, link, u.Out.Link, "neither key reaches the run")
	}
	u.Type("c")
	assert.True(t, u.Has("technique"))
	u.Type("q")
	assert.NotContains(t, u.Control("qr/code").Label, "present", "the room is not presenting")
	u.Press(host.KeyPageDown)

	u.FullScreen = false
	u.Step(2)
	assert.NotContains(t, u.Out.Link, "present")
}

func TestASlowDeviceIsToldOfItsOwnLag(t *testing.T) {
	u := visit(t, scenes.Options{Link: "game=line"}, onTheWeb)
	for _, c := range []struct {
		frameTime time.Duration
		slow      bool
	}{{time.Second / 30, false}, {time.Second / 20, true}, {time.Second / 60, false}, {5 * time.Second, false}} {
		u.Elapsed = c.frameTime
		u.Step(min(int(7*time.Second/c.frameTime)+1, 420))
		if assert.Equal(t, c.slow, u.Has("slow"), c.frameTime); c.slow {
			assert.Contains(t, u.Control("slow").Label, "only 20 frames a second")
		}
	}
}

func TestTheNoticeOfASlowDeviceGoesWhenNothingPlays(t *testing.T) {
	u := visit(t, scenes.Options{Link: "game=line"}, onTheWeb)
	u.Elapsed = time.Second / 5
	u.Step(20)
	require.True(t, u.Has("slow"))
	u.Click("learn")
	assert.False(t, u.Has("slow"))
}

func TestTheNoticeOfASlowDeviceCoversNothing(t *testing.T) {
	for link, sheet := range map[string]string{
		"game=line": "menu", "game=line&embed=none": "footer/help", "game=line&present": "",
	} {
		u := visit(t, scenes.Options{Link: link}, host.Device{Touch: true})
		u.Resize(300, 640)
		u.Elapsed = time.Second / 5
		u.Step(35)
		assert.False(t, u.Has("toast"), link)
		if assert.Equal(t, sheet != "", u.Has("slow"), link); sheet != "" {
			u.Tap(sheet)
			assert.Contains(t, u.words(), "only 5 frames a second", link)
		}
	}
}

func TestAClickerPlaysPausesAndRewindsARun(t *testing.T) {
	for _, scene := range []string{"lab", "compare"} {
		u := visit(t, scenes.Options{Link: pausedRun + "&loop=1-3&present&scene=" + scene}, onTheWeb)
		u.settled()
		u.Press(host.KeyPageUp)
		assert.Equal(t, "1", u.setting("at"))
		u.settled()
		u.Press(host.KeyPageDown)
		u.Wait(500 * time.Millisecond)
		u.Press(host.KeyPageDown)
		assert.Regexp(t, `^1\.5`, u.setting("at"))
	}
}

func TestAPictureForASlideHasALegendAndNoControls(t *testing.T) {
	const link = "preset=last-instant-save&scene=compare&rows=rollback&at=1.7"
	var fromCommand bytes.Buffer
	order := scenes.Export{Extension: ".svg", Window: render.Pt(1280, 720), Scale: 1, Panel: "pictures"}
	require.NoError(t, order.Write(&fromCommand, scenes.Options{Link: link}))

	u := visit(t, scenes.Options{Link: link}, onTheWeb)
	u.settled()
	u.Click("axes")
	u.Click("share")
	u.Click("export/svg")
	u.Until(time.Minute, func() bool { return len(u.Saved) > 0 })
	for _, picture := range []string{fromCommand.String(), string(u.Saved[0].Data)} {
		for text, shown := range map[string]bool{
			"Rollback": true, "up to 50": true, "truth at that moment": true,
			"Rows and columns": false, "Play it": false, "Watch the replay": false,
		} {
			assert.Equal(t, shown, strings.Contains(picture, text), text)
		}
	}
	u.Step(1)
	assert.True(t, u.Has("swap"), "the page is as it was left")
}

func TestEachExportIsHandedToTheHost(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun + "&loop=1-1.2"}, onTheWeb)
	u.settled()
	link := u.Out.Link
	export := func(panel, format string) *bytes.Reader {
		u.Saved = nil
		u.Click("share")
		u.Click("export/panel/" + panel)
		u.Click("export/" + format)
		u.Until(time.Minute, func() bool { return u.Saved != nil })
		u.Step(1)
		assert.Regexp(t, `^laglab-pong-rollback(-a)?\.`+format+`$`, u.Saved[0].Name)
		return bytes.NewReader(u.Saved[0].Data)
	}
	picture, err := png.DecodeConfig(export("scene", "png"))
	require.NoError(t, err)
	assert.InDelta(t, 1920, picture.Width, 4)

	animation, err := gif.DecodeAll(export("a", "gif"))
	require.NoError(t, err)
	assert.Len(t, animation.Image, 6)
	assert.Greater(t, animation.Image[3].Rect.Dx(), 1, "something moves")

	layer, err := scenario.ReadFile(export("scene", "toml"))
	require.NoError(t, err)
	s, err := scenario.Build(layer)
	require.NoError(t, err)
	assert.Equal(t, link, s.Link())
	assert.Equal(t, link, u.Out.Link)
}

func TestACopiedStepBecomesALessonThatOpensInTheLabAndComesBack(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun}, onTheWeb)
	hash := u.settled()
	u.Click("share")
	u.Click("copy-step")
	drop := func(text string) {
		u.Drop(&host.File{Name: "Mine.MD", Data: []byte(text)})
	}
	drop("# Μάθημα <script>\r\n\r\n" + strings.Replace(u.Copied, "rollback", "rolback", 1))
	assert.Regexp(t, `Mine\.MD\D+\d+`, u.Control("toast").Label)

	drop("# Μάθημα <script>\r\n\r\n" + u.Copied)
	step := u.Out.Link
	u = visit(t, scenes.Options{Link: step}, onTheWeb)
	assert.Contains(t, u.words(), "Μάθημα <script>")
	u.Click("learn/lab")
	assert.Equal(t, hash, u.settled())
	u.Click("my-lesson")
	assert.Equal(t, step, u.Out.Place)
}

func TestAPlotBesideAGridComparesItsCellsOnceTheAnswerIsIn(t *testing.T) {
	const step = "# T\n## S\n```stage\npreset = last-instant-save\nrows = rollback\nat = 1.7\nshow = grid, plot\n```\n"
	for text, plotted := range map[string]bool{step: true, step + "### Question: Q\n### Right: R\nr\n### Wrong: W\nw": false} {
		u := open(t, pausedRun)
		u.Drop(&host.File{Name: "mine.md", Data: []byte(text)})
		u.Until(time.Minute, func() bool { return u.says("Position over time") })
		assert.Equal(t, plotted, u.says("Truth"))
		assert.Empty(t, u.TextFaults())
	}
}

func TestAnExportOfABadLinkFailsRatherThanShowAnotherRun(t *testing.T) {
	for link, cause := range map[string]string{"tecnique=naive": "unknown setting", "game=pong&players=3": "at most 2"} {
		var file bytes.Buffer
		require.ErrorContains(t, scenes.Export{Extension: ".svg"}.Write(&file, scenes.Options{Link: link}), cause)
		assert.Zero(t, file.Len())
	}
}

func TestALinkThatEndsPresentModeWakesABlankScreen(t *testing.T) {
	u := open(t, "present=1&"+pausedRun)
	u.Press(host.KeyB)
	assert.True(t, u.Has("blank"))
	u.Follow(pausedRun)
	assert.False(t, u.Has("blank"))
	assert.True(t, u.Has("play"))
}

func TestADoubleClickOpensASheetAndALaterClickClosesIt(t *testing.T) {
	for _, frame := range []time.Duration{drive.FrameTime, time.Second / 20} {
		u := open(t, pausedRun)
		u.Elapsed = frame
		button := u.Control("help").Rect.Center()
		u.ClickAt(button)
		u.ClickAt(button)
		assert.True(t, u.Has("sheet"))
		u.Wait(time.Second)
		u.ClickAt(button)
		assert.False(t, u.Has("sheet"))
	}
}
