// Package rendertest checks the layout of a picture, for tests.
package rendertest

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/render"
)

// tolerance is how far text may stray before it counts.
const tolerance render.Px = 0.25

// TextFaults describes each text that is too small, off screen, clipped or overlapped by other text. Text under a
// later opaque box is hidden on purpose, and so is text that passes the top or bottom of one of the scrolling areas.
func TextFaults(l *render.List, scrolling ...render.Rect) []string {
	var faults []string
	for i, op := range l.Ops {
		if op.Shape != render.ShapeText {
			continue
		}
		seen := op.Rect.Intersect(op.Clip)
		if !seen.Empty() && covered(seen, l.Ops[i+1:]) {
			continue
		}
		if op.Font.Size < render.MinTextSize {
			faults = append(faults, fmt.Sprintf("%s is %g px, under %g", describe(op), op.Font.Size, render.MinTextSize))
		}
		if fault := placement(op, l.Size, scrolling); fault != "" {
			faults = append(faults, describe(op)+" is "+fault)
		}
		for _, other := range l.Ops[i+1:] {
			if other.Shape != render.ShapeText {
				continue
			}
			shared := seen.Intersect(other.Rect).Intersect(other.Clip)
			if shared.W > tolerance && shared.H > tolerance && !covered(shared, l.Ops[i+1:]) {
				faults = append(faults, describe(op)+" overlaps "+describe(other))
			}
		}
	}
	return faults
}

func placement(op render.Op, size render.Point, scrolling []render.Rect) (fault string) {
	bounds := op.Rect
	if slices.ContainsFunc(scrolling, func(area render.Rect) bool { return within(op.Clip, area) }) {
		bounds.Y, bounds.H = op.Clip.Y, op.Clip.H
	}
	switch {
	case !within(bounds, render.Rect{W: size.X, H: size.Y}):
		return "off screen"
	case !within(bounds, op.Clip):
		return "clipped"
	}
	return ""
}

func covered(area render.Rect, later []render.Op) bool {
	return slices.ContainsFunc(later, func(op render.Op) bool {
		return op.Shape == render.ShapeBox && op.Stroke.Width == 0 && op.Color.A == 0xff &&
			within(area, op.Rect.Intersect(op.Clip))
	})
}

func within(inner, outer render.Rect) bool {
	return inner.X >= outer.X-tolerance && inner.Right() <= outer.Right()+tolerance &&
		inner.Y >= outer.Y-tolerance && inner.Bottom() <= outer.Bottom()+tolerance
}

func describe(op render.Op) string {
	return fmt.Sprintf("%q at (%.0f, %.0f)", op.Text, op.Rect.X, op.Rect.Y)
}
