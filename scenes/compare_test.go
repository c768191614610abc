package scenes_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
)

// twelveCells is four techniques that all guess, by three methods, for 20 s.
const twelveCells = "preset=wrong-guesses&other-avatars=extrapolate&rows=rollback,dead-reckoning,remote-lag,custom"

// sixCells is the opening's moment under two techniques that both guess.
const sixCells = "preset=last-instant-save&rows=rollback,remote-lag"

// cells lists the cells that show a field, as "row/column".
func (u user) cells() (names []string) {
	for _, control := range u.Out.Controls {
		if name, ok := strings.CutPrefix(control.ID, "cell/"); ok {
			names = append(names, name)
		}
	}
	return names
}

// chosenCell names the cell that has the focus.
func (u user) chosenCell() string {
	name, _, _ := strings.Cut(u.Control("grid").Label, ". ")
	return name
}

// prices lists the figures under the cells.
func (u user) prices() []string {
	price := regexp.MustCompile(`^(no jump|jumps [<\d]|glides (·|back in))`)
	return slices.DeleteFunc(u.Texts(), func(text string) bool { return !price.MatchString(text) })
}

func TestCompareOpensLoopingTheLastInstantSave(t *testing.T) {
	u := open(t, "")
	u.Click("compare")
	u.Until(time.Minute, func() bool { return len(u.cells()) == 3+1 })
	assert.Equal(t, "technique=rollback,local-lag", u.setting("rows"))
	assert.Equal(t, "converge=tolerate,warp,smooth", u.setting("columns"))
	assert.True(t, build(t, "preset=last-instant-save&scene=compare").SameRun(build(t, u.Out.Link)))
	assert.Contains(t, u.Texts(), "The last-instant save")
	assert.Subset(t, u.Texts(), []string{"stays wrong, by up to 50 %", "jumps at once", "glides back over 300 ms"})
	assert.Equal(t, "How far off the ball is · Rollback, on A’s screen", u.Control("panel/plot").Label)
	assert.Contains(t, u.Control("unlike").Label, "Same keys, same network.")
	assert.Regexp(t, `^Nothing to correct, but A’s own keys show after \d{3} ms`, u.Control("idle/1").Label)
	for range 2 {
		u.Until(30*time.Second, func() bool { return slices.Contains(u.Texts(), "goal taken back") })
		u.Until(30*time.Second, func() bool { return !slices.Contains(u.Texts(), "goal taken back") })
	}
}

func TestOnALaptopTheOpeningShowsAGoalTakenBackInLargeOverOneThatStands(t *testing.T) {
	u := openOn(t, host.Device{}, render.Pt(1366, 650), "scene=compare&at=2.2")
	for cell, mark := range map[string]string{"rollback/warp": "goal taken back", "local-lag/tolerate": "goal for A"} {
		assert.True(t, slices.ContainsFunc(u.drawnIn(cell), func(op render.Op) bool { return op.Text == mark }), cell)
	}
	assert.Greater(t, u.Control("cell/rollback/warp").Rect.H, u.Out.Picture.Size.Y/3)
}

func TestInTheOpeningTheThreePathsDifferByABallsWidth(t *testing.T) {
	cells := slices.Concat(scenario.OpeningComparison().Grid().Cells()[:3], build(t, sixCells).Grid().Cells()[3:])
	for row := range slices.Chunk(cells, 3) {
		s := row[0].Scenario
		var record trace.Trace
		sim.Start(&s.Setup, &record).AdvanceTo(world.Instant(s.Duration()))
		var meters [3]*measure.Meter
		for i, cell := range row {
			meters[i] = measure.NewMeter(cell.Scenario, &record)
			meters[i].CatchUp()
		}
		var apart time.Duration
		for i, frame := range record.Frames.Between(0, record.Until) {
			ball := func(method int) world.Vec { return meters[method].Pictures.At(i).Figures[s.Players()].Pos }
			nearest := min(ball(0).Sub(ball(1)).Len(), ball(1).Sub(ball(2)).Len(), ball(2).Sub(ball(0)).Len())
			if frame.Node == node.Of(world.A) && nearest >= 2*s.Game().Stage.Ball.X {
				apart += s.TickLength()
			}
		}
		assert.GreaterOrEqual(t, apart, 100*time.Millisecond, "all three apart at once, under %s", s.Technique().Name)
	}
}

func TestACellsFiguresAreThoseOfTheMetrics(t *testing.T) {
	// B starts once and holds on, so A's screen has one thing to correct, once.
	u := open(t, "game=line&control=tape&b.keys=1:left&latency=100&duration=1.6&at=1"+
		"&rows=rollback&smooth-time=200&tolerance=unlimited")
	u.settled()
	cells := build(t, u.Out.Link).Grid().Cells()
	figure := func(cell int, m *measure.Metric) float64 {
		results, _ := measure.Run(cells[cell].Scenario)
		return results.Of(world.A, m, measure.Max).Value
	}
	jump, settle := metric(t, "jump_pct"), metric(t, "settle_ms")
	require.Greater(t, figure(1, jump), 1.0)
	assert.Equal(t, []string{
		fmt.Sprintf("no jump · still off after %.0f ms", figure(0, settle)),
		fmt.Sprintf("jumps %.1f %% of the field", figure(1, jump)),
		fmt.Sprintf("glides · right after %.0f ms", figure(2, settle)),
	}, u.prices())

	u.Click("axes")
	u.Click("screen/b")
	assert.Empty(t, u.prices(), "A stands still, so B guesses right")
	assert.Contains(t, u.words(), "No correction reached B’s screen in this run")
}

func metric(t *testing.T, name string) *measure.Metric {
	i := slices.IndexFunc(measure.Metrics, func(m *measure.Metric) bool { return m.Name == name })
	require.NotEqual(t, -1, i, name)
	return measure.Metrics[i]
}

func TestAMethodsSliderChangesItsColumnAndNotTheRun(t *testing.T) {
	u := open(t, sixCells+"&at=1")
	u.Resize(1920, 1080)
	u.Click("axes")
	hash, before := u.settled(), u.prices()
	require.Len(t, before, 6)
	u.Drag("tolerance", 0)
	assert.Equal(t, hash, u.settled())
	for i, after := range u.prices() {
		if i%3 == 0 {
			assert.Contains(t, after, strings.TrimSuffix(before[i+1], " of the field"), "to tolerate nothing is to warp")
		} else {
			assert.Equal(t, before[i], after)
		}
	}
	u.Drag("a.latency", 0.45)
	assert.NotEqual(t, hash, u.settled())
	assert.Equal(t, "1", u.setting("at"))
}

func TestTheFourCategoriesAreInTheEditor(t *testing.T) {
	u := open(t, "scene=compare&at=1")
	u.Resize(1920, 1080)
	u.Click("axes")
	u.Click("categories")
	u.settled()
	for _, category := range []string{"pessimistic presence", "pessimistic delay", "optimistic presence", "optimistic delay"} {
		assert.Contains(t, u.Texts(), category)
	}
	assert.Contains(t, u.words(), "Local lag waits and never guesses")
	assert.Len(t, u.cells(), 1+1+3+3)
	assert.Equal(t, "Dead reckoning · Smooth", u.chosenCell(), "the focus goes to a row with something to show")
	u.Click("categories")
	assert.Equal(t, "technique=rollback,local-lag", u.setting("rows"))
}

func TestARefusedRowSaysWhy(t *testing.T) {
	u := open(t, "game=pong&duration=3&at=1&rows=server-rewind,naive")
	u.settled()
	assert.Contains(t, u.words(), "does not suit pong")
	assert.Equal(t, []string{"naive/tolerate"}, u.cells())

	u = open(t, "game=pong&duration=3&at=1&rows=server-rewind")
	u.settled()
	assert.Contains(t, u.words(), "does not suit pong")
	assert.Empty(t, u.cells())
}

func TestAnySettingCanBeTheRowsOrTheColumns(t *testing.T) {
	u := open(t, "scene=compare&at=1")
	u.Click("axes")
	u.Click("rows/local-lag")
	u.Click("rows/naive")
	u.Click("columns-usual/latency")
	u.settled()
	assert.Equal(t, "technique=rollback,naive", u.setting("rows"))
	assert.Contains(t, u.cells(), "naive/200")
	assert.False(t, u.Has("a.latency"), "the columns overrule it")

	retype := func(text string) {
		u.Click("columns-values")
		u.Type(text)
		u.Press(host.KeyEnter)
		u.settled()
	}
	retype("0,05 s; 150")
	assert.Equal(t, "latency=50,150", u.setting("columns"))
	retype("50,soon")
	assert.Contains(t, u.words(), `"soon" is not a number`)
	assert.Equal(t, "latency=50,150", u.setting("columns"))
	u.Click("toast/close")
	u.Click("swap")
	u.settled()
	assert.Contains(t, u.cells(), "150/rollback")

	for _, set := range scenario.Settings {
		if id := "rows-setting/" + set.Name; scenario.CanVary(set) && set.Name != "rtt" {
			u.Click("rows-setting")
			u.Click(id)
			u.settled()
			assert.True(t, strings.HasPrefix(u.setting("rows"), set.Name+"="), "%s: %s", set.Name, u.words())
			assert.Empty(t, u.TextFaults(), set.Name)
		}
	}
}

func TestItSaysWhoPlaysAndWhenPlayDrifts(t *testing.T) {
	u := open(t, twelveCells+"&at=10")
	u.settled()
	assert.Regexp(t, `Same bot players, one play for every method, same network\. Play differs from \d`, u.words())

	u = open(t, "preset=wrong-guesses&rows=ghost=server,off&at=10")
	u.settled()
	u.Click("axes")
	assert.Equal(t, "Same bot players, one play for every method, same network.", u.Control("sameness").Label,
		"one run cannot drift from itself")
}

func TestACellOpensInTheLabAndEachSceneKeepsItsState(t *testing.T) {
	u := open(t, sixCells+"&theme=light&at=1.25")
	u.Click("cell/remote-lag/tolerate")
	hash, link := u.settled(), u.Out.Link
	u.Click("cell/remote-lag/tolerate")
	assert.Equal(t, hash, u.settled())
	assert.Contains(t, u.Texts(), "A sees")
	want := map[string]string{"technique": "remote-lag", "converge": "tolerate", "at": "1.25", "scene": "", "rows": ""}
	for name, value := range want {
		assert.Equal(t, value, u.setting(name), name)
	}
	u.enter("b.latency", "333")
	u.Click("compare")
	assert.Equal(t, link, u.Out.Link)
	u.switchTheme()
	u.Click("lab")
	assert.Equal(t, "333", u.setting("b.latency"))
	assert.Equal(t, render.Dark.Page, u.Out.Picture.Background)
}

func TestARowsTimelineOpensInFull(t *testing.T) {
	u := open(t, sixCells+"&at=1")
	require.False(t, u.Has("timeline"))
	u.Click("packets-of/remote-lag")
	assert.True(t, u.Has("timeline"))
	assert.Equal(t, "Remote lag · Smooth", u.chosenCell())
	assert.True(t, openSettled(t, u.Out.Link).Has("timeline"), "the link has the switch")
	u.choose("this-cell", "position")
	assert.Equal(t, "Where the ball is drawn · Remote lag, on A’s screen",
		openSettled(t, u.Out.Link).Control("panel/plot").Label)
}

func TestAPersonPlaysOneCellAndThenWatchesTheirKeysInAll(t *testing.T) {
	u := open(t, "scene=compare")
	u.choose("this-cell", "play")
	u.Until(time.Minute, func() bool { return u.Has("watch") })
	assert.Contains(t, u.words(), "you play with")
	u.Wait(time.Second)
	u.Hold(host.KeyS)
	u.Wait(300 * time.Millisecond)
	u.Release(host.KeyS)
	u.Wait(4 * time.Second)
	keys := u.setting("a.keys")
	require.Contains(t, keys, "down")

	u.Click("watch")
	u.Until(time.Minute, func() bool { return len(u.cells()) >= 3 })
	u.Click("axes")
	assert.Contains(t, u.Control("sameness").Label, "Same keys against the same bot")
	assert.Equal(t, keys, u.setting("a.keys"))
	for _, cell := range build(t, u.Out.Link).Grid().Cells() {
		tape := cell.Scenario.Keyboards()[world.A].Tape
		assert.Len(t, tape, 2)
		assert.Greater(t, cell.Scenario.Duration(), 5*time.Second)
	}
}

func TestAKeyTakesOverTheOpeningInRealTime(t *testing.T) {
	u := open(t, "scene=compare")
	u.Wait(time.Second)
	u.Press(host.KeyS)
	u.Wait(4 * time.Second)
	u.Press(host.KeyW)
	u.Drag("at", 0.05)
	u.Click("watch")
	assert.Greater(t, build(t, u.Out.Link).Duration(), 5*time.Second, "it left the loop, and scrubbing back lost nothing")
}

func TestARollbackInACellOpensInSlowMotion(t *testing.T) {
	for _, link := range []string{"at=1.7", "at=0", "at=1.7&below=story", "at=1.7&below=packets"} {
		u := openSettled(t, "scene=compare&"+link)
		assert.Empty(t, u.NameFaults(), link)
		u.Click("watch-replay")
		assert.True(t, u.Has("replay/close"), link)
	}
	assert.Equal(t, host.ValueDisabled,
		openSettled(t, sixCells+"&at=1.7&screen=b&latency=0&below=error").Control("watch-replay").Value)
	assert.False(t, openSettled(t, sixCells+"&at=1.7&cell=4").Has("watch-replay"), "remote lag does not roll back")
}

func TestALinkReopensOnTheChosenCell(t *testing.T) {
	u := open(t, sixCells+"&at=2")
	u.settled()
	u.Click("cell/remote-lag/warp")
	hash := u.settled()
	reopened := open(t, u.Out.Link)
	assert.Equal(t, hash, reopened.settled())
	assert.Equal(t, "Remote lag · Warp", reopened.chosenCell())
}

func TestAllTechniquesShowsEachThatSuitsTheGameUnderEachMethodAndStaysLegible(t *testing.T) {
	for _, g := range game.All {
		u := openSettled(t, "scene=compare&duration=2&at=1&game="+g.Name)
		before := u.Out.Link
		u.Click("all-techniques")
		u.settled()
		var want, got []string
		for _, tech := range technique.All {
			if tech.Suits(&g.Stage) {
				want = append(want, tech.Name+"/tolerate", tech.Name+"/warp", tech.Name+"/smooth")
			}
		}
		for _, cell := range build(t, u.Out.Link).Grid().Cells() {
			require.NoError(t, cell.Refusal, g.Name)
			got = append(got, cell.Scenario.Technique().Name+"/"+cell.Scenario.Values().Word(converge.MethodSetting.All()))
		}
		assert.ElementsMatch(t, want, got, g.Name)
		assert.GreaterOrEqual(t, u.Control("cell/"+u.cells()[0]).Rect.H, render.Px(110), g.Name)
		assert.Empty(t, u.Faults(), g.Name)
		if technique.Rollback.Suits(&g.Stage) { // Only four techniques suit a path, and they need no scrolling.
			assert.True(t, u.Control("rows").Gestures.Has(host.ScrollsDown), g.Name)
			chosen := u.Control("grid").Rect.Center()
			assert.True(t, u.Control("rows").Rect.Contains(chosen), "%s: the chosen cell is in sight", g.Name)
			assert.Contains(t, u.Control("panel/plot").Label, "Rollback", g.Name)
		}
		u.Click("all-techniques")
		sameRun := func(a, b scenario.Cell) bool { return a.Scenario.SameRun(b.Scenario) }
		assert.True(t, slices.EqualFunc(build(t, before).Grid().Cells(), build(t, u.Out.Link).Grid().Cells(), sameRun), u.Out.Link)
	}
}

func TestThreeRowsLeaveNoHoleOnALaptop(t *testing.T) {
	u := openOn(t, host.Device{}, render.Pt(1366, 650), "scene=compare&preset=missed-corner&at=1.3")
	assert.Equal(t, u.Control("cell/velocity/warp").Rect.X, u.Control("cell/acceleration/warp").Rect.X)
}

func TestEveryCellsTechniqueIsNamed(t *testing.T) {
	for _, axes := range []string{
		"rows=loss=0,5", "rows=latency=20,90&columns=loss=0,5", "rows=loss=0&columns=technique=rollback",
	} {
		for _, size := range []render.Point{phone, phoneOnSide, tablet, laptopScreen} {
			u := openOn(t, host.Device{}, size, "game=pong&technique=rollback&duration=2&at=1&"+axes)
			assert.Contains(t, u.Texts(), "Rollback", "%s at %v", axes, size)
		}
	}
}

func TestAGridOfSeveralGamesExplainsTheSymbolsOfEach(t *testing.T) {
	u := openOn(t, host.Device{}, render.Pt(1280, 1400), "technique=rollback&duration=1&at=0&rows=game=pong,arena")
	u.Click("axes")
	assert.Subset(t, u.Texts(), []string{"goal", "hit"})
}

func TestWhatIsSaidOfAWholeRunFollowsThePicture(t *testing.T) {
	// The plays part after the stretch on show.
	const link = "game=pong&latency=20&duration=20&rows=rollback,local-lag&span=250&at=0"
	u := open(t, link)
	u.settled()
	u.Drag("a.latency", 0.1)
	u.settled()
	again := open(t, u.Out.Link)
	again.settled()
	drift := regexp.MustCompile(`Play differs from (\d+\.\d) s on`).FindStringSubmatch(strings.Join(again.Texts(), " "))
	require.NotNil(t, drift)
	assert.Contains(t, strings.Join(u.Texts(), " "), drift[0])
}

func TestCurvesAreComparedOverAllOfALongRun(t *testing.T) {
	const run = "game=pong&technique=rollback&latency=120&seed=2&bots-see=simulated&converge=smooth"
	kink := func(duration string) string {
		results, _ := measure.Run(build(t, run+"&smooth-curve=spring&duration="+duration))
		return words.Reading(results.Of(world.A, measure.Kink, measure.Max))
	}
	require.NotEqual(t, kink("70"), kink("300"), "the worst comes after the minute that is kept")
	u := open(t, run+"&duration=300&rows=rollback&columns=smooth-curve=linear,spring&screen=a&close-up=ball&at=8&span=10000")
	u.settled()
	assert.Contains(t, strings.Join(u.Texts(), " "), "up to "+kink("300")+" %")
}

func TestALongComparisonDatesNoDriftThatItHasForgotten(t *testing.T) {
	const link = "game=pong&duration=300&rows=rollback,prediction,dead-reckoning,time-warp"
	assert.Regexp(t, `Play differs from \d\.\d s on\.`, openSettled(t, link+"&at=10").words())
	assert.Contains(t, openSettled(t, link+"&at=50").words(), "Play differs.")
}

func TestSeekingFarAheadSaysAtOnceThatItIsSimulating(t *testing.T) {
	u := openSettled(t, "game=pong&duration=300&rows=rollback,prediction,dead-reckoning,time-warp&at=1")
	u.Spent = time.Hour
	u.Drag("at", 0.5)
	u.Step(24) // A round of the twelve cells.
	assert.True(t, u.says("Simulating"))
}

func TestAJumpThatNoMethodCanBlendSaysSo(t *testing.T) {
	u := openSettled(t, "preset=last-instant-save&scene=compare&a.latency=700&at=2.25")
	said := strings.Join(u.Texts(), " ")
	assert.Equal(t, 2, strings.Count(said, "no method can blend across a restart"), "tolerate and smooth")
}

func TestTheLatencyBetweenPeersHasOneSlider(t *testing.T) {
	u := openSettled(t, "game=arena&technique=rollback&topology=peers&peer-latency=300&duration=2&rows=rollback&at=1")
	u.Click("axes")
	assert.True(t, u.Has("peer-latency"))
	assert.Empty(t, u.NameFaults())
}

func TestAKeyThatIsStillDownTakesNobodyOverOnceThePlayIsCancelled(t *testing.T) {
	u := openSettled(t, "game=pong&duration=20&rows=rollback&at=1")
	u.Follow("game=pong&duration=20&rows=rollback&a.control=person")
	u.Hold(host.KeyW)
	require.True(t, u.run().Keyboards().Live())
	u.Press(host.KeyEscape)
	require.False(t, u.run().Keyboards().Live())
	u.Click("play")
	assert.False(t, u.run().Keyboards().Live())
	u.Release(host.KeyW)
	u.Hold(host.KeyW)
	assert.True(t, u.run().Keyboards().Live(), "a new press does")
}
