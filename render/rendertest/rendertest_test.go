package rendertest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/rendertest"
)

func TestTextFaults(t *testing.T) {
	ink := render.Dark.Text
	write := func(l *render.List, x, y render.Px, text string) {
		l.Text(render.Pt(x, y), render.Left, text, render.Body, ink)
	}
	scrolling := render.Rect{X: 100, Y: 50, W: 60, H: 40}
	for name, c := range map[string]struct {
		draw func(*render.List)
		want []string
	}{
		"neighbours": {func(l *render.List) { write(l, 10, 20, "one"); write(l, 10, 34, "two") }, nil},
		"overlap": {
			func(l *render.List) { write(l, 10, 20, "one"); write(l, 20, 25, "two") },
			[]string{`"one" at (10, 13) overlaps "two" at (20, 18)`},
		},
		"partly under a popup": {func(l *render.List) {
			write(l, 10, 20, "one")
			l.Box(render.Rect{X: 18, W: 80, H: 50}, 4, ink)
			write(l, 20, 25, "two")
		}, nil},
		"under a see-through box": {func(l *render.List) {
			write(l, 10, 20, "one")
			l.Box(render.Rect{W: 80, H: 50}, 4, ink.Fade(0.5))
			write(l, 20, 25, "two")
		}, []string{`"one" at (10, 13) overlaps "two" at (20, 18)`}},
		"off screen": {func(l *render.List) { write(l, 190, 20, "one") }, []string{`"one" at (190, 13) is off screen`}},
		"small": {
			func(l *render.List) { l.Text(render.Pt(10, 20), render.Left, "one", render.Font{Size: 12}, ink) },
			[]string{`"one" at (10, 14) is 12 px, under 13`},
		},
		"clipped": {
			func(l *render.List) { l.PushClip(render.Rect{W: 80, H: 20}); write(l, 10, 20, "one") },
			[]string{`"one" at (10, 13) is clipped`},
		},
		"scrolled away": {func(l *render.List) { l.PushClip(scrolling); write(l, 110, 300, "one") }, nil},
		"too wide to scroll to": {
			func(l *render.List) { l.PushClip(scrolling); write(l, 150, 60, "one") },
			[]string{`"one" at (150, 53) is clipped`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var l render.List
			l.Reset(render.Pt(200, 100), render.Dark.Page)
			c.draw(&l)
			assert.Equal(t, c.want, rendertest.TextFaults(&l, scrolling))
		})
	}
}
