// Package screentest holds made-up pictures for testing and timing the surfaces that draw a display list.
package screentest

import (
	"math"
	"math/rand/v2"

	"github.com/laglab/laglab/render"
)

// Size is the size of each picture.
var Size = render.Pt(960, 540)

// Specimen returns a picture of every kind of shape, pen and text, both whole and cut by a clip.
func Specimen(theme *render.Theme) *render.List {
	l := new(render.List)
	l.Reset(Size, theme.Page)
	samples(l, theme, render.Rect{X: 16, Y: 16, W: 928, H: 246})
	lower := render.Rect{X: 16, Y: 278, W: 928, H: 246}
	l.PushClip(lower.Inset(44, 44))
	samples(l, theme, lower)
	l.PopClip()
	return l
}

func samples(l *render.List, theme *render.Theme, panel render.Rect) {
	l.Box(panel, 10, theme.Panel)
	l.Outline(panel, 10, render.Solid(1), theme.Border)
	at := func(x, y render.Px) render.Point { return render.Pt(panel.X+x, panel.Y+y) }

	const words = "120 ms (ping 240) ± 2.1 % → guessed right, ¼× speed"
	for i, font := range []render.Font{{Size: 13}, {Size: 15, Weight: render.Strong}, {Size: 22, Weight: render.Strong}} {
		l.Text(at(16.3, 20+render.Px(i)*24), render.Left, words, font, theme.Text)
	}
	pens := []render.Stroke{
		render.Solid(0.5), render.Solid(1), render.Solid(2), render.Solid(6),
		{Width: 1.5, Dash: 3, Gap: 4}, {Width: 3, Gap: 7}, {Width: 4, Dash: 12, Gap: 9},
	}
	for i, pen := range pens {
		x, color := 16+render.Px(i)*130, theme.Players[i]
		l.Line(at(x, 96), at(x+110, 96), pen, color)
		l.Ring(at(x+14, 124), 12, pen, color)
		l.Outline(render.Around(at(x+74, 124), 70, 26), 6, pen, color)
		l.Path(pen, color, at(x, 186), at(x+30, 152), at(x+50, 190), at(x+110, 170))
		var wave []render.Point
		for step := range 56 {
			wave = append(wave, at(x+2*render.Px(step), 216+14*render.Px(math.Sin(float64(step)/6))))
		}
		l.Path(pen, color.Fade(0.6), wave...)
	}
	l.Disc(at(640, 46), 18, theme.Accent)
	l.Triangle(at(634, 37), at(634, 55), at(650, 46), theme.OnAccent)
	l.Triangle(at(680, 70), at(700, 14), at(750, 56), theme.Right.Fade(0.7))
	l.Disc(at(740, 50), 24, theme.Wrong.Fade(0.5))
	l.Disc(at(790, 50), 2, theme.Ball)
	l.Box(render.Around(at(820, 46), 10, 52), 4, theme.Players[0])
	l.Box(render.Around(at(880, 46), 60, 40), 0, theme.AccentSoft)
}

// Crowd returns a picture as busy as a frame of the Lab is allowed to be: 600 lines, 200 circles, 150 labels and three
// paths of 500 points, spread over ten clips.
func Crowd(theme *render.Theme) *render.List {
	l := new(render.List)
	l.Reset(Size, theme.Page)
	random := rand.New(rand.NewPCG(1, 2))
	const panels = 10
	for i := range panels {
		panel := render.Rect{W: Size.X, H: Size.Y}.Row(i/2, panels/2, 8).Column(i%2, 2, 8)
		somewhere := func() render.Point {
			return render.Pt(panel.X+panel.W*random.Float32(), panel.Y+panel.H*random.Float32())
		}
		l.Box(panel, 10, theme.Panel)
		l.PushClip(panel)
		for range 600 / panels {
			from := somewhere()
			l.Line(from, from.Add(render.Pt(40, 30)), render.Solid(1), theme.Players[0].Fade(0.5))
		}
		for range 200 / panels {
			l.Disc(somewhere(), 5, theme.Players[1])
		}
		for range 150 / panels {
			l.Text(somewhere(), render.Center, "80 ms ahead", render.Font{Size: 13}, theme.Text)
		}
		l.PopClip()
	}
	for i := range 3 {
		points := make([]render.Point, 500)
		for j := range points {
			points[j] = render.Pt(Size.X*render.Px(j)/500, 120*render.Px(i+1)+30*render.Px(math.Sin(float64(j)/9)))
		}
		l.Path(render.Solid(2), theme.Wrong, points...)
	}
	return l
}
