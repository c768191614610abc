package scenes_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/svg"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drafts"
	"github.com/laglab/laglab/scenes/internal/drive"
	"github.com/laglab/laglab/scenes/internal/mycode"
)

const (
	codeBox  = "my-code"
	guessing = "game=line&technique=dead-reckoning&latency=100&duration=6&at=1"

	warping = "def converge(offset, dt, memory):\n    return vec(0, 0)\n"
	halving = "def converge(offset, dt, memory):\n    return offset * 0.5\n"
	// failingLate works until it has been called 60 times for one thing.
	failingLate = "def converge(offset, dt, memory):\n    memory['n'] = memory.get('n', 0) + 1\n" +
		"    return offset * 0.9 / min(1, 60 - memory['n'])\n"
)

func withCode(link, code string) string { return link + "&my-code=" + url.PathEscape(code) }

// coding opens a paused run on a device, and chooses Mine.
func coding(t *testing.T, store host.Store) user {
	t.Helper()
	u := visit(t, scenes.Options{Link: guessing, Store: store}, host.Device{})
	u.Click("converge/mine")
	u.settled()
	return u
}

func (u user) write(code string) {
	u.t.Helper()
	u.Write(codeBox, code)
	u.settled()
}

func (u user) code() string   { return u.Control(codeBox).Value }
func (u user) remark() string { return u.Control(codeBox + "/remark").Label }

// figuresOf is a row of the table, without its name.
func (u user) figuresOf(rival string) string {
	_, figures, _ := strings.Cut(u.Control("rival/"+rival).Label, ": ")
	return figures
}

func TestMineOpensTheStarterAndFollowsTyping(t *testing.T) {
	require.False(t, openSettled(t, guessing).Has(codeBox))
	u := coding(t, nil)
	assert.Equal(t, script.Converge.Starter(), u.code())
	assert.NotEqual(t, u.figuresOf("warp"), u.figuresOf("mine"))

	u.write(warping)
	assert.Equal(t, u.figuresOf("warp"), u.figuresOf("mine"))
	assert.Equal(t, "1", u.setting("at"))

	u.write(halving)
	s := build(t, u.Out.Link)
	require.Equal(t, halving, s.Code())
	results, _ := measure.Run(s)
	assert.Contains(t, u.figuresOf("mine"), words.Reading(results.Overall(measure.Jump, measure.Mean))+" %")

	u.Click("converge/warp")
	assert.False(t, u.Has(codeBox))
	u.Click("converge/mine")
	assert.Equal(t, halving, u.code())
}

func TestTheRivalsHaveTheFiguresOfAFullRunAfterAChangeOfGame(t *testing.T) {
	u := openSettled(t, withCode("game=path&technique=dead-reckoning&duration=3&at=1&converge=mine", halving))
	for _, game := range []string{"pong", "path"} {
		u.Click("game")
		u.Click("game/" + game)
		u.settled()
		rivalry := measure.Rivalries(build(t, u.Out.Link))[0]
		for _, rival := range rivalry.Rivals {
			results, _ := measure.Run(rival.Scenario)
			for _, metric := range rivalry.Metrics {
				mean := results.Overall(metric, measure.Mean)
				figure := words.Reading(mean)
				if metric.InPercent() != nil {
					figure = words.Length(mean.Value, results.Unit(metric))
				}
				assert.Contains(t, u.figuresOf(rival.Name), metric.Label+" "+figure, game)
			}
		}
	}
}

func TestEachFunctionIsCalledFromAnyRunAndAddsItsStarter(t *testing.T) {
	links := []string{guessing, "preset=wheel-to-wheel&duration=3&at=1", "game=crates&technique=locking&duration=3&at=1"}
	for _, link := range links {
		u := openSettled(t, withCode(link+"&converge=mine", halving))
		for _, f := range script.Functions {
			before := u.code()
			if u.Click("function/" + string(f)); u.playing() {
				u.Click("play")
			}
			u.settled()
			u.Step(2) // It scrolls.
			assert.Equal(t, []script.Function{f}, build(t, u.Out.Link).Mine(), link)
			assert.True(t, strings.HasPrefix(u.code(), before) && script.Defines(u.code(), f), u.code())
			assert.True(t, u.says("def "+f.Signature()), "%s is in sight", f)
			assert.NotEmpty(t, u.figuresOf("mine"))
		}
		u.Click("my-code/close")
		assert.False(t, u.Has(codeBox))
	}
}

func TestConvergeIsCalledAgainAfterATourOfTheOtherFunctions(t *testing.T) {
	u := openSettled(t, "converge=mine&at=1")
	for _, f := range []script.Function{script.Predict, script.Interpolate, script.Reconcile, script.Converge} {
		if u.Click("function/" + string(f)); u.playing() {
			u.Click("play")
		}
		u.settled()
		u.Step(2)
		assert.NotContains(t, u.words(), "never calls", f)
	}
}

func TestCodeThatIsNotCalledSaysSo(t *testing.T) {
	u := coding(t, nil)
	assert.Empty(t, u.remark())
	u.write("x = 1")
	assert.Contains(t, u.remark(), "the example runs")
	u.write(halving)
	u.choose("technique", "naive")
	u.settled()
	assert.Contains(t, u.remark(), "never calls converge")
	assert.False(t, u.Has("rival/mine"))
	u.Click("function/converge")
	u.settled()
	assert.Empty(t, u.remark())

	calm := openSettled(t, withCode("game=line&technique=prediction&duration=3&at=1&converge=mine", halving))
	assert.Contains(t, calm.remark(), "Nothing is corrected")
}

// fieldOfA is the shapes on A's screen.
func (u user) fieldOfA() (shapes []string) {
	for _, op := range u.Out.Picture.Ops {
		op.Clip = op.Clip.Intersect(u.Control("panel/a").Rect)
		if op.Visible() {
			shapes = append(shapes, fmt.Sprint(op.Rect, op.Points, op.Color))
		}
	}
	return shapes
}

func TestAnErrorMarksItsLineAndLeavesTheLastGoodPicture(t *testing.T) {
	u := coding(t, nil)
	u.write(strings.Replace(halving, "0.5", "0.99", 1))
	good := u.fieldOfA()
	for _, broken := range []struct {
		code string
		line int
		says []string
	}{
		{"def converge(offset, dt, memory):\n    return (", 2, nil},
		{failingLate, 3, []string{"converge was given", "offset = vec(", "dt = "}},
		{"def converge(offset, dt, memory):\n    while True:\n        pass", 0, []string{"steps"}},
	} {
		u.Write(codeBox, broken.code)
		for frame := 0; frame < 5 || u.Out.Hash == ""; frame++ {
			require.Equal(t, good, u.fieldOfA())
			u.Step(1)
		}
		if broken.line > 0 {
			assert.Equal(t, broken.line, u.Control(codeBox).Code.Marked)
		}
		for _, words := range append(broken.says, "Line", "last code that worked") {
			assert.Contains(t, u.remark(), words)
		}
		assert.Empty(t, u.figuresOf("mine"))
		assert.Equal(t, broken.code, build(t, u.Out.Link).Code())
		assert.False(t, u.Has("toast"))
	}
	u.Click("share")
	assert.Equal(t, host.ValueDisabled, u.Control("export/png").Value, "no slide passes the old picture off as this code's")
	u.Click("sheet/close")
	u.write(warping)
	assert.Empty(t, u.remark())
	assert.NotEqual(t, good, u.fieldOfA())
}

func TestAnErrorBeyondWhatIsKeptOfALongRunIsFound(t *testing.T) {
	const code = "def predict(reports, now):\n    if now > 100:\n        fail('late')\n    return reports[-1].pos\n"
	u := openSettled(t, withCode("game=line&technique=dead-reckoning&predictor=mine&duration=120&at=1", code))
	assert.Contains(t, u.remark(), "At 100.")
	assert.Contains(t, u.remark(), "The picture is of the example.")
}

func TestOnlyCodeThatClosesTheOffsetIsSaidToGlide(t *testing.T) {
	for result, glides := range map[string]bool{
		"offset * 0.95": true, "offset": false, "offset * 1.05": false, "offset * -1": false,
		"offset * (0.99 if memory['n'] == 1 else 1.05)": false,
		"offset +": true, // The picture is of the example.
	} {
		code := "def converge(offset, dt, memory):\n    memory['n'] = memory.get('n', 0) + 1\n    return " + result
		u := openSettled(t, withCode("preset=last-instant-save&converge=mine&at=1.8", code))
		said := strings.Join(u.Texts(), " ")
		assert.Equal(t, glides, strings.Contains(said, "glide"), "%s: %s", result, said)
		assert.Equal(t, !glides, strings.Contains(said, "then the ball stays"), "%s: %s", result, said)
		assert.NotContains(t, said, "my code says", result)
	}
}

func TestPrintShowsAtThePlayhead(t *testing.T) {
	const code = "def predict(reports, now):\n    print('<b>', int(now))\n    return reports[-1].pos\n"
	u := openSettled(t, withCode("game=line&technique=dead-reckoning&predictor=mine&duration=6&at=1.5", code))
	assert.Contains(t, u.Control("printed").Label, "A: <b> 1")
	u.Drag("at", 0.75)
	u.settled()
	assert.Contains(t, u.Control("printed").Label, "A: <b> 4")

	var picture bytes.Buffer
	require.NoError(t, svg.Write(&picture, u.Out.Picture))
	var text strings.Builder
	for decoder := xml.NewDecoder(&picture); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		if data, is := token.(xml.CharData); is {
			text.Write(data)
		}
	}
	assert.Contains(t, text.String(), "print('<b>', int(now))")
}

func TestABurstOfTypingIsOneStepAndNoGameKeys(t *testing.T) {
	u := coding(t, nil)
	place, entry, starter := u.Out.Place, u.Out.Entry, u.code()
	u.Click(codeBox)
	u.Type("#")
	u.Strike(host.KeyD, "d")
	u.Strike(host.KeySpace, " ")
	u.Strike(0, "?")
	u.Press(host.KeyEnter)
	u.Wait(3 * time.Second)
	u.Type("#")
	require.Equal(t, starter+"#d ?\n#", u.code())
	assert.False(t, u.playing() || u.Has("sheet") || build(t, u.Out.Link).Keyboards().Live())
	assert.Equal(t, []any{place, entry}, []any{u.Out.Place, u.Out.Entry}, "the browser's history gains nothing")
	for _, want := range []string{starter + "#d ?\n", starter} {
		u.Click("undo")
		u.settled()
		assert.Equal(t, want, u.code())
	}
}

func (u user) playing() bool { return u.setting("at") == "" }

func TestCodeOutlastsAPresetAGameAndAReload(t *testing.T) {
	store := &drive.Store{}
	u := coding(t, store)
	u.write(halving)
	u.choose("game", "pong")
	assert.Equal(t, halving, u.code())
	u.choose("preset", "wrong-guesses")
	u.Step(2)
	assert.Equal(t, halving, build(t, u.Out.Link).Code())
	assert.Equal(t, "mine", u.setting("converge"))

	assert.Equal(t, halving, coding(t, store).code())
}

func TestAnotherPersonsLinkAndASecondTabLeaveMyCode(t *testing.T) {
	store := &drive.Store{}
	first := coding(t, store)
	first.write(halving)
	assert.False(t, first.Has("my-code/back"))

	u := visit(t, scenes.Options{Link: withCode(guessing+"&converge=mine", warping), Store: store}, host.Device{})
	assert.Equal(t, warping, u.code())
	u.Click("my-code/back")
	assert.Equal(t, halving, u.code())
	u.Click("undo")
	u.settled()
	u.write(warping + "# edited")
	first.write(halving + "# mine")
	u.write(warping + "# edited again")

	later := coding(t, store)
	assert.Equal(t, warping+"# edited again", later.code())
	later.Click("my-code/kept")
	require.Contains(t, later.Control("my-code/kept/1").Help, "0.5")
	later.Click("my-code/kept/1")
	assert.Equal(t, halving+"# mine", later.code())
}

func TestCodeThatASecondTabEditsIsKept(t *testing.T) {
	store := &drive.Store{}
	coding(t, store).write(halving)
	second, edited := coding(t, store), strings.Replace(halving, "0.5", "0.9", 1)
	for _, code := range []string{halving + "#", halving + "# b", edited} {
		second.write(code)
	}
	assert.Equal(t, []string{edited, halving}, mycode.OpenKept(store).All())
}

func TestCodeThatIsTooLongOrCannotBeKeptSaysSo(t *testing.T) {
	u := coding(t, &drive.Store{Full: true})
	u.write(halving)
	assert.Contains(t, u.Control("toast").Label, "Your code will last only until you leave")
	long := halving + strings.Repeat("#\n", script.MaxBytes)
	u.write(long)
	assert.Contains(t, u.remark(), "longer than the limit")
	assert.Equal(t, long, u.code())
	assert.Equal(t, halving, build(t, u.Out.Link).Code())
}

func TestAFileOfCodeIsDroppedOrFollowed(t *testing.T) {
	saves, store := make(chan host.File, 1), &drive.Store{}
	coding(t, store).write(halving)
	u := visit(t, scenes.Options{Link: "technique=naive&duration=3&at=1", CodeSaves: saves, Store: store}, host.Device{})
	source := script.Predict.Starter()
	u.Drop(&host.File{Name: "Guess.PY", Data: []byte("\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"))})
	u.settled()
	assert.Equal(t, source, u.code())
	assert.Equal(t, "mine", u.setting("predictor"))

	for i := range 2 * drafts.Most {
		saves <- host.File{Name: "guess.py", Data: fmt.Appendf(nil, "# %d\n%s# %d", i, source, i)}
		u.Step(1)
	}
	assert.Contains(t, mycode.OpenKept(store).All(), halving)
	saves <- host.File{Name: "guess.py", Data: []byte(source + "# saved")}
	u.Step(2)
	assert.Equal(t, source+"# saved", u.code())
	saves <- host.File{Name: "guess.py", Err: io.ErrUnexpectedEOF}
	u.Step(2)
	assert.Contains(t, u.Control("toast").Label, "guess.py could not be read")
	assert.Equal(t, source+"# saved", u.code())
}

func TestMineFollowsTheUserToCompareAndMeasure(t *testing.T) {
	u := coding(t, nil)
	u.write(halving)
	u.Click("compare")
	u.Until(time.Minute, func() bool { return u.Has("cell/rollback/mine") })

	u.Click("lab")
	u.Click("rivals/sweep")
	u.settled()
	assert.True(t, u.says("Mine"))
	assert.Empty(t, u.ids("sweep/refusal/"))
	u.Click("lab")
	u.Click("rivals/compare")
	u.Click("play")
	u.settled()
	require.True(t, u.Has("cell/dead-reckoning/mine"))

	u.Click("lab")
	u.write(failingLate)
	u.Click("compare")
	u.settled()
	assert.False(t, u.Has("cell/dead-reckoning/mine"))
	assert.True(t, u.Has("cell/dead-reckoning/warp"))
	assert.Contains(t, u.Control("reason/3").Label, "My code fails in this comparison. Line 3")
	u.Click("measure")
	u.Until(time.Minute, func() bool { return u.says("My code fails, so there are no figures. Line 3") })
}

func layOutCode(t *testing.T) {
	const spring = "preset=wrong-guesses&duration=7&at=5.8&converge=mine"
	screens := append(slices.Clone(usualScreens), screen{render.Pt(390, 844), host.Device{Touch: true, PrefersLight: true}})
	for name, link := range map[string]string{
		"converge":    spring,
		"predict":     "game=race&technique=dead-reckoning&predictor=mine&players=4&duration=3&at=2",
		"interpolate": "game=line&technique=prediction&interp=mine&duration=3&at=2",
		"reconcile":   "game=platformer&technique=custom&own-avatar=mine&duration=3&at=2",
		"broken":      withCode(guessing+"&converge=mine", failingLate),
		"printing":    withCode(spring, strings.Replace(halving, "    ", "    print(offset)\n    ", 1)),
		"presented":   spring + "&present=1", "framed": spring + "&embed=none",
		"pinned":          spring + "&pin=preset=overshoot",
		"compared":        withCode(guessing+"&scene=compare", halving),
		"compared-broken": withCode(guessing+"&scene=compare", failingLate),
	} {
		inParallel(t, name, func(t *testing.T) {
			store := &drive.Store{}
			if name == "printing" {
				coding(t, store).write(warping)
			}
			u := visit(t, scenes.Options{Link: link, Store: store}, host.Device{})
			u.settled()
			u.exploreOn(screens, "code "+name, toPanes)
			if name == "broken" { // It has the most to show.
				u.exploreOn(oddScreens, "code "+name, toPanes)
				u.exploreOn([]screen{{size: laptopScreen}}, "code "+name, toFolds)
				u.shrink()
			}
		})
	}
}

func TestAFrameWithCodeStaysWithinItsAllocations(t *testing.T) {
	for _, code := range []string{strings.Replace(halving, "    ", "    print(dt)\n    ", 1), failingLate} {
		u := open(t, withCode("preset=wrong-guesses&converge=mine", code))
		u.Until(time.Minute, func() bool { return u.Has("rival/smooth") && u.figuresOf("smooth") != "" })
		assert.Less(t, testing.AllocsPerRun(300, func() { u.Step(1) }), frameAllocations)
	}
}

func TestCodeThatFailsBesideAPinnedRunShowsItsError(t *testing.T) {
	u := openSettled(t, withCode(guessing+"&converge=mine&pin=preset=overshoot", halving))
	require.True(t, u.Has("unpin"))
	u.write(failingLate)
	assert.Contains(t, u.remark(), "Line 3")
	assert.False(t, u.Has("unpin") || u.Has("toast"))
	u.write(warping)
	assert.True(t, u.Has("unpin"))
}

func TestMySmootherOnAPathIsToldApartFromOursAndCanBeSwept(t *testing.T) {
	u := open(t, "game=path&unit=m&converge=mine&duration=5&recording=100ms:80,120,90")
	u.Until(time.Minute, func() bool { return u.Has("rival/smooth") && strings.Contains(u.figuresOf("smooth"), " m,") })
	assert.Regexp(t, `jumps 0\.\d{3,} m,`, u.Control("rival/smooth").Label)
	assert.Contains(t, u.Texts(), "Jump")
	u.Click("rivals/sweep")
	u.settled()
	assert.True(t, u.says("Mine"))
}
