package cli

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
	"github.com/laglab/laglab/render/svg"
	"github.com/laglab/laglab/scenes"
)

func exported(t *testing.T, name, flags string) []byte {
	o := laglab(t, append([]string{"export", "-o", name}, words(flags)...)...).succeeded(t)
	assert.Empty(t, o.out)
	content, err := os.ReadFile(name)
	require.NoError(t, err)
	return content
}

func TestAnExportIsThePictureOfItsScenario(t *testing.T) {
	inFolderWith(t, nil)
	const link = "game=line&latency=120&duration=3&at=2&theme=light"
	picture, zoom := scenes.Still(fromLink(t, link), render.Pt(1440, 900))
	var asPNG, asSVG bytes.Buffer
	require.NoError(t, png.Encode(&asPNG, raster.Draw(picture, zoom)))
	require.NoError(t, svg.WriteSized(&asSVG, picture, render.Pt(1440, 900)))

	assert.True(t, bytes.Equal(asPNG.Bytes(), exported(t, "my lab.png", link)))
	assert.Equal(t, asSVG.String(), string(exported(t, "lab.svg", link)))
	assert.NotEqual(t, asSVG.String(), string(exported(t, "lab.svg", link+" --latency 10")))
}

func TestAPNGHasTheRequestedPixels(t *testing.T) {
	inFolderWith(t, nil)
	for flags, want := range map[string]image.Point{
		"--size 640x360 --scale 2x":     {1280, 720},
		"--size 641×361 --scale 1,5":    {962, 542},
		"--size 1921X1083 --scale 0.5":  {961, 542},
		"--size 7680x4320 --scale 0.25": {1920, 1080},
	} {
		config, err := png.DecodeConfig(bytes.NewReader(exported(t, "LAB.PNG", "--duration 1 "+flags)))
		require.NoError(t, err)
		assert.Equal(t, want, image.Pt(config.Width, config.Height), flags)
	}
}

func TestAnSVGHasTheRequestedSize(t *testing.T) {
	inFolderWith(t, nil)
	for _, size := range []string{"640x360", "1921x1083", "7680x4320"} {
		var document struct {
			Width  string `xml:"width,attr"`
			Height string `xml:"height,attr"`
		}
		require.NoError(t, xml.Unmarshal(exported(t, "lab.Svg", "--duration 1 --scale 8 --size "+size), &document))
		assert.Equal(t, size, document.Width+"x"+document.Height)
	}
}

func TestASizeWithTooManyDigitsIsOutOfRange(t *testing.T) {
	_, err := parseSize(strings.Repeat("9", 30) + "x900")
	assert.ErrorContains(t, err, "out of range")
}

func TestAnExportWithNowhereToGoIsAFailure(t *testing.T) {
	inFolderWith(t, nil)
	laglab(t, words("export -o gone/lab.png")...).failed(t, Failure, "gone/lab.png: cannot write it: there is no folder gone")
}
