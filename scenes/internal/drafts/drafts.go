// Package drafts keeps a user's code, and the texts that it has taken the place of.
package drafts

import (
	"slices"
	"strings"
)

// Drafts are different texts. An edit replaces only the one that it was made to, so nothing is lost to starting again, to
// someone else's link, or to a second tab.
type Drafts struct {
	Latest string `json:"latest,omitempty"`
	// Earlier has the newest first.
	Earlier []string `json:"earlier,omitempty"`
}

// Most is how many texts are kept.
const Most = 30

// Of returns the drafts that All listed.
func Of(texts []string) Drafts {
	if len(texts) == 0 {
		return Drafts{}
	}
	return Drafts{texts[0], texts[1:]}
}

// All lists the texts, the last edited first.
func (d *Drafts) All() []string {
	if d.Latest == "" {
		return nil
	}
	return append([]string{d.Latest}, d.Earlier...)
}

// Edit keeps a text in place of the one that it was made from. If most of that went at a stroke, it stays too.
func (d *Drafts) Edit(was, now string) {
	if 2*shared(was, now) < len(was) {
		was = ""
	}
	d.Replace(was, now)
}

// Replace keeps a text in place of another, however unlike they are. The saves of a file would otherwise crowd out the rest.
func (d *Drafts) Replace(was, now string) {
	if strings.TrimSpace(now) == "" {
		return
	}
	others := slices.DeleteFunc(d.All(), func(text string) bool { return text == now || text == was })
	d.Latest, d.Earlier = now, others[:min(len(others), Most-1)]
}

// Author is one editor on one visit. It may write over only its own text, and not one from another tab, a link or an
// earlier visit, however small the edit.
type Author struct{ last string }

// Write notes an edit, and returns the text that it may take the place of, if any.
func (a *Author) Write(was, now string) (own string) {
	if strings.HasPrefix(was, a.last) { // It may have gained a starter since.
		own = a.last
	}
	a.last = now
	return own
}

// shared counts the bytes at the start and the end that two texts have in common.
func shared(a, b string) (count int) {
	most := min(len(a), len(b))
	for count < most && a[count] == b[count] {
		count++
	}
	for end := 1; count < most && a[len(a)-end] == b[len(b)-end]; end++ {
		count++
	}
	return count
}
