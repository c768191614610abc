package measure_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/measure"
)

func TestAStrokeIsToldByWhatItChanged(t *testing.T) {
	for link, words := range map[string]string{
		"start=a.keys=up&a.keys=0:up;14:up+left": "A pressed left",
		"a.keys=1:up+left;14:up":                 "A let go of left",
	} {
		run := modeltest.Play(t, "game=race&technique=prediction&control=tape&duration=16", link)
		subject, found := run.Next(measure.AboutKey, modeltest.Ms(13_000), false)
		require.True(t, found, link)
		assert.Contains(t, run.Tell(subject).Text, words)
	}
}
