//go:build !js

package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/setting"
)

// tabTo presses Tab, or Shift+Tab, until a control has the focus.
func (b *tab) tabTo(id string) {
	b.t.Helper()
	b.waitFor(element(id) + "?.tabIndex === 0")
	for presses := 0; ; presses++ {
		const before = 2 // Node.DOCUMENT_POSITION_PRECEDING
		switch place := eval[int](b, "document.activeElement.compareDocumentPosition("+element(id)+")"); {
		case place == 0:
			b.waitForFocus(id)
			return
		case place&before != 0:
			b.strike(kb.Tab, chromedp.ModifierShift)
		default:
			b.strike(kb.Tab)
		}
		require.Less(b.t, presses, 100, "Tab does not reach %s", id)
	}
}

func (b *tab) waitForWords(id, words string) {
	b.t.Helper()
	// The page may still hold the words of an earlier step, so the app must have them too.
	b.waitFor(fmt.Sprintf("[%s?.textContent, globalThis.laglab?.state().controls.find((c) => c.id === %q)?.label]"+
		".every((text) => text?.includes(%q))", element(id), id, words))
}

func (b *tab) waitForPlace(place lessons.Place) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`[location.hash, laglab.state().link].every((link) => (link + "&").includes(%q))`, place.Link()+"&"))
}

func solution(step *lessons.Step) setting.Value {
	for evaluator := new(lessons.Evaluator); ; evaluator.Settle() {
		if attempt, known := evaluator.Solution(step); known {
			return attempt.Values[0]
		}
	}
}

func TestALessonIsFinishedByKeyboardAloneAndRemembered(t *testing.T) {
	lesson := lessons.Course()[0]
	b := openCounting(t, lessons.Place{}.Link(), 1000, 760)
	b.tabTo("learn/continue")
	b.strike(kb.Enter)
	for i, step := range lesson.Steps {
		b.heard("heading", step.Title) // at once, and not after the pause that changing words are given
		b.waitForPlace(lessons.Place{Lesson: lesson, Step: i})
		if step.Question != nil {
			b.waitForFocus("learn/answer/1")
			for i := range step.Question.Right() + 1 {
				b.strike(kb.ArrowDown)
				b.waitFor(element(fmt.Sprint("learn/answer/", i+1)) + `?.getAttribute("aria-checked") === "true"`)
			}
			b.strike(kb.Enter)
			b.waitForWords("learn/feedback", "Right.")
		}
		if step.Task != nil {
			b.tabTo("learn/task")
			b.strike(kb.Home)
			for range slices.Index(step.Task.Offers[0].Values, solution(step)) {
				b.strike(kb.ArrowRight)
			}
			b.waitForWords("learn/verdict", "Solved")
		}
		b.tabTo("learn/next")
		b.waitForWords("learn/next", "Next") // The window is high enough to need no "Read on".
		b.strike(kb.Enter)
	}
	b.waitForPlace(lessons.Place{Lesson: lessons.Course()[1]})

	b.do("history.back()")
	b.waitForPlace(lessons.Place{Lesson: lesson, Step: len(lesson.Steps) - 1})
	b.do("history.forward()")
	b.waitForPlace(lessons.Place{Lesson: lessons.Course()[1]})

	b.do(fmt.Sprintf("location.hash = %q", lessons.Place{}.Link()))
	b.waitFor(element("learn/continue"))
	run(b, chromedp.Reload())
	b.waitFor(element("learn/lesson/" + lesson.ID))
	for _, step := range lesson.Steps {
		assert.Contains(t, b.control("learn/lesson/"+lesson.ID+"/"+step.ID).Label, "done")
	}
}

func TestCodeThatIsTypedIntoALessonSolvesItAndIsRemembered(t *testing.T) {
	const step = "lesson=write-dead-reckoning&step=write"
	b := openCounting(t, step, 1280, 720)
	b.waitForWords("learn/verdict", "Not yet")
	b.click("learn/task")
	b.waitForFocus("learn/task")
	b.do(`{ const area = document.activeElement, end = area.value.trimEnd().length; area.setSelectionRange(end, end) }`)
	b.strike(" + last.vel *")
	b.waitForWords("learn/task/remark", "Line 4")
	call(b, input.InsertText, input.InsertTextParams{Text: " (now - last.time)"})
	b.waitForWords("learn/verdict", "Solved")
	b.waitForWords("learn/ours", "last.vel * age")

	b.do(fmt.Sprintf("history.replaceState(null, '', %q)", "#"+step)) // Only the device has the code now.
	run(b, chromedp.Reload())
	b.waitFor(element("learn/task") + `?.value.includes("last.vel * (now - last.time)")`)
	b.waitForWords("learn/verdict", "Solved")
}

func TestCodeThatIsTypedJustBeforeAReloadIsKept(t *testing.T) {
	b := newTab(t)
	b.prepare(`{
		const request = requestAnimationFrame;
		globalThis.requestAnimationFrame = (callback) => globalThis.frozen ? frozen() : request(callback);
	}`)
	b.open(serve(t, handlerOf(t, labSite)) + "#lesson=write-dead-reckoning&step=write")
	b.waitFor(element("learn/task"))
	b.click("learn/task")
	b.waitForFocus("learn/task")
	// With no more frames, only the page's leaving can hand the keys over.
	b.do(`new Promise((done) => { globalThis.frozen = done })`)
	call(b, input.InsertText, input.InsertTextParams{Text: "# last words"})
	run(b, chromedp.Reload())
	b.waitFor(element("learn/task") + `?.value.includes("# last words")`)
}

func TestHomeworkIsHandedInAndMarkedInThePage(t *testing.T) {
	const lesson = "# Week one\n\n~~~lesson\nid = week-1\nhomework = yes\n~~~\n\n" +
		"## Wait\n\n~~~stage\ngame = line\nduration = 2\n~~~\n\n" +
		"Look.\n\n### Task\n\nWhat is the ping?\n\n~~~task\nanswer = a.rtt\nwithin = 1 ms\n~~~\n"
	b := openCounting(t, lessons.Place{}.Link(), 1000, 700)
	downloaded := b.downloads()
	b.drop("week-1.md", lesson)
	for _, field := range [][2]string{{"learn/name", "Student A"}, {"learn/task", "100"}} {
		b.waitFor(element(field[0]))
		b.click(field[0])
		b.waitForFocus(field[0])
		b.strike(field[1] + kb.Enter)
	}
	b.waitForWords("learn/student", "Student A: 1 of 1")
	b.click("learn/next")
	b.drop("a.txt", string(downloaded("week-1-Student-A.txt")), "b.txt", "Not a hand-in")
	b.waitForWords("learn/marks/1", "b.txt: Not marked")
	b.waitForWords("learn/marks/2", "Student A: 1 of 1")
	b.tabTo("learn/marks/save")
	b.strike(kb.Enter)
	assert.Contains(t, string(downloaded("week-1-marks.csv")), "Student A,a.txt,1,1")
}

func TestTheCourseOpensWithStorageThatIsBlockedOrCorrupt(t *testing.T) {
	for want, storage := range map[string]string{
		"does not let this page store anything": blockStorage,
		"damaged": `for (const name of ["progress", "theme", "text-size", "site"]) ` +
			`localStorage["laglab/" + name] = '{"\0\ud800'`,
	} {
		t.Run(want, func(t *testing.T) {
			first := lessons.Place{Lesson: lessons.Course()[0]}
			address := serve(t, handlerOf(t, labSite))
			b := newTab(t)
			b.prepare(workCounter + storage)
			b.open(address + "#" + first.Link())
			b.waitForWords("toast", want)
			b.click("learn/next")
			first.Step++
			b.waitForPlace(first)
		})
	}
}

// drop drags files in from the desktop, given a name and then a content for each.
func (b *tab) drop(files ...string) {
	b.t.Helper()
	var paths []string
	for file := range slices.Chunk(files, 2) {
		paths = append(paths, filepath.Join(b.t.TempDir(), file[0]))
		require.NoError(b.t, os.WriteFile(paths[len(paths)-1], []byte(file[1]), 0o600))
	}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		const mayCopy = 1
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 200, Data: &input.DragData{
			Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: mayCopy,
		}})
	}
}

func TestAnExportedRunIsDownloadedAndOpensWhenDropped(t *testing.T) {
	b := openCounting(t, pausedLab, 1000, 600)
	exported, downloaded := b.settled(), b.downloads()
	press := func(id string) {
		b.tabTo(id)
		b.strike(kb.Enter)
	}
	press("share")
	b.waitFor(`document.activeElement.role === "dialog"`)
	assert.Equal(t, "true", b.heard("dialog", "Share")["modal"])
	press("export/toml")
	b.waitForWords("toast", "Saved as")
	file := downloaded("*.toml")
	press("share")
	press("export/png")
	picture, err := png.Decode(bytes.NewReader(downloaded("*.png")))
	require.NoError(t, err)
	assert.Greater(t, picture.Bounds().Dx(), 1000)

	b.drop("other.toml", "\ufeffgame = \"line\"\r\nduration = 2\r\nat = 1\r\n")
	b.waitForLink("game=line")
	assert.NotEqual(t, exported.Hash, b.settled().Hash)
	b.drop("run.toml", string(file))
	b.waitForLink("game=pong")
	assert.Equal(t, exported.Hash, b.settled().Hash)
}

func TestMarkupInADroppedLessonStaysText(t *testing.T) {
	const markup = `<script>globalThis.ran = true</script><img src=x onerror="globalThis.ran = true">`
	b := openCounting(t, pausedLab, 1000, 600)
	b.drop("mine.md", "# Mine "+markup+"\n\nAbout it.\n\n## Step "+markup+
		"\n\n```stage\nduration = 2\n```\n\nRead "+markup+" here.\n")
	b.waitForWords("learn/where", markup)
	b.waitForWords("learn/title", markup)
	b.heard("heading", "Step "+markup)
	b.heard("StaticText", "Read "+markup+" here.")
	assert.Zero(t, eval[int](b, `document.querySelectorAll("#laglab-controls :is(script, img)").length`))
	assert.False(t, eval[bool](b, "Boolean(globalThis.ran)"))
}
