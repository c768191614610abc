// Package motion holds a path: a developer's own table of times and places, laid on the field, for an avatar to follow.
package motion

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
)

// The limits of a path: the longest run, at 60 rows a second.
const (
	MaxLength = 600 * time.Second
	MaxRows   = 36_001
	// MaxExtent is in the table's own unit.
	MaxExtent = 1e12
)

// Field is the size of the field that a path is laid on, and room is the part of it that the path may fill.
var Field, room = world.Vec{X: 150, Y: 100}, world.Vec{X: 126, Y: 78}

// Row is one line of a table. As on screen, y grows downwards, and a heading is in degrees clockwise from the right.
type Row struct {
	At      time.Duration
	Pos     world.Vec
	Heading float64
}

// Table is a path in its author's unit.
type Table struct {
	// Rows are in order of time, with no two at once.
	Rows     []Row
	Headings bool
	// Unit is one of Units, or empty if the table names none.
	Unit string
}

// Units are those that a table can name.
var Units = []string{"m", "cm", "mm", "km", "ft", "px", "uu", "tiles"}

// Path is a table on the field. It is immutable. Its text is how a scenario holds it.
type Path struct {
	table Table
	text  string
	// extent and scale are in the table's unit: the size of the path, and one unit of the field.
	extent          world.Vec
	scale           float64
	speed           float64
	points, outline []Point
	// closed says that it ends where it began, so that it repeats with no jump.
	closed bool
}

// Point is a place on a path, in the field's units.
type Point struct {
	Pos     world.Vec
	Heading float64
	// Leg counts the teleports before it.
	Leg int
}

// New rounds a table as a link does, so that it plays the same for whoever is sent one.
func New(t Table) (*Path, error) {
	if len(t.Rows) < 2 {
		return nil, wording.Errorf("a path needs at least two rows, at different times")
	}
	if _, extent := bounds(t.Rows); !(max(extent.X, extent.Y) <= MaxExtent) {
		return nil, wording.Errorf("the positions lie further apart than the limit of %g", MaxExtent)
	}
	return Parse(encode(t))
}

func bounds(rows []Row) (low, extent world.Vec) {
	low, high := rows[0].Pos, rows[0].Pos
	for _, r := range rows {
		low = world.Vec{X: min(low.X, r.Pos.X), Y: min(low.Y, r.Pos.Y)}
		high = world.Vec{X: max(high.X, r.Pos.X), Y: max(high.Y, r.Pos.Y)}
	}
	return low, high.Sub(low)
}

// lay puts a table in the middle of the field, as large as fits, with one scale for both axes.
func lay(t Table, text string) *Path {
	low, extent := bounds(t.Rows)
	p := &Path{table: t, text: text, extent: extent, scale: cmp.Or(max(extent.X/room.X, extent.Y/room.Y), 1)}
	middle := low.Add(extent.Scale(0.5))
	p.points = make([]Point, len(t.Rows))
	for i, r := range t.Rows {
		p.points[i] = Point{Pos: r.Pos.Sub(middle).Scale(1 / p.scale).Add(Field.Scale(0.5)), Heading: r.Heading}
	}
	p.findTeleports()
	p.outline, p.speed = outline(p.points), p.meanSpeed()
	const seam = 0.1 // of the field's units
	p.closed = p.points[0].Pos.Sub(p.points[len(p.points)-1].Pos).Len() < seam
	return p
}

// move is a step to a row that lies elsewhere than the one before it.
type move struct {
	to            int
	length, speed float64
}

func (p *Path) moves() (all []move) {
	for i := 1; i < len(p.points); i++ {
		if length := p.points[i].Pos.Sub(p.points[i-1].Pos).Len(); length > 0 && p.points[i].Leg == p.points[i-1].Leg {
			all = append(all, move{i, length, length / world.Seconds(p.table.Rows[i].At-p.table.Rows[i-1].At)})
		}
	}
	return all
}

// At is where the path has got to. It goes straight from row to row, waits for a teleport, and repeats after the last.
func (p *Path) At(t time.Duration) Point {
	laps, rows := int(t/p.Length()), p.table.Rows
	t %= p.Length()
	next, _ := slices.BinarySearchFunc(rows, t+1, func(r Row, t time.Duration) int { return cmp.Compare(r.At, t) })
	at, to := p.points[next-1], p.points[next]
	if at.Leg == to.Leg {
		done := float64(t-rows[next-1].At) / float64(rows[next].At-rows[next-1].At)
		at.Pos, at.Heading = at.Pos.Lerp(to.Pos, done), at.Heading+world.Mul(world.ShortWay(to.Heading-at.Heading), done)
	}
	at.Leg += laps * p.Teleports()
	if !p.closed {
		at.Leg += laps
	}
	return at
}

func (p *Path) String() string { return p.text }

// Rows counts those of its table.
func (p *Path) Rows() int { return len(p.points) }

// Outline is a few hundred points at most, for drawing it. It must not be changed.
func (p *Path) Outline() []Point { return p.outline }

// Length is how long the path goes before it starts again.
func (p *Path) Length() time.Duration { return p.table.Rows[len(p.points)-1].At }

// Teleports counts those between its rows.
func (p *Path) Teleports() int { return p.points[len(p.points)-1].Leg }

// Closed reports whether it ends where it began.
func (p *Path) Closed() bool { return p.closed }

// Headings reports whether it says which way the avatar faces.
func (p *Path) Headings() bool { return p.table.Headings }

// Unit is the one that its table names, if any.
func (p *Path) Unit() string { return p.table.Unit }

// Extent is its width and height, in its own unit.
func (p *Path) Extent() world.Vec { return p.extent }

// Scale is how many of its own unit make one of the field's.
func (p *Path) Scale() float64 { return p.scale }

// Speed is its mean while it moves, in its own unit a second.
func (p *Path) Speed() float64 { return p.speed }

func (p *Path) meanSpeed() float64 {
	var length, seconds float64
	for _, m := range p.moves() {
		length, seconds = length+m.length, seconds+m.length/m.speed
	}
	return world.Mul(length/math.Max(seconds, math.SmallestNonzeroFloat64), p.scale)
}
