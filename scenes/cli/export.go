package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
	"github.com/laglab/laglab/render/svg"
	"github.com/laglab/laglab/scenes"
)

// The limits of a picture.
const (
	minWidth, minHeight = 640, 360
	maxWidth, maxHeight = 7680, 4320
	minScale, maxScale  = 0.25, 8
	// maxMegapixels bounds the memory that a PNG takes to draw, at four bytes a pixel.
	maxMegapixels = 64
)

var (
	allowedSizes  = fmt.Sprintf("%dx%d to %dx%d", minWidth, minHeight, maxWidth, maxHeight)
	allowedScales = fmt.Sprintf("%g to %d", minScale, maxScale)
)

// canvas is the window that a picture is laid out for, and the image pixels to each of its own.
type canvas struct {
	size  image.Point
	scale float64
}

// format is a kind of file that export writes.
type format struct {
	extension string
	hasPixels bool
	write     func(io.Writer, *scenario.Scenario, canvas) error
}

var formats = []format{{".png", true, writePNG}, {".svg", false, writeSVG}}

func newExport() *cobra.Command {
	var flags scenario.Layer
	var out, size, scale string
	cmd := &cobra.Command{
		Use:   "export [FILE or LINK] [settings] -o OUT",
		Short: "Save a picture of a run",
		Long: "Saves a picture of the lab, with no display. It shows the moment that --at gives in seconds, or else\n" +
			"a telling one.\n\n" + scenarioHelp,
		Example: `  laglab export -o lab.png
  laglab export --preset overshoot --at 4.5 --theme light -o slide.svg
  laglab export --technique remote-lag --duration 10 --size 1280x720 --scale 2 -o sharp.png`,
		Args: oneScenario,
		RunE: func(cmd *cobra.Command, args []string) error {
			f, err := formatOf(out)
			if err != nil {
				return err
			}
			c, err := parseCanvas(size, scale, f)
			if err != nil {
				return err
			}
			s, err := load(scenario.Open, args, cmd.InOrStdin(), flags)
			if err != nil {
				return err
			}
			return save(out, func() ([]byte, error) {
				var content bytes.Buffer
				err := f.write(&content, s, c)
				return content.Bytes(), err
			})
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the file `OUT` to write, ending in "+knownExtensions())
	cmd.Flags().StringVar(&size, "size", "1440x900", "the size as `WxH`, "+allowedSizes)
	cmd.Flags().StringVar(&scale, "scale", "1",
		fmt.Sprintf("a PNG's pixel `DENSITY`, %s, up to %d megapixels in all", allowedScales, maxMegapixels))
	addSettingFlags(cmd, &flags)
	return cmd
}

func knownExtensions() string {
	var extensions []string
	for _, f := range formats {
		extensions = append(extensions, f.extension)
	}
	return setting.Either(extensions)
}

func formatOf(path string) (format, error) {
	if path == "" {
		return format{}, refuse("export needs a file to write: add -o OUT, ending in %s", knownExtensions())
	}
	for _, f := range formats {
		if strings.EqualFold(filepath.Ext(path), f.extension) {
			return f, nil
		}
	}
	return format{}, refuse("%s: unknown kind of file; end its name in %s", shownPath(path), knownExtensions())
}

func parseCanvas(size, scale string, f format) (c canvas, err error) {
	if c.size, err = parseSize(size); err != nil {
		return c, refuse("size: %w; use %s", err, allowedSizes)
	}
	if c.scale, err = parseScale(scale); err != nil {
		return c, refuse("scale: %w; use %s", err, allowedScales)
	}
	if pixels := c.pixels(); f.hasPixels && pixels.X*pixels.Y > maxMegapixels*1e6 {
		return c, refuse("%dx%d pixels is over the limit of %d megapixels; use a smaller size or scale",
			pixels.X, pixels.Y, maxMegapixels)
	}
	return c, nil
}

var sizePattern = regexp.MustCompile(`(?i)^\s*(\d+)\s*[x×*]\s*(\d+)\s*(?:px)?\s*$`)

func parseSize(text string) (image.Point, error) {
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return image.Point{}, fmt.Errorf("%s is not WIDTHxHEIGHT in whole pixels", setting.Quote(text))
	}
	// Digits fail only by being too many, and then they read as the largest int.
	width, _ := strconv.Atoi(match[1])
	height, _ := strconv.Atoi(match[2])
	if width < minWidth || width > maxWidth || height < minHeight || height > maxHeight {
		return image.Point{}, fmt.Errorf("%s is out of range", setting.Quote(text))
	}
	return image.Pt(width, height), nil
}

func parseScale(text string) (float64, error) {
	// Word has no unit, so it reads a bare number as every setting does, decimal comma and all.
	scale, err := setting.Word.Parse(strings.TrimRight(text, "xX× "))
	if err == nil && (scale < minScale || scale > maxScale) {
		err = fmt.Errorf("%s is out of range", setting.Quote(text))
	}
	return scale, err
}

func (c canvas) pixels() image.Point {
	return image.Pt(int(math.Round(float64(c.size.X)*c.scale)), int(math.Round(float64(c.size.Y)*c.scale)))
}

func asPoint(p image.Point) render.Point { return render.Pt(render.Px(p.X), render.Px(p.Y)) }

func writePNG(w io.Writer, s *scenario.Scenario, c canvas) error {
	picture, zoom := scenes.Still(s, asPoint(c.size))
	scale := zoom * float32(c.scale)
	// Rounding in the zoom must not cost the image a row or a column.
	picture.Size = asPoint(c.pixels()).Scale(1 / scale)
	return png.Encode(w, raster.Draw(picture, scale))
}

func writeSVG(w io.Writer, s *scenario.Scenario, c canvas) error {
	picture, _ := scenes.Still(s, asPoint(c.size))
	return svg.WriteSized(w, picture, asPoint(c.size))
}
