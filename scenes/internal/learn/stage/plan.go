package stage

// Which panels are on screen together. Those that do not fit beside the others go behind a switch.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// plan is the groups of parts, and the layout of the one on screen. It is made again only when its brief changes.
type plan struct {
	*source
	layout

	brief  brief
	groups [][]*part
	names  []kit.Item
	// group is the one on screen. It is chosen once for a staging, and then by the student.
	group  int
	chosen bool

	body, foot render.Rect
}

type brief struct {
	room   render.Rect
	manner Manner
	run    *scenario.Scenario
	story  string
	group  int
	touch  bool
	// labels are the pointers' words, which grow when their figures come in.
	labels string
}

func (p *plan) update(r render.Rect, replays map[int]*replay) {
	wanted := brief{r, p.Manner, p.Moment.Scenario, p.story.Text, p.group, p.UI.In.Device.Touch, ""}
	for _, pointer := range p.staging.Pointers {
		wanted.labels += p.figures.Fill(pointer.Label).String()
	}
	if p.brief == wanted {
		return
	}
	p.legend = newLegend(p.source)
	p.divide(listParts(p.source, p.legend.laneMarks, replays), r)
	p.names = p.nameGroups(p.groups)
	p.accompany()
	if !p.chosen {
		p.group, p.chosen = p.firstGroup(), true
	}
	p.group = min(p.group, len(p.groups)-1)
	p.brief, p.brief.group = wanted, p.group
	// The foot stands under the tallest group, so that the switch stays where it is.
	room, height := p.body, render.Px(0)
	for _, group := range p.groups {
		height = max(height, p.heightFor(group, room))
	}
	if len(p.groups) > 1 {
		room.H = min(height+1, room.H) // with a pixel for rounding
	}
	p.place(p.groups[p.group], room, p.Fills || len(p.groups) > 1)
	p.foot.Y = p.body.Y + min(height+gap/2, p.body.H)
}

// divide puts all the parts in one group if it can, and parts the room into the body and the foot.
func (p *plan) divide(parts []*part, room render.Rect) {
	p.groups, p.body = [][]*part{parts}, room
	p.foot = p.body.CutBottom(p.footHeight(false))
	bands, fits := p.stack(parts, p.body)
	switch lacking := 1 - p.spare(bands, p.body); {
	case fits || p.Bare || len(parts) <= 1:
	case lacking <= p.Leeway:
		p.body.H += lacking
	default:
		p.body = room
		p.foot = p.body.CutBottom(p.footHeight(true))
		p.groups = p.liftFigures(p.split(parts, p.body), p.body)
	}
}

// heightFor is how much of a room a group should have. Above the text, a chart behind the switch makes do with little, or
// it would leave a hole under the game.
func (p *plan) heightFor(group []*part, room render.Rect) render.Px {
	const comfort = 24
	if !p.Fills && len(p.groups) > 1 && !slices.Equal(group, p.groups[0]) && !group[len(group)-1].showsGame() {
		bands, _ := p.stack(group, room)
		room.H -= max(p.spare(bands, room)-comfort, 0)
	}
	return p.place(group, room, p.Fills)
}

// split fills each group with as many parts as fit, in order.
func (p *plan) split(parts []*part, room render.Rect) (groups [][]*part) {
	playersFirst(parts)
	for len(parts) > 0 {
		count := 1
		for ; count < len(parts); count++ {
			if _, fits := p.stack(parts[:count+1], room); !fits {
				break
			}
		}
		if _, columns := p.cells.Size(); count < len(parts) && parts[count].is(lessons.Grid) && count > columns {
			count -= count % columns // A row of a grid is kept whole.
		}
		groups, parts = append(groups, parts[:count:count]), parts[count:]
	}
	return groups
}

// liftFigures moves the bars and tiles to the first group, if it has room: they are read beside the game.
func (p *plan) liftFigures(groups [][]*part, room render.Rect) [][]*part {
	last := len(groups) - 1
	figures := slices.IndexFunc(groups[last], func(p *part) bool { return p.is(lessons.Bars) || p.is(lessons.Tile) })
	if last == 0 || figures < 0 {
		return groups
	}
	first := slices.Concat(groups[0], groups[last][figures:])
	if _, fits := p.stack(first, room); fits {
		groups[0], groups[last] = first, groups[last][:figures]
	}
	return slices.DeleteFunc(groups, func(group []*part) bool { return len(group) == 0 })
}

// accompany shows the first screens again above each later group that has room for them, which would else be half empty.
func (p *plan) accompany() {
	for i, group := range p.groups {
		if i == 0 || slices.ContainsFunc(group, (*part).showsGame) {
			continue
		}
		for count := 1; count <= len(p.groups[0]) && p.groups[0][count-1].rank() == 0; count++ {
			together := slices.Concat(p.groups[0][:count], group)
			if _, fits := p.stack(together, p.body); fits {
				p.groups[i] = together
			}
		}
	}
}

// firstGroup is the one to open on: the game if it can be played, or else what the step points at, or else its bars.
func (p *plan) firstGroup() int {
	if p.Playable() {
		return 0
	}
	pointedAt := func(p *part) bool {
		return slices.ContainsFunc(p.staging.Pointers, func(pointer lessons.Pointer) bool { return p.holds(&pointer) })
	}
	bars := func(p *part) bool { return p.is(lessons.Bars) && !p.Veiled }
	for _, wanted := range [...]func(*part) bool{pointedAt, bars} {
		for i, group := range p.groups {
			if slices.ContainsFunc(group, wanted) {
				return i
			}
		}
	}
	return 0
}

func (p *plan) nameGroups(groups [][]*part) (items []kit.Item) {
	for i, group := range groups {
		names := familyNames(group)
		title := names[0]
		if group[0].is(lessons.Grid) || i > 0 && len(names) == 2 {
			title = strings.Join(names, ", ")
		}
		const longestName = 150
		if first := group[0]; first.is(lessons.Grid) && !render.Body.Fits(title, longestName) {
			rows, columns := p.cells.Size()
			last := min(first.cell+len(group), rows*columns)
			title = fmt.Sprintf("Cells %d–%d", first.cell+1, last)
			if last == first.cell+1 {
				title = fmt.Sprintf("Cell %d", last)
			}
		}
		items = append(items, kit.Item{Key: strconv.Itoa(i + 1), Title: title})
	}
	return items
}

func (p *plan) footHeight(switched bool) render.Px {
	switch {
	case p.Bare:
		return 0
	case p.PadRoom() > 0 && !switched && p.Compact:
		return p.PadRoom() // The play button stands between the thumbs.
	case switched || p.moves():
		return p.rowHeight() + gap/2 + p.PadRoom()
	default:
		return p.PadRoom()
	}
}

// familyNames names each family in a group once. A view that is alone goes by its machine's name.
func familyNames(group []*part) (names []string) {
	for _, p := range group {
		if name := cmp.Or(p.family, p.title); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	// Views come first.
	if first := group[0]; first.is(lessons.View) && (len(group) == 1 || !group[1].is(lessons.View)) {
		names[0] = first.spec.Node.String()
		if first.spec.Node.IsPlayer() {
			names[0] = fmt.Sprintf("Player %s", names[0])
		}
	}
	return names
}
