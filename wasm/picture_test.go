//go:build !js

package main

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
	"github.com/laglab/laglab/render/screen/screentest"
)

// brightness is the mean of a square of pixels, from 0 to 255.
func brightness(picture image.Image, x, y, side int) float64 {
	var sum float64
	for i := range side * side {
		sum += float64(color.GrayModel.Convert(picture.At(x+i%side, y+i/side)).(color.Gray).Y)
	}
	return sum / float64(side*side)
}

// largestDifference compares two pictures through squares of eight pixels, since the screen moves straight edges onto
// the pixel grid and the rasteriser does not.
func largestDifference(a, b image.Image) float64 {
	const side = 8
	var largest float64
	for y := 0; y+side <= a.Bounds().Dy(); y += side {
		for x := 0; x+side <= a.Bounds().Dx(); x += side {
			difference := brightness(a, x, y, side) - brightness(b, x, y, side)
			largest = max(largest, difference, -difference)
		}
	}
	return largest
}

// oneRow is what a white row of pixels, moved into or out of a square, does to its brightness.
const oneRow = 255.0 / 8

func TestTheCanvasStaysSharpAndMatchesTheRasteriserAsTheDensityChanges(t *testing.T) {
	b := openProbe(t, "")
	specimen := screentest.Specimen(&render.Dark)
	for _, density := range []float64{1, 1.25, 1.5, 2, 3, 1} {
		b.resize(960, 540, density)
		b.waitFor(fmt.Sprintf(`document.querySelector("canvas").width === %g`, 960*density))
		assert.Equal(t, screentest.Size, b.latest().Size)

		shot, want := b.screenshot(), new(raster.Painter).Draw(specimen, float32(density))
		require.Equal(t, want.Bounds(), shot.Bounds())
		assert.Less(t, largestDifference(want, shot), oneRow, "density %g", density)

		// Going down through the top of the first panel, no pixel is a blend of two colours.
		var colors []color.Color
		for y := range int(20 * density) {
			if c := color.NRGBAModel.Convert(shot.At(int(900*density), y)); y == 0 || c != colors[len(colors)-1] {
				colors = append(colors, c)
			}
		}
		theme := render.Dark
		assert.Equal(t, []color.Color{color.NRGBA(theme.Page), color.NRGBA(theme.Border), color.NRGBA(theme.Panel)},
			colors, "density %g", density)
	}
}

func TestZoomScalesThePictureAndTheControlsButNotTheInput(t *testing.T) {
	b := openProbe(t, "zoom")
	b.resize(1440, 810, 1)
	b.waitForInput("input.Size.X > 480")
	b.drag(300, 200, 300, 200)
	assert.Equal(t, render.Pt(1440, 810), b.latest().Size)
	assert.Equal(t, render.Pt(300, 200), b.latest().Pointer)
	c := b.control("input")
	assert.Equal(t, []float64{1.5, 15, 30, 45, 60}, []float64{b.state().Zoom, c.X, c.Y, c.W, c.H})

	shot, specimen := b.screenshot(), screentest.Specimen(&render.Dark)
	assert.Less(t, largestDifference(new(raster.Painter).Draw(specimen, 1.5), shot), oneRow)
	assert.Greater(t, largestDifference(new(raster.Painter).Draw(specimen, 1.49), shot), oneRow, "the comparison can fail")
}
