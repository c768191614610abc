// Package bridge joins an app to the page that it runs in: it keeps the app's link in the address bar and its places in
// the history, passes on a link that the user enters there, and describes the app to scripts as window.laglab.
package bridge

import (
	"strings"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
)

// Safari has the strictest limit on writes to the history, 100 in 30 seconds.
const (
	// addressInterval is the time that one write uses up.
	addressInterval = 400 * time.Millisecond
	// addressCredit is how much time quick moves between places may use ahead, so that Back works at once after each.
	addressCredit = 20 * addressInterval
)

// addressBar keeps the fragment of the page's address equal to a link that may change in every frame.
type addressBar struct {
	// replace rewrites the current entry of the history, and push adds one.
	replace, push func(link string)

	// shown is the link of the current entry, and latest is the one that it should have.
	shown, latest string
	place         string
	// placed is false until the app has said which place the current entry is.
	placed bool

	lastWrite, spentUntil time.Time
}

// arrive notes that the browser has gone to an entry by itself: on loading, by Back or Forward, or by an edit of the
// address.
func (a *addressBar) arrive(link string) { a.shown, a.latest, a.placed = link, link, false }

// show writes the link, unless it is too soon. It is called in every frame, so the last link always gets written.
func (a *addressBar) show(link, place string, now time.Time) {
	if !a.placed {
		a.place, a.placed = place, true
	}
	if now.Before(a.lastWrite) { // The clock was set back.
		a.lastWrite, a.spentUntil = time.Time{}, time.Time{}
	}
	if place == a.place {
		a.latest = link
	}
	switch {
	case a.spentUntil.After(now.Add(addressCredit)):
	case place != a.place:
		a.flush(now) // Back returns to the place as it was left.
		a.shown, a.latest, a.place = link, link, place
		a.spend(now)
		a.push(link)
	case now.Sub(a.lastWrite) >= addressInterval:
		a.flush(now)
	}
}

// flush brings the current entry up to date, however soon that is.
func (a *addressBar) flush(now time.Time) {
	if a.latest != a.shown {
		a.shown = a.latest
		a.spend(now)
		a.replace(a.shown)
	}
}

func (a *addressBar) spend(now time.Time) {
	a.lastWrite = now
	if a.spentUntil.Before(now) {
		a.spentUntil = now
	}
	a.spentUntil = a.spentUntil.Add(addressInterval)
}

// linkIn is the part of an address after "#" or, if there is none, after "?".
func linkIn(address string) string {
	address, fragment, _ := strings.Cut(address, "#")
	// Sites add their own names to the links that people share, and those are no mistake of the user's.
	if _, query, _ := strings.Cut(address, "?"); fragment == "" && isOurs(query) {
		return query
	}
	return fragment
}

// isOurs reports whether a query leads into the course, or starts with a format's mark, a setting or a preset.
func isOurs(query string) bool {
	first, _, _ := strings.Cut(query, "&")
	name, _, _ := strings.Cut(first, "=")
	isMark := len(first) > 1 && strings.TrimRight(first, "0123456789") == "v"
	_, unknown := scenario.Settings.Find(name)
	_, inCourse, _ := lessons.ParseLink("#" + query)
	return inCourse || isMark || unknown == nil || name == scenario.PresetSetting.Name
}
