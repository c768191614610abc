package cli

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/gif"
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
	"github.com/laglab/laglab/scenes/host"
)

func exported(t *testing.T, name, flags string) []byte {
	o := laglab(t, append([]string{"export", "-o", name}, arguments(flags)...)...).succeeded(t)
	assert.Empty(t, o.out)
	content, err := os.ReadFile(name)
	require.NoError(t, err)
	return content
}

func TestAScreenshotIsThePictureThatTheAppShows(t *testing.T) {
	inFolderWith(t, nil)
	const link = "game=line&latency=120&duration=3&at=2&theme=light"
	app := scenes.New(scenes.Options{Link: link})
	var out *host.Output
	for out == nil || out.Hash == "" {
		out = app.Frame(&host.Input{Size: render.Pt(1440, 900), Pointer: render.Pt(-1, -1)})
	}
	picture, zoom := out.Picture, out.Zoom
	var asPNG, asSVG bytes.Buffer
	require.NoError(t, png.Encode(&asPNG, new(raster.Painter).Draw(picture, zoom)))
	require.NoError(t, svg.WriteSized(&asSVG, picture, render.Pt(1440, 900)))

	assert.True(t, bytes.Equal(asPNG.Bytes(), exported(t, "my lab.png", link+" --panel window")))
	assert.Equal(t, asSVG.String(), string(exported(t, "lab.svg", link+" --panel window")))
	assert.NotEqual(t, asSVG.String(), string(exported(t, "lab.svg", link+" --panel window --latency 10")))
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
	laglab(t, arguments("export -o gone/lab.png")...).failed(t, Failure,
		"gone/lab.png: cannot write it: there is no folder gone")
}

func TestEachFormatIsChosenByItsExtension(t *testing.T) {
	inFolderWith(t, nil)
	const run = "--game line --duration 2 --at 1"
	for name, start := range map[string]string{"a.csv": "metric,player,mean", "a.JSON": `{"version":1`, "a.svg": "<svg"} {
		assert.Contains(t, string(exported(t, name, run)[:80]), start)
	}
	exported(t, "a.toml", run)
	assert.Equal(t, laglab(t, arguments("run "+run)...).out, laglab(t, "run", "a.toml").out)

	animation, err := gif.DecodeAll(bytes.NewReader(exported(t, "a.gif", run+" --loop 1-1.1 --speed 50 --panel server")))
	require.NoError(t, err)
	assert.Len(t, animation.Image, 6)
	assert.Equal(t, 1440, animation.Config.Width, "a panel fills the size that was asked for")
}

func TestAnExportThatCannotBeMadeSaysWhyAndWritesNothing(t *testing.T) {
	inFolderWith(t, nil)
	for args, want := range map[string]string{
		"-o a.png --panel timelime":                  `did you mean "timeline"`,
		"-o a.png --panel a,b,a":                     "named twice",
		"-o a.png --panel a,window":                  "no other panel",
		"-o a.csv --panel a":                         "--panel",
		"-o a.gif --loop 0-40 --duration 40":         "limit of 30 s",
		"-o a.gif slow-down=on --speed 5 --loop 0-3": "limit of 30 s",
		"-o a.png scene=learn --panel pictures":      "use scene or window",
		"-o a.csv scene=learn":                       "no run",
		"-o a.png scene=learn --latency 20":          "--latency: a lesson has its own settings",
		"-o a.png lesson=feel-the-lag&step=no":       "no step",
	} {
		laglab(t, arguments("export "+args)...).failed(t, BadInput, want)
	}
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestALessonFileOpensAndIsExported(t *testing.T) {
	const lesson = "# Délai\r\n\r\n## One\r\n\r\n```stage\r\ngame = line\r\n```\r\n\r\nWatch A.\r\n"
	inFolderWith(t, map[string]string{"mine.md": lesson, "bad.md": strings.Replace(lesson, "line", "lime", 1)})
	o := laglab(t, "mine.md", "--theme", "light").succeeded(t)
	assert.Contains(t, o.link, "theme=light")
	assert.Contains(t, string(exported(t, "step.svg", o.link+" --panel window")), "Délai")
	assert.NotContains(t, string(exported(t, "stage.svg", o.link)), "Watch A")
	laglab(t, "bad.md").failed(t, BadInput, "bad.md: line 6")
	laglab(t, "run", "mine.md").failed(t, BadInput, "this is a lesson")
}

func TestASlideIsExportedAtItsStepsMoment(t *testing.T) {
	inFolderWith(t, nil)
	slide := string(exported(t, "slide.svg", "lesson=feel-the-lag&step=the-wait&present=1"))
	assert.Contains(t, slide, "A presses right", "a pointer shows only at the moment")
}
