//go:build !js

package main

import (
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/scenes/site"
)

// The limits of a first visit, in bytes on the wire from a host that does not compress. The download misses its budget of
// 7.5 MB, as docs/performance.md says, and its ceiling only keeps it from growing unnoticed.
const firstPictureBudget, downloadCeiling = 100_000, 8_200_000

// folderWith writes some files of a site, as "laglab site" would, and spares drawing every lesson's figures.
func folderWith(t *testing.T, build func() (*site.Site, error), names ...string) string {
	t.Helper()
	address, folder := serve(t, handlerOf(t, build)), t.TempDir()
	for _, name := range names {
		answer, err := http.Get(address + name)
		require.NoError(t, err)
		content, err := io.ReadAll(answer.Body)
		require.NoError(t, err)
		require.NoError(t, answer.Body.Close())
		require.Equal(t, http.StatusOK, answer.StatusCode, name)
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	return folder
}

// programOf is the file that a site's page loads.
func programOf(t *testing.T, build func() (*site.Site, error)) string {
	t.Helper()
	page := assert.HTTPBody(handlerOf(t, build).ServeHTTP, http.MethodGet, "/", nil)
	address := regexp.MustCompile(`data-address="([^"]+)"`).FindStringSubmatch(page)
	require.NotNil(t, address)
	return address[1]
}

// requested lists all that the page has asked of any host, apart from the page itself.
func (b *tab) requested() []string {
	return eval[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name)`)
}

const bytesOnTheWire = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0)`

func TestAPlainHostShowsAPictureAtOnceAndThenTheApp(t *testing.T) {
	program := programOf(t, labSite)
	files := http.FileServer(http.Dir(folderWith(t, labSite, "index.html", program)))
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	address := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isProgram(r) {
			<-held
		}
		files.ServeHTTP(w, r)
	}))
	b := newTab(t)
	run(b, chromedp.Navigate(address+"#game=line&a.latency=41"))

	assert.Regexp(t, `(?s)Lag Lab.*Downloading.*A sees.*B sees`, b.text())
	assert.Equal(t, 3, eval[int](b, `[...document.images].filter((image) => image.complete && image.naturalWidth).length`))
	first := eval[int](b, bytesOnTheWire)
	assert.Greater(t, first, 10_000)
	assert.Less(t, first, firstPictureBudget)

	release()
	b.waitFor("cover.hidden")
	assert.Contains(t, b.state().Link, "a.latency=41")
	assert.Equal(t, []string{address + program}, b.requested())
	whole := eval[int](b, bytesOnTheWire)
	assert.Greater(t, whole, 1_000_000)
	t.Logf("the first picture took %d bytes, and the app %d", first, whole)
	assert.Less(t, whole, downloadCeiling)
}

func TestAHostMayHaveTheBrowserUnpackTheProgram(t *testing.T) {
	handler := handlerOf(t, probeSite)
	b := newTab(t)
	b.open(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".gz" {
			w.Header().Set("Content-Encoding", "gzip")
		}
		handler.ServeHTTP(w, r)
	})))
	assert.Equal(t, 1.0, eval[float64](b, "bar.position"))
	assert.True(t, eval[bool](b, `performance.getEntriesByType("resource")[0].decodedBodySize == cover.dataset.plain`))
}

func TestTheOfflineFileRunsFromADiskOrSaysThatItIsIncomplete(t *testing.T) {
	folder := folderWith(t, labSite, "index.html", "laglab.html")
	b := newTab(t)
	b.open("file://" + filepath.ToSlash(folder) + "/laglab.html#game=line&a.latency=41")
	assert.Contains(t, b.state().Link, "a.latency=41")
	assert.Empty(t, b.requested())

	require.NoError(t, os.Truncate(filepath.Join(folder, "laglab.html"), 1_000_000))
	// A browser that is asked for the site's own page on a disk is passed on to the offline file.
	run(b, chromedp.Navigate("file://"+filepath.ToSlash(folder)+"/index.html#seed=7"))
	require.Eventually(t, func() bool {
		arrived, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`location.href.endsWith("/laglab.html#seed=7")`))
		return arrived
	}, patience, patience/1000)
	b.waitFor("globalThis.problem && !problem.hidden")
	assert.Contains(t, b.text(), "This file is incomplete")
}
