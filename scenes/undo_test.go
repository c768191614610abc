package scenes_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

// tap plays a key for a moment.
func (u user) tap(key host.Keys) {
	u.Hold(key)
	u.Wait(200 * time.Millisecond)
	u.Release(key)
	u.Wait(200 * time.Millisecond)
}

func TestPlayedKeysSurviveWhateverPutsThemAside(t *testing.T) {
	for name, displace := range map[string]func(user){
		"a showcase":       func(u user) { u.Click("failing") },
		"a preset":         func(u user) { u.choose("preset", "slowest-player") },
		"another game":     func(u user) { u.choose("game", "race") },
		"bots and then me": func(u user) { u.Click("who/bots"); u.Click("who/a") },
		"a link":           func(u user) { u.Follow("game=pong&technique=naive") },
	} {
		for _, back := range []string{"my-run", "undo"} {
			u := open(t, "game=pong&technique=dead-reckoning&duration=20")
			u.tap(host.KeyW)
			u.tap(host.KeyS)
			keys, entry := u.setting("a.keys"), u.Out.Entry
			require.Contains(t, keys, "down")
			displace(u)
			assert.NotEqual(t, entry, u.Out.Entry, "Back returns from %s", name)
			require.True(t, u.Has("my-run"), name)
			for range 2 {
				if u.Has("my-run") {
					u.Click(back)
					u.Step(1)
				}
			}
			assert.Equal(t, keys, u.setting("a.keys"), "%s, then %s", name, back)
			assert.False(t, u.Has("my-run"))
		}
	}
}

func TestBackToMyRunIsTheLatestEvenInANewVisit(t *testing.T) {
	store := &drive.Store{}
	u := visit(t, scenes.Options{Link: "game=pong&duration=20", Store: store}, host.Device{})
	u.tap(host.KeyW)
	u.choose("preset", "slowest-player")
	u.tap(host.KeyS)
	u.Wait(time.Second)
	keys := u.setting("a.keys")

	later := visit(t, scenes.Options{Store: store}, host.Device{})
	u.choose("preset", "late-together")
	for _, u := range []user{u, later} {
		u.Click("my-run")
		u.Step(1)
		assert.Equal(t, keys, u.setting("a.keys"))
		assert.Equal(t, "serialization", u.setting("technique"))
	}
}

func TestADragIsOneStepAndRedoTakesItAgain(t *testing.T) {
	u := openSettled(t, "game=line&technique=naive&duration=3&at=1")
	before := u.Out.Link
	assert.False(t, u.Has("undo"), "there is nothing to undo")
	u.Drag("a.latency", 0.8)
	after := u.Out.Link
	require.NotEqual(t, before, after)
	u.Click("compare")
	for _, step := range []struct {
		key  host.Keys
		link string
	}{{host.KeyUndo, after}, {host.KeyUndo, before}, {host.KeyUndo, before}, {host.KeyRedo, after}} {
		u.Press(step.key)
		assert.Equal(t, step.link, u.Out.Link)
	}
}

func TestAChangeSaysWhatItDropsAndUndoBringsThatBack(t *testing.T) {
	u := openSettled(t, "game=line&technique=naive&duration=3&edits=1:a-server:drop&at=1")
	u.choose("technique", "lockstep")
	assert.Contains(t, u.Control("toast").Label, "1 packet edit")
	assert.GreaterOrEqual(t, u.Control("toast").Rect.Y, u.Control("undo").Rect.Bottom(), "Undo is in sight")
	u.Press(host.KeyUndo)
	assert.Len(t, u.run().Edits(), 1)
}

func TestArrowsInAGridChooseACellAndPlayCanBeCancelled(t *testing.T) {
	u := openSettled(t, sixCells+"&at=1.8")
	u.Click("cell/rollback/warp")
	u.Press(host.KeyDown)
	u.Step(1)
	assert.False(t, u.run().Keyboards().Live())
	assert.Equal(t, "Remote lag · Warp", u.chosenCell())

	before := u.Out.Link
	for _, cancel := range []func(){func() { u.Click("stop-playing") }, func() { u.Press(host.KeyEscape) }} {
		u.Until(time.Minute, func() bool { return u.Has("this-cell") })
		u.choose("this-cell", "play")
		u.Until(time.Minute, func() bool { return u.Has("stop-playing") })
		u.tap(host.KeyW)
		cancel()
		assert.Equal(t, before, u.Out.Link)
		assert.True(t, u.Has("my-run"))
	}
}

func TestPlayOffersNoWayBackToAComparisonThatAReloadHasLost(t *testing.T) {
	u := openSettled(t, sixCells+"&at=1.8")
	u.choose("this-cell", "play")
	u.Until(time.Minute, func() bool { return u.Has("stop-playing") })
	u.tap(host.KeyW)

	u = visit(t, scenes.Options{Link: u.Out.Link}, host.Device{})
	u.Until(time.Minute, func() bool { return u.Has("watch") })
	assert.False(t, u.Has("stop-playing"))
	u.Press(host.KeyEscape)
	assert.True(t, u.run().Keyboards().Live())
	u.Click("watch")
	u.Until(time.Minute, func() bool { return u.Has("this-cell") })
}

func TestFourCategoriesUndoesItself(t *testing.T) {
	const game = "game=pong&duration=2&at=1&"
	for _, axes := range []string{"scene=compare", "rows=latency=20,200&columns=technique=naive,rollback",
		"rows=technique=naive&columns=loss=0,5"} {
		u := openSettled(t, game+axes)
		rows, columns := u.setting("rows"), u.setting("columns")
		u.Click("axes")
		u.Click("categories")
		require.Contains(t, u.setting("rows"), "local-lag")
		opened := openSettled(t, u.Out.Link)
		u.Click("categories")
		assert.Equal(t, [2]string{rows, columns}, [2]string{u.setting("rows"), u.setting("columns")})
		opened.Click("axes")
		opened.Click("categories")
		assert.NotContains(t, opened.setting("rows"), "local-lag", "it can be switched off after a link too")
	}
}

func TestALessonsLinkEmbedAndGIFHaveWhatWasChosen(t *testing.T) {
	device := onTheWeb
	device.ReducedMotion = true
	enter := func(link string) user {
		u := visit(t, scenes.Options{Link: link, Store: &drive.Store{}}, device)
		u.settled()
		return u
	}
	u := enter("lesson=wait-or-guess&step=choose-one")
	first := u.export("gif")
	u.choose("learn/task", "remote-lag")
	hash := u.settled()
	assert.Contains(t, u.Out.Link, "technique=remote-lag")
	again := enter(u.Out.Link)
	assert.Equal(t, hash, again.Out.Hash)
	assert.Equal(t, u.Control("learn/task").Value, again.Control("learn/task").Value)

	chosen := u.export("gif")
	assert.False(t, bytes.Equal(first, chosen), "the film follows the choice")
	assert.True(t, bytes.Equal(chosen, again.export("gif")))

	u.Click("share")
	u.Click("copy-embed")
	assert.Contains(t, u.Copied, "technique=remote-lag")
}

func TestALessonsLinkHasItsAnswerAndItsMoment(t *testing.T) {
	u := visit(t, scenes.Options{Link: "lesson=feel-the-lag&step=the-wait"}, host.Device{ReducedMotion: true})
	u.Click("learn/answer/2")
	u.Click("learn/check")
	u.settled()
	u.Drag("stage/at", 0.5)
	store := &drive.Store{}
	again := visit(t, scenes.Options{Link: u.Out.Link, Store: store}, host.Device{})
	again.settled()
	assert.Equal(t, u.Out.Link, again.Out.Link)
	assert.Equal(t, "Not quite.", again.Control("learn/feedback").Label)
	assert.Equal(t, u.Control("stage/at").Position, again.Control("stage/at").Position)
	assert.NotContains(t, store.Texts["progress"], "After about", "another's answer is not the student's")

	u.Press(host.KeyUndo)
	u.Step(1)
	assert.False(t, u.Has("learn/feedback"))
}

func TestFiguresDoNotDependOnWhereThePlayheadHasBeen(t *testing.T) {
	tiles := func(u user) (labels []string) {
		u.settled()
		for _, c := range u.Out.Controls {
			if strings.HasPrefix(c.ID, "tile/") {
				labels = append(labels, c.Label)
			}
		}
		require.NotEmpty(t, labels)
		return labels
	}
	played := open(t, "game=line&technique=naive&jitter=20&duration=20&timeline=full")
	for range 4 {
		played.tap(host.KeyD)
		played.tap(host.KeyA)
	}
	played.Click("play")
	long := openSettled(t, "game=line&technique=naive&jitter=20&duration=200&at=150&timeline=full")
	for _, u := range []user{played, long} {
		u.Drag("at", 0.08)
		assert.Equal(t, tiles(u), tiles(openSettled(t, u.Out.Link)))
	}
	assert.Contains(t, long.words(), "200 s")
	assert.Contains(t, tiles(long)[0], "Over 200 s")
}

func TestTheFirstCopyAfterTypingAnAddressCopies(t *testing.T) {
	u := openSettled(t, pausedRun)
	u.Click("share")
	button := u.Control("copy-link").Rect.Center()
	u.Click("site")
	u.Type("example.org/lab/")
	u.ClickAt(button)
	assert.True(t, strings.HasPrefix(u.Copied, "https://example.org/lab/#"), u.Copied)
}

func TestOnlyAWebAddressIsEmbedded(t *testing.T) {
	u := visit(t, scenes.Options{Link: pausedRun}, host.Device{Address: "file:///home/me/laglab.html"})
	u.Click("share")
	for _, text := range []string{"public", "./public", "public/index.html", "index.html", "localhost:80", "127.0.0.1"} {
		u.Click("site")
		u.Type(text)
		u.Press(host.KeyEnter)
		assert.Contains(t, u.Control("toast").Label, "is not a web address", text)
		assert.Equal(t, host.ValueDisabled, u.Control("copy-embed").Value)
		u.Click("toast/close")
	}
}

// clicks are the two ways in which a host reports one: over two frames or, if it was quick, within one.
var clicks = map[string]func(user, render.Point){
	"slow": func(u user, at render.Point) { u.ClickAt(at) },
	"quick": func(u user, at render.Point) {
		u.MoveTo(at)
		u.Send(func(in *host.Input) { in.Pressed, in.Released = true, true })
	},
}

func TestTheClickThatEndsTypingCopiesThatAddressOrNothing(t *testing.T) {
	for pace, click := range clicks {
		for _, id := range []string{"copy-link", "copy-embed"} {
			share := func(address string) user {
				u := visit(t, scenes.Options{Link: pausedRun}, host.Device{Address: "http://localhost:8080/"})
				u.Click("share")
				u.Click("site")
				u.Type(address)
				click(u, u.Control(id).Rect.Center())
				u.Step(2)
				return u
			}
			assert.Contains(t, share("example.org/lab/").Copied, "https://example.org/lab/#", "%s %s", pace, id)
			refused := share("public")
			assert.Empty(t, refused.Copied, "%s %s", pace, id)
			assert.Contains(t, refused.Control("toast").Label, "is not a web address", "%s %s", pace, id)
		}
	}
}

func TestAfterAReloadInMidPlayAKeyAddsToTheRun(t *testing.T) {
	store := &drive.Store{}
	u := visit(t, scenes.Options{Link: "game=pong&duration=20", Store: store}, host.Device{})
	for range 4 {
		u.tap(host.KeyW)
	}
	keys := u.setting("a.keys")

	reloaded := visit(t, scenes.Options{Link: u.Out.Link, Store: store}, host.Device{})
	reloaded.tap(host.KeyS)
	assert.Regexp(t, "^"+keys+";[0-9.]+:down", reloaded.setting("a.keys"))

	recipient := visit(t, scenes.Options{Link: u.Out.Link, Store: &drive.Store{}}, host.Device{})
	assert.Contains(t, recipient.Control("play").Label, "Pause", "anyone else watches it from the start")
}

func TestAPresetPromisesNothingOfAPersonsPlay(t *testing.T) {
	u := visit(t, scenes.Options{}, host.Device{})
	require.Contains(t, u.Control("story").Label, "Watch A’s screen")
	u.Hold(host.KeyW)
	u.Step(3)
	assert.NotContains(t, u.Control("story").Label, "Watch A’s screen")
}

func TestATraceIsTheSameWhicheverDefaultsWereGiven(t *testing.T) {
	const grid = "game=pong&technique=rollback&rows=rollback,dead-reckoning&duration=1&at=0.5"
	for _, given := range []string{"&predictor=velocity", "&speed=100"} {
		sender := openSettled(t, grid+given)
		trace := sender.export("json")
		require.NotEmpty(t, trace)
		assert.True(t, bytes.Equal(trace, openSettled(t, sender.Out.Link).export("json")), given)
	}
}
