package stage

// How much height a band of panels needs, and how much it can use.

import (
	"math"
	"slices"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/workings"
)

// band is some parts in rows of equal cells.
type band struct {
	parts   []*part
	columns int
	// It can be read at its least height, and gains nothing past its most. Both are of the whole band.
	least, most, height render.Px
	// wires, if any, hang under its views.
	wires *part
}

func (b *band) isFields() bool { return b.parts[0].rank() == 0 }

func (b *band) showsGame() bool { return b.parts[0].showsGame() }

// field is the shape that the band's fields share.
func (b *band) field() field { return field{b.parts[0]} }

func (b *band) run() *scenario.Scenario { return b.parts[0].Moment.Scenario }

// slack is how much higher than it has use for a band may be drawn, as a share of its height.
func (b *band) slack() render.Px {
	switch b.parts[0].spec.Kind {
	case lessons.Wires:
		return 0
	case lessons.View, lessons.Grid:
		if fields.HasLanes(b.run()) || b.field().closeUp() {
			return 1
		}
		return 0.25
	case lessons.Timeline, lessons.Plot:
		return 1
	default:
		return 0.6
	}
}

func (b *band) rows() int { return (len(b.parts) + b.columns - 1) / b.columns }

// widestTitle is the least width at which each of its cards can show its title.
func (b *band) widestTitle() (width render.Px) {
	for i := range b.parts {
		width = max(width, render.Label.Width(b.parts[i].title)+2*padding)
	}
	return width
}

func cellWidth(width render.Px, columns int) render.Px {
	return render.Rect{W: width}.Column(0, columns, gap).W
}

// span is the height of a band whose cells are so high.
func (b *band) span(width, cell render.Px) (height render.Px) {
	for row := range slices.Chunk(b.parts, b.columns) {
		height += notesHeight(row, cellWidth(width, b.columns)) + cell + gap
	}
	if b.wires != nil {
		height += hangingHeight(b.run())
	}
	return height - gap
}

// claimColumn makes a band of fields ask for the height of a single column, if so much is to spare.
func (b *band) claimColumn(width, spare render.Px) {
	if !b.isFields() {
		return
	}
	column := band{parts: b.parts, columns: 1}
	least, _ := b.field().heights(width)
	least = column.span(width, least)
	if least-b.least <= spare {
		b.least = least
	}
}

// canHang reports whether the band is every node's view, with room to stand abreast. If so, it puts them in order.
func (b *band) canHang(wires *part, width render.Px) bool {
	const narrowest = 190
	nodes := b.run().View().Shown()
	if len(b.parts) != len(nodes) || cellWidth(width, len(nodes)) < max(narrowest, b.widestTitle()) || len(wires.notes()) > 0 {
		return false
	}
	for _, id := range nodes {
		if !slices.ContainsFunc(b.parts, func(p *part) bool { return p.is(lessons.View) && p.spec.Node == id }) {
			return false
		}
	}
	index := func(id node.ID) int { return slices.Index(nodes, id) }
	slices.SortFunc(b.parts, func(a, b *part) int { return index(a.spec.Node) - index(b.spec.Node) })
	return true
}

// choices lists the numbers of columns that a band of fields could have.
func (b *band) choices(width render.Px) (choices []int) {
	count := len(b.parts)
	if b.wires != nil {
		return []int{count}
	}
	roomy := func(columns int) bool {
		return cellWidth(width, columns) >= max(b.field().narrowest(), b.widestTitle())
	}
	if rows, columns := b.field().cells.Size(); b.parts[0].is(lessons.Grid) && rows > 1 && columns > 1 &&
		count%columns == 0 && roomy(columns) {
		return []int{columns}
	}
	for columns := 1; columns == 1 || columns <= count && roomy(columns); columns++ {
		// The last row may lack one field, unless they are lanes, which line up.
		if missing := (columns - count%columns) % columns; missing == 0 || missing == 1 && !fields.HasLanes(b.run()) {
			choices = append(choices, columns)
		}
	}
	return choices
}

func (b *band) measureFields(width render.Px) {
	for i, columns := range b.choices(width) {
		b.columns = columns
		least, most := b.field().heights(cellWidth(width, columns))
		least = b.span(width, least)
		if i == 0 || least < b.least {
			b.least = least
		}
		b.most = max(b.most, b.span(width, most))
	}
}

// settleFields chooses the columns that make the fields largest in the band's height, and gives up what they leave.
func (b *band) settleFields(width render.Px) {
	room, best := b.height, *b
	var largest render.Px
	for _, columns := range b.choices(width) {
		b.columns = columns
		cellWidth := cellWidth(width, columns)
		least, most := b.field().heights(cellWidth)
		cell := min((room-b.span(width, 0))/render.Px(b.rows()), most)
		size := b.field().size(cellWidth, cell)
		if f := b.field(); !f.Fills && !f.closeUp() && !fields.HasLanes(b.run()) {
			size *= size / f.room(cellWidth) // Height that buys only margins is better left to the text.
		}
		if cell >= least-0.5 && size > largest*1.05 {
			best.columns, best.height, largest = columns, b.span(width, cell), size
		}
	}
	*b = best
	if b.columns == 2 && len(b.parts) == 3 {
		playersFirst(b.parts)
	}
}

// trim takes from a band of workings the height that is too little for another row of them, and returns it.
func (b *band) trim() (unused render.Px) {
	if b.parts[0].is(lessons.Workings) && b.height > b.least && b.height < b.most-0.5 {
		unused = render.Px(math.Mod(float64(b.height-b.least), float64(workings.Height(b.run())+gap)))
	}
	b.height -= unused
	return unused
}

func (b *band) measureCards(width render.Px) {
	narrowest := width
	switch b.parts[0].spec.Kind {
	case lessons.Tile:
		narrowest = (3.5 + 4*render.Px(tile{b.parts[0]}.players().Len())) * b.parts[0].titleFont().Size
	case lessons.Delay, lessons.Bars:
		narrowest = 380
	default:
	}
	b.columns = min(max(int((width+gap)/(max(narrowest, b.widestTitle())+gap)), 1), len(b.parts))
	b.columns = (len(b.parts) + b.rows() - 1) / b.rows() // as few rows, but evenly filled
	for i := range b.parts {
		least, most := b.parts[i].panel.heights(cellWidth(width, b.columns))
		b.least, b.most = max(b.least, b.span(width, least)), max(b.most, b.span(width, most))
	}
}

func measureBands(parts []*part, width render.Px, hang bool) (bands []band) {
	for len(parts) > 0 {
		count := 1
		for count < len(parts) && parts[count].rank() == parts[0].rank() {
			count++
		}
		b := band{parts: slices.Clone(parts[:count]), columns: 1}
		parts = parts[count:]
		if b.isFields() {
			if hang && len(parts) > 0 && parts[0].is(lessons.Wires) && b.canHang(parts[0], width) {
				b.wires, parts = parts[0], parts[1:]
			}
			b.measureFields(width)
		} else {
			b.measureCards(width)
		}
		bands = append(bands, b)
	}
	return bands
}

// share gives out spare height among the bands that can use it. Those that show a game get a double share.
func share(bands []band, spare render.Px) (left render.Px) {
	const appetite = 220 // so that no band starves the others by wanting much
	for range len(bands) + 2 {
		var total render.Px
		wants := make([]render.Px, len(bands))
		for i := range bands {
			wants[i] = min(bands[i].most-bands[i].height, appetite)
			if bands[i].showsGame() {
				wants[i] *= 2
			}
			total += wants[i]
		}
		pot := spare
		for i := range bands {
			if total > 0 {
				given := min(pot*wants[i]/total, bands[i].most-bands[i].height)
				bands[i].height, spare = bands[i].height+given, spare-given
			}
		}
	}
	return spare
}

// stretch gives out the height that no band has use for, so that the stage has no hole. Fields come last, since only their
// margins grow.
func stretch(bands []band, spare render.Px) {
	if len(bands) == 1 && !bands[0].isFields() {
		bands[0].height += max(spare, 0) // A card that is alone has nothing to leave it to.
		return
	}
	for _, fields := range [...]bool{false, true} {
		var slack render.Px
		for i := range bands {
			if b := &bands[i]; b.isFields() == fields {
				slack += b.slack() * b.height
			}
		}
		given := min(spare, slack)
		for i := range bands {
			if b := &bands[i]; b.isFields() == fields && given > 0 {
				b.height += b.slack() * b.height * given / slack
			}
		}
		spare -= given
	}
}
