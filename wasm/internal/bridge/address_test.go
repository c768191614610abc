package bridge

import (
	"flag"
	"log"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// TestMain makes the property tests repeatable. The flag -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func TestADragStaysUnderSafarisLimitAndEndsOnItsLastLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frame := time.Second / time.Duration(rapid.IntRange(5, 240).Draw(t, "frames a second"))
		var written []string
		bar := addressBar{write: func(link string) { written = append(written, link) }}
		start := time.Unix(1e9, 0)
		now, link := start, ""
		for i := 0; now.Sub(start) < 30*time.Second; i++ {
			link = "a.latency=" + strconv.Itoa(i)
			bar.show(link, now)
			now = now.Add(frame)
		}
		require.Less(t, len(written), 100)
		require.Greater(t, len(written), 30)

		for range 2 * time.Second / frame {
			bar.show(link, now)
			now = now.Add(frame)
		}
		require.Equal(t, link, written[len(written)-1])
		require.NotEqual(t, link, written[len(written)-2], "a link that is already there is not written again")
	})
}

func TestSettingTheClockBackDoesNotFreezeTheAddress(t *testing.T) {
	var written []string
	bar := addressBar{write: func(link string) { written = append(written, link) }}
	bar.show("seed=1", time.Unix(1e9, 0))
	bar.show("seed=2", time.Unix(1e9, 0).Add(-time.Hour))
	assert.Equal(t, []string{"seed=1", "seed=2"}, written)
}
