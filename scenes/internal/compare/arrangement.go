package compare

import (
	"slices"

	"github.com/laglab/laglab/render"
)

// shape is what a grid has to find room for.
type shape struct {
	rows, columns int
	// screens is how many a cell shows. With decider, each row begins with one more.
	screens int
	decider bool
	// waits says by row that its technique never guesses. It has one picture and no price, and so needs less height.
	waits []bool
}

// arrangement is a shape, laid out. Each row is a card, whose slots are its decider's screen and its cells.
type arrangement struct {
	shape
	// cards is how many stand side by side. A card has so many lines, of so many slots abreast.
	cards, lines, abreast int
	// names is the width of a row's name beside its slots, or 0 if that stands above them. An only row is named
	// above the headings.
	names render.Px
	// screen is the size of one.
	screen render.Point
}

const (
	headingHeight, titleHeight, cardGap render.Px = 28, 22, 8
	namesWidth, leastBesideNames        render.Px = 164, 640
	// Rather than make a screen smaller than this, a grid scrolls.
	narrowestScreen, lowestScreen render.Px = 104, 116
	// Rows stand side by side only while their screens are this wide, or as wide as a phone has them.
	narrowestBeside render.Px = 160
	// A low row has this share of the height of the others.
	lowShare render.Px = 0.5
)

func (s shape) slots() int {
	if s.decider {
		return s.columns + 1
	}
	return s.columns
}

// arrange finds the way to show a whole grid in a size with the largest screens. If those would be too small, and it may
// scroll, it keeps them legible instead.
func (s shape) arrange(size render.Point, mayScroll bool) (best arrangement) {
	var largest render.Px
	for cards := 1; cards <= s.rows; cards++ {
		for lines := 1; lines <= s.slots(); lines++ {
			a := s.across(size.X, cards, lines)
			a.fill(size.Y)
			worth := min(a.screen.X/1.6, a.screen.Y)
			if a.cards == 1 && a.lines == 1 {
				worth *= 1.3 // A plain table is the easiest to read.
			}
			legible := a.screen.X >= narrowestScreen && a.screen.Y >= lowestScreen &&
				(a.cards == 1 || a.screen.X >= min(narrowestBeside, size.X*0.4))
			if s.rows%cards != 0 || s.slots()%a.abreast != 0 { // It would leave a hole.
				worth, legible = worth/2, false
			}
			if worth > largest && (legible || !mayScroll) {
				best, largest = a, worth
			}
		}
	}
	if largest > 0 {
		return best
	}
	best = s.across(size.X, 1, 1)
	for lines := 2; best.screen.X < narrowestScreen && lines <= s.slots(); lines++ {
		best = s.across(size.X, 1, lines)
	}
	best.screen.Y = max(min(best.screen.X*0.45, size.Y*0.4), lowestScreen)
	return best
}

// across shares a width out. The screens have no height yet.
func (s shape) across(width render.Px, cards, lines int) arrangement {
	a := arrangement{shape: s, cards: cards, abreast: (s.slots()-1)/lines + 1}
	a.lines = (s.slots()-1)/a.abreast + 1
	screens := a.abreast * s.screens
	if a.lines == 1 && s.decider {
		screens -= s.screens - 1
	}
	roomy := width >= leastBesideNames && (width-namesWidth)/render.Px(screens) > narrowestScreen+gap
	if s.rows > 1 && cards == 1 && a.lines == 1 && roomy {
		a.names = namesWidth
	}
	card := render.Rect{W: width}.Column(0, cards, 2*cardGap)
	a.screen.X = (card.W - a.names - gap*render.Px(a.abreast-1)) / render.Px(screens)
	return a
}

// fill gives the screens what a height leaves for them.
func (a *arrangement) fill(height render.Px) {
	low := render.Px(a.lowRows(a.rows))
	room, full := height-a.height(), render.Px(a.tiers()*a.lines)-low
	a.screen.Y = min((room+low*a.lowHeight())/(full+low*lowShare), room/full, a.screen.X*1.3)
}

// lowRows counts those before a row. Only a plain table has any, and only beside a row that is not.
func (a arrangement) lowRows(before int) (count int) {
	if a.cards > 1 || a.lines > 1 || !slices.Contains(a.waits, false) {
		return 0
	}
	for _, waits := range a.waits[:before] {
		if waits {
			count++
		}
	}
	return count
}

func (a arrangement) lowHeight() render.Px { return max(a.screen.Y*lowShare, lowestScreen) }

// top is how far a tier is under the headings.
func (a arrangement) top(tier int) render.Px {
	return render.Px(tier)*a.tierHeight() - render.Px(a.lowRows(tier))*(a.screen.Y-a.lowHeight())
}

// tiers is how many cards stand one above another.
func (a arrangement) tiers() int { return (a.rows-1)/a.cards + 1 }

// headings is the height of the columns' names at the top. Where a card has several lines, each slot has its own.
func (a arrangement) headings() render.Px {
	if a.lines > 1 {
		return 0
	}
	return headingHeight
}

func (a arrangement) lineHeight() render.Px {
	if a.lines > 1 {
		return titleHeight + a.screen.Y
	}
	return a.screen.Y
}

func (a arrangement) tierHeight() render.Px {
	height := render.Px(a.lines) * (a.lineHeight() + cardGap)
	if a.names == 0 && a.rows > 1 {
		height += titleHeight
	}
	return height
}

func (a arrangement) height() render.Px { return a.headings() + a.top(a.tiers()) }

// card is the place of a row, in the area under the headings.
func (a arrangement) card(area render.Rect, row int) render.Rect {
	card, tier := area.Column(row%a.cards, a.cards, 2*cardGap), row/a.cards
	card.Y, card.H = area.Y+a.top(tier), a.top(tier+1)-a.top(tier)-cardGap
	return card
}

// slot is the place of a column, with its title if it has one, in a card less its name. Column -1 is the decider's.
func (a arrangement) slot(body render.Rect, column int) render.Rect {
	i, width := column+a.slots()-a.columns, a.screen.X*render.Px(a.screens)
	r := render.Rect{
		X: body.X + render.Px(i%a.abreast)*(width+gap), Y: body.Y + render.Px(i/a.abreast)*(a.lineHeight()+cardGap),
		W: width, H: a.lineHeight(),
	}
	r.H = min(r.H, body.H)
	switch {
	case a.lines > 1 || !a.decider:
	case column < 0:
		r.W = a.screen.X
	default:
		r.X -= width - a.screen.X
	}
	return r
}
