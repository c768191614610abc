//go:build !js

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const guessing = "#game=line&technique=dead-reckoning&latency=100&duration=6&at=1"

var textArea = element("my-code")

func (b *tab) code() string {
	b.t.Helper()
	b.waitFor(textArea)
	return eval[string](b, textArea+".value")
}

// figuresOf is a row of the table of rivals, once the run has settled.
func (b *tab) figuresOf(rival string) string {
	b.t.Helper()
	b.settled()
	_, figures, _ := strings.Cut(b.control("rival/"+rival).Label, ": ")
	return figures
}

// isOnTop reports whether the text area is what a pointer would hit in the middle of a control.
func (b *tab) isOnTop(id string) bool {
	c := b.control(id)
	return eval[bool](b, fmt.Sprintf("document.elementFromPoint(%f, %f) === %s", c.X+c.W/2, c.Y+c.H/2, textArea))
}

// reopen loads the page afresh, which a change of its fragment alone would not.
func (b *tab) reopen(address string) {
	b.t.Helper()
	run(b, chromedp.Navigate("about:blank"))
	b.open(address)
}

func TestCodeIsTypedOutlastsAReloadAndReachesASecondUser(t *testing.T) {
	handler := handlerOf(t, labSite)
	site := serve(t, handler)
	b := newTab(t)
	b.open(site + guessing)
	b.settled()
	b.click("converge/mine")
	require.Contains(t, b.code(), "def converge")
	require.NotEqual(t, b.figuresOf("warp"), b.figuresOf("mine"))
	entries := eval[int](b, "history.length")

	b.click("my-code")
	b.strike("a", chromedp.ModifierCtrl)
	b.strike("def converge(o, d, m): # <img src=x>?\rreturn vec(0, 0)")
	const typed = "def converge(o, d, m): # <img src=x>?\n    return vec(0, 0)"
	require.Equal(t, typed, b.code())
	figures := b.figuresOf("mine")
	assert.Equal(t, b.figuresOf("warp"), figures)
	assert.Contains(t, b.state().Link, "at=1", "no key reached the game")
	assert.Equal(t, entries, eval[int](b, "history.length"))
	assert.Zero(t, eval[int](b, `document.querySelectorAll("#laglab-controls img").length`))

	b.strike(kb.Tab, chromedp.ModifierShift)
	b.waitForWords("my-code/remark", "Line 2")
	assert.Equal(t, "return vec(0, 0)", eval[string](b, `document.querySelector(".code .marked").textContent`))
	b.strike("z", chromedp.ModifierCtrl)
	require.Equal(t, typed, b.code(), "the text area's own Undo")
	b.strike(kb.Escape + kb.Tab)
	b.waitForFocus("rivals/compare")

	hash := b.settled().Hash
	b.waitFor(`location.hash === "#" + laglab.state().link`)
	link := eval[string](b, "location.hash")
	b.reopen(site + link)
	assert.Equal(t, typed, b.code())
	b.reopen(site + guessing)
	b.settled()
	b.click("converge/mine")
	assert.Equal(t, typed, b.code(), "the device has kept it")

	second := newTab(t)
	second.open(serve(t, handler) + link) // Another origin has another store.
	assert.Equal(t, typed, second.code())
	assert.Equal(t, figures, second.figuresOf("mine"))
	assert.Equal(t, hash, second.settled().Hash)
}

func TestMenusAndSheetsCoverTheTextAreaOnAPhone(t *testing.T) {
	b := newTab(t)
	run(b, chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open(serve(t, handlerOf(t, labSite)) + guessing + "&converge=mine")
	b.settled()
	tap := func(id string) {
		c := b.control(id)
		run(b, chromedp.TapXY(c.X+c.W/2, c.Y+c.H/2))
		b.catchUp(3)
	}
	tap("my-code")
	b.waitForFocus("my-code")
	b.strike(kb.End, chromedp.ModifierCtrl)
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "#に", SelectionStart: 2, SelectionEnd: 2})
	call(b, input.InsertText, input.InsertTextParams{Text: "#日本"})
	b.waitFor(`laglab.state().controls.find((c) => c.id === "my-code").value.endsWith("\n#日本")`)

	tap("function")
	assert.False(t, b.isOnTop("function/interpolate"))
	tap("function/predict")
	assert.Contains(t, b.code(), "#日本\n\n# Dead reckoning")
	assert.True(t, b.isOnTop("my-code"))
	tap("menu")
	b.waitFor("!" + textArea)
}

// BenchmarkTyping measures the time from a key that changes code to the new picture and table of a 20 s run, with
// WebGL's draws stubbed out:
//
//	go test ./wasm -run '^$' -bench Typing -benchtime 15x
func BenchmarkTyping(b *testing.B) {
	for _, link := range []string{
		"technique=dead-reckoning&converge=mine", "technique=dead-reckoning&predictor=mine",
		"technique=prediction&interp=mine", "technique=custom&own-avatar=mine",
	} {
		b.Run(link[strings.Index(link, "&")+1:], func(b *testing.B) {
			page := newTab(b)
			defer page.close()
			page.prepare(meter + typingWatch)
			page.open(serve(b, handlerOf(b, labSite)) + "#game=pong&latency=100&duration=20&at=10&" + link)
			page.settled()
			page.click("my-code")
			page.strike(kb.End, chromedp.ModifierCtrl)
			for i := range b.N {
				page.strike("#")
				page.waitFor(fmt.Sprintf("waits.length > %d", i))
			}
			waits := slices.Sorted(slices.Values(eval[[]float64](page, "waits")))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(waits[b.N/2], "median-ms")
			b.ReportMetric(slices.Max(waits), "worst-ms")
		})
	}
}

// typingWatch times each edit up to the frame that has its link and a hash.
const typingWatch = `{` + frameTimes + `
	globalThis.waits = [];
	let typed;
	addEventListener("input", (event) => { typed = {at: event.timeStamp, link: laglab.state().link} }, true);
	onFrame((end) => {
		const {hash, link} = globalThis.laglab?.state() ?? {};
		if (typed && hash && link !== typed.link) {
			waits.push(end - typed.at);
			typed = null;
		}
	});
}`
