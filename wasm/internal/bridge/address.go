// Package bridge joins an app to the page that it runs in: it keeps the app's link in the address bar, passes on a link
// that the user enters there, and describes the app to scripts as window.laglab.
package bridge

import "time"

// addressInterval is the least time between two writes. Safari has the strictest limit, 100 writes in 30 seconds.
const addressInterval = 400 * time.Millisecond

// addressBar keeps the fragment of the page's address equal to a link that may change in every frame.
type addressBar struct {
	write     func(link string)
	shown     string
	lastWrite time.Time
}

// show writes the link, unless it is too soon. It is called in every frame, so the last link always gets written.
func (a *addressBar) show(link string, now time.Time) {
	if now.Sub(a.lastWrite).Abs() >= addressInterval { // The clock may have been set back.
		a.showAtOnce(link, now)
	}
}

func (a *addressBar) showAtOnce(link string, now time.Time) {
	if link != a.shown {
		a.shown, a.lastWrite = link, now
		a.write(link)
	}
}
