package drafts_test

import (
	"flag"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/scenes/internal/drafts"
)

// TestMain makes the property tests repeatable. The flag -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func TestAnEditWritesOverOnlyTheTextThatItWasMadeTo(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var d drafts.Drafts
		text := rapid.SampledFrom([]string{"", " ", "x = a", "x = b", "x = c", "d"})
		for range 12 {
			before, was, now := d.All(), text.Draw(r, "was"), text.Draw(r, "now")
			d.Edit(was, now)
			assert.Subset(r, append(d.All(), was), before)
			assert.NotContains(r, d.Earlier, d.Latest)
		}
	})
}

func TestTypingKeepsOneTextAndTypingOverAllOfItKeepsBoth(t *testing.T) {
	var d drafts.Drafts
	for _, now := range []string{"x", "x =", "x = 12", "x = 1", "y", "y = 2"} {
		d.Edit(d.Latest, now)
	}
	assert.Equal(t, []string{"y = 2", "x = 1"}, d.All())
}
