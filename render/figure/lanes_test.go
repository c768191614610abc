package figure_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/render/words"
)

func TestTheCrossAndTheLitChainWinThePointer(t *testing.T) {
	s := newStudio(t, "preset=last-instant-save")
	dispute, ok := explain.Of(s.Meter).Dispute(0, s.Meter.Until())
	require.True(t, ok)
	story := words.Tell(s.Meter, dispute)
	axis := figure.Axis{From: world.Instant(800 * time.Millisecond), Span: 1500 * time.Millisecond, Width: 900}
	laneY := map[node.ID]render.Px{screenA: 23, node.Server: 52, screenB: 81}
	under := func(pointer render.Point) explain.Subject {
		s.Reset(render.Pt(1000, 104), s.Theme.Panel)
		viewport := timelines.Viewport{Axis: &axis, Height: timelines.LanesHeight(s.Scenario), Lit: &story, Pointer: pointer}
		return timelines.DrawLanes(&s.Canvas, &viewport, &s.Moment)
	}

	cross := render.Pt(axis.X(dispute.At), laneY[screenA])
	for _, slip := range []render.Point{{}, {X: -4, Y: 4}, {X: 4, Y: 4}, {X: -4, Y: -4}, {X: 4, Y: -4}} {
		assert.Equal(t, dispute, under(cross.Add(slip)), "%v", slip)
	}

	var flights int
	for _, leg := range story.Chain.Legs() {
		if leg.From == leg.To {
			continue
		}
		flights++
		from, to := render.Pt(axis.X(leg.Start), laneY[leg.From]), render.Pt(axis.X(leg.End), laneY[leg.To])
		for along := float32(0.2); along < 0.6; along += 0.02 {
			for _, slip := range []render.Px{-2, 0, 2} {
				picked := words.Tell(s.Meter, under(from.Lerp(to, along).Add(render.Pt(0, slip))))
				require.Equal(t, []explain.Leg{leg}, picked.Chain.Legs(), picked.Text)
			}
		}
	}
	assert.Equal(t, 2, flights)
}

func TestTheOverviewCutsOffNoneOfItsStory(t *testing.T) {
	s := newStudio(t, "preset=last-instant-save")
	dispute, ok := explain.Of(s.Meter).Dispute(0, s.Meter.Until())
	require.True(t, ok)
	story := words.Tell(s.Meter, dispute)
	for _, height := range []render.Px{56, 60, 76} {
		s.Reset(render.Pt(1000, height), s.Theme.Panel)
		axis := figure.Axis{Span: s.Scenario.Duration(), Left: 60, Width: 900}
		timelines.DrawOverview(&s.Canvas, timelines.Viewport{Axis: &axis, Height: height, Lit: &story}, &s.Moment)
		assert.Contains(t, s.words(), "B presses up")
		require.NotEmpty(t, s.pathIn(s.Theme.Wrong, false), "the rollback's arc")
		for _, op := range s.Ops {
			for _, p := range op.Points {
				require.True(t, op.Clip.Inset(-1, op.Stroke.Width/2).Contains(p), "%v at a height of %g", p, height)
			}
		}
	}
}
