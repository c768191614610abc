package scenes_test

import (
	"bytes"
	"image/gif"
	"image/png"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/rendertest"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
	"github.com/laglab/laglab/scenes/internal/export"
)

func TestEveryPanelMakesASlideThatCanBeReadAndHasNoControls(t *testing.T) {
	for _, link := range []string{
		"preset=last-instant-save", "preset=overshoot", "preset=the-crowd", "preset=ask-first", "scene=compare", quickSweep,
		quickPages["advice"], quickPages["fairness"], quickPages["playability"],
		"preset=overshoot&timeline=full&detail=everything",
		"technique=prediction&duration=2&tradeoff=on", "technique=prediction&duration=2&pin=converge=warp",
		"lesson=feel-the-lag&step=the-wait",
	} {
		inParallel(t, link, func(t *testing.T) {
			for _, size := range []render.Point{{X: 1280, Y: 720}, {X: 1024, Y: 768}, {X: 720, Y: 1280}, {X: 640, Y: 360}} {
				for panels, slide := range scenes.Slides(link, size) {
					faults := rendertest.TextFaults(slide.Picture)
					for _, c := range slide.Controls {
						if c.State.Has(host.TabStop) && c.Role != host.RoleFigure || c.Role == host.RoleScrollBar {
							faults = append(faults, "it has the control "+c.ID)
						}
					}
					assert.Empty(t, faults, "%s at %v", panels, size)
					assert.InDelta(t, size.X, slide.Picture.Size.X*slide.Zoom, 0.5, "%s at %v", panels, size)
				}
			}
		})
	}
}

func TestASlideHasTheSizeAndThePanelsThatWereAskedFor(t *testing.T) {
	export := func(extension, panels string) *bytes.Buffer {
		var file bytes.Buffer
		order := scenes.Export{Extension: extension, Window: render.Pt(1280, 720), Panel: panels}
		require.NoError(t, order.Write(&file, scenes.Options{Link: pausedRun}))
		return &file
	}
	picture, err := png.DecodeConfig(export(".png", "a"))
	require.NoError(t, err)
	assert.Equal(t, [2]int{1280, 720}, [2]int{picture.Width, picture.Height})
	assert.Regexp(t, "(?s)B sees.*Server.*A sees", export(".svg", " B, server ,a").String())
	assert.NotContains(t, export(".svg", "a,server").String(), "B sees")
}

func TestASlideSaysWhatItShows(t *testing.T) {
	for link, says := range map[string]map[string]bool{
		"preset=last-instant-save&converge=warp": {"Pong · Rollback · Warp": true, "taken back<": true,
			"A guessed": true},
		"preset=last-instant-save&converge=warp&detail=game": {"taken back<": false},
		"game=line&technique=naive": {">Dots on a line · Naive<": true, "slider": false,
			"take over": false},
		"technique=prediction&own.converge=warp": {"Prediction<": true},
	} {
		for _, panels := range []string{"", "a,b"} {
			var file bytes.Buffer
			require.NoError(t, scenes.Export{Extension: ".svg", Panel: panels}.Write(&file, scenes.Options{Link: link}))
			for text, shown := range says {
				assert.Equal(t, shown, strings.Contains(file.String(), text), "%s %s: %s", link, panels, text)
			}
		}
	}
}

func TestAPageWithNoPictureIsSavedAsItIs(t *testing.T) {
	for _, link := range []string{"scene=learn", "scene=study"} {
		u := visit(t, scenes.Options{Link: link}, onTheWeb)
		u.Click("share")
		assert.Equal(t, []string{"scene"}, u.ids("export/panel/"), link)
		require.NoError(t, scenes.Export{Extension: ".svg"}.Write(io.Discard, scenes.Options{Link: link}))
	}
}

func TestAnAnimationSlowsForItsDisputeAsTheAppDoes(t *testing.T) {
	const run = "preset=last-instant-save&loop=1.2-1.7"
	frames := func(link string) int {
		var file bytes.Buffer
		order := scenes.Export{Extension: ".gif", Panel: "a", Window: render.Pt(360, 360), Scale: 0.25}
		require.NoError(t, order.Write(&file, scenes.Options{Link: link}))
		animation, err := gif.DecodeAll(&file)
		require.NoError(t, err)
		return len(animation.Image)
	}
	assert.Equal(t, 14, frames(run), "half a second at 25 frames a second, and the last")

	u := openSettled(t, run+"&slow-down=on&at=1.2")
	inApp := 1
	for was := 0.0; u.number("at") > was; inApp++ {
		was = u.number("at")
		u.Elapsed = 0
		u.Press(host.KeySpace)
		u.Elapsed = export.FrameTime
		u.Step(1)
		u.Elapsed = 0
		u.Press(host.KeySpace)
	}
	require.Greater(t, inApp, 3*14)
	assert.InDelta(t, inApp, frames(run+"&slow-down=on"), 1)
}

func TestThePreviewShowsWhatIsSaved(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun}, onTheWeb)
	u.settled()
	u.Click("share")
	assert.Contains(t, u.Texts(), "B sees")
	for _, panel := range []string{"b", "a", "server", "b"} {
		u.Click("export/panel/" + panel)
	}
	assert.Contains(t, u.Texts(), "A sees")
	assert.NotContains(t, u.Texts(), "B sees")
	u.Click("export/svg")
	u.Until(time.Minute, func() bool { return u.Saved != nil })
	assert.Equal(t, "laglab-pong-rollback-a-server.svg", u.Saved[0].Name)
	assert.Contains(t, string(u.Saved[0].Data), "A sees")
	assert.NotContains(t, string(u.Saved[0].Data), "B sees")
}

func TestShareLeadsToTheHandoutsBesideTheApp(t *testing.T) {
	for _, page := range []string{"https://example.org/lab/", "https://example.org/lab/index.html?v=2"} {
		u := visit(t, scenes.Options{Link: pausedRun}, host.Device{Address: page})
		u.Click("share")
		u.Click("printable")
		assert.Equal(t, "https://example.org/lab/lessons/index.html", u.Visited)
		u.Click("offline")
		assert.Equal(t, "https://example.org/lab/laglab.html", u.Visited)
	}
	u := visit(t, scenes.Options{Link: pausedRun}, host.Device{Address: "file:///laglab.html"})
	u.Click("share")
	assert.Equal(t, host.ValueDisabled, u.Control("printable").Value)
}

func TestPresentModeIsLargeAndItsBarCoversNothing(t *testing.T) {
	for _, link := range []string{pausedRun, "scene=compare&at=1", "lesson=feel-the-lag&step=the-wait", quickSweep} {
		u := launch(t, scenes.Options{Link: link + "&present=1"}, host.Device{ReducedMotion: true}, render.Pt(1920, 1080))
		u.settled()
		u.MoveTo(render.Pt(1, 1))
		assert.GreaterOrEqual(t, render.MinTextSize*u.Out.Zoom, render.Px(24), link)
		top := u.Control("present/stop").Rect.Y
		for _, c := range u.Out.Controls {
			if kind, _, _ := strings.Cut(c.ID, "/"); kind != "present" && kind != "footer" && c.ID != "theme" {
				assert.LessOrEqual(t, c.Rect.Bottom(), top, "%s: %s", link, c.ID)
			}
		}
		assert.Empty(t, u.Faults(), link)
	}
}

func TestAnEmbedAt900ShowsThreeScreensAndCanBePlayed(t *testing.T) {
	for _, parts := range []string{"none", "transport", "settings,transport,timeline,metrics"} {
		u := launch(t, scenes.Options{Link: pausedRun + "&embed=" + parts}, host.Device{Embedded: true}, render.Pt(900, 640))
		u.settled()
		for _, screen := range []string{"a", "server", "b"} {
			assert.True(t, u.Has("panel/"+screen) && !u.Control("panel/"+screen).Rect.Empty(), "%s: %s", parts, screen)
		}
		if u.Has("play") {
			u.Click("play")
		} else {
			u.Click("footer/play")
		}
		assert.Empty(t, u.setting("at"), "%s: it plays", parts)
	}
}

func TestAnEmbedLeavesThePageItsKeysUntilSomeoneChoosesToPlay(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun + "&embed=none"}, host.Device{Embedded: true})
	u.settled()
	link := u.Out.Link
	u.Press(host.KeyDown)
	u.Press(host.KeySpace)
	assert.Equal(t, host.ScrollingKeys, u.Out.PageKeys)
	assert.Equal(t, link, u.Out.Link)

	u.Click("footer/keys")
	u.tap(host.KeyDown)
	assert.NotEmpty(t, u.setting("b.keys"))
	u.Press(host.KeyEscape)
	assert.Equal(t, host.ScrollingKeys, u.Out.PageKeys)

	u = visit(t, scenes.Options{Link: pausedRun + "&embed=none"}, host.Device{Embedded: true})
	u.tap(host.KeyW)
	assert.Zero(t, u.Out.PageKeys, "a key of the game is a choice to play")
	u.Device.Deaf = true
	u.Step(1)
	assert.Equal(t, host.ScrollingKeys, u.Out.PageKeys)

	u.Device.Deaf = false
	u.Act(host.Action{Verb: host.Focus, ID: "footer/play"})
	assert.Equal(t, host.ScrollingKeys&^host.KeySpace, u.Out.PageKeys, "a button that Tab has reached keeps its own")
	assert.Zero(t, open(t, pausedRun).Out.PageKeys, "a page of its own has them all")
}

// Ebiten locks the main thread, on which a window's app is made, and runs its frames on another.
func TestALessonThatOpensAWindowIsCheckedInItsFrames(t *testing.T) {
	file := assignmentFile(t)
	lesson, err := lessons.Parse(file.Name, file.Data)
	require.NoError(t, err)
	made := make(chan *scenes.App)
	go func() {
		runtime.LockOSThread()
		made <- scenes.New(scenes.Options{Link: lessons.Place{Lesson: lesson}.Link(), Lesson: lesson})
	}()
	u := user{drive.New(t, <-made, laptopScreen.X, laptopScreen.Y), t}
	u.Step(10)
	assert.True(t, u.says("For the lecturer"))
}

func TestAMouseThatWasPutDownLeavesNoHintOnTheSlide(t *testing.T) {
	const hint = "Glide to the right place"
	u := openSettledOn(t, host.Device{}, render.Pt(1920, 1080), "scene=compare&at=1")
	u.Click("present")
	u.Wait(time.Second)
	require.Contains(t, u.words(), hint)
	u.Wait(3 * time.Second)
	assert.NotContains(t, u.words(), hint)
}
