// Package prefs keeps what a user has chosen about the app itself.
package prefs

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// Preferences are the user's choices about the app itself. Each is stored alone, so that one that is corrupt costs only
// itself. Where storage fails they last for the visit, and are not worth a message.
type Preferences struct {
	store host.Store
	// Theme is empty and TextSize is 0 while they follow the device.
	Theme    string
	TextSize Percent
	Welcomed bool
	// Site is where a class can open the app, for a lecturer whose own copy is not on the web.
	Site string
	// seen is what the store held when it was last read, so that only another tab's change replaces a choice made here.
	seen map[string]string
}

// Percent is a size of text.
type Percent int

// The names in the store.
const (
	themePreference    = "theme"
	textPreference     = "text-size"
	welcomedPreference = "welcomed"
	sitePreference     = "site"
)

// The choices.
var (
	Themes    = []string{"", render.Light.Name, render.Dark.Name}
	TextSizes = []Percent{100, 125, 150, 200}
)

// Load reads the preferences from a store, which may be nil.
func Load(store host.Store) Preferences {
	p := Preferences{store: store, seen: map[string]string{}}
	p.Refresh()
	return p
}

// Refresh takes in what another tab has chosen.
func (p *Preferences) Refresh() {
	if p.store == nil {
		return
	}
	load := func(name string) (text string, changed bool) {
		text, err := p.store.Load(name)
		changed = err == nil && text != p.seen[name]
		if changed {
			p.seen[name] = text
		}
		return text, changed
	}
	if theme, changed := load(themePreference); changed && slices.Contains(Themes, theme) {
		p.Theme = theme
	}
	if text, changed := load(textPreference); changed {
		if size, _ := strconv.Atoi(text); slices.Contains(TextSizes, Percent(size)) {
			p.TextSize = Percent(size)
		}
	}
	if _, changed := load(welcomedPreference); changed {
		p.Welcomed = true
	}
	if site, changed := load(sitePreference); changed {
		p.Site, _ = parseSite(site)
	}
}

func (p *Preferences) save(name, text string) {
	if p.store != nil && p.store.Save(name, text) == nil {
		p.seen[name] = text
	}
}

// SetTheme takes an empty name to mean the system's.
func (p *Preferences) SetTheme(name string) {
	p.Theme = name
	p.save(themePreference, name)
}

// SetTextSize takes one of the TextSizes.
func (p *Preferences) SetTextSize(size Percent) {
	p.TextSize = size
	p.save(textPreference, strconv.Itoa(int(size)))
}

// SetWelcomed notes that the user needs no offer of the first lesson again.
func (p *Preferences) SetWelcomed() {
	if !p.Welcomed {
		p.Welcomed = true
		p.save(welcomedPreference, "1")
	}
}

// SetSite takes an address as it was typed or pasted, unless it is none that a class could open.
func (p *Preferences) SetSite(text string) error {
	site, err := parseSite(text)
	if err == nil {
		p.Site = site
		p.save(sitePreference, site)
	}
	return err
}

// A window, an offline file and a page on this machine have no address that a class could open. Their links borrow that of
// a hosted copy.

// parseSite reads a page's address, as typed or pasted, and drops its fragment. An empty text is no address.
//
// A window, an offline file and a page on this machine have no address that a class could open. Their links borrow that of
// a hosted copy.
func parseSite(text string) (string, error) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), "#")
	if text == "" {
		return "", nil
	}
	typedInFull := strings.Contains(text, "://")
	if !typedInFull {
		text = "https://" + text
	}
	site, err := url.Parse(text)
	if err != nil || site.Scheme != "http" && site.Scheme != "https" || !namesHost(site, typedInFull) {
		return "", errors.New("write it as in https://example.org/laglab/")
	}
	if !IsPublic(site.String() + "/") {
		return "", errors.New("it leads to this machine, which a class cannot reach")
	}
	return site.String(), nil
}

// namesHost tells a host from the name of a folder or a file. One with no dot has to be written out, with a port or a path.
func namesHost(site *url.URL, typedInFull bool) bool {
	labels := strings.Split(site.Hostname(), ".")
	if slices.Contains(labels, "") || strings.HasPrefix(labels[len(labels)-1], "htm") {
		return false
	}
	return len(labels) > 1 || typedInFull && (site.Port() != "" || site.Path != "")
}

// IsPublic reports whether another machine could open an address.
func IsPublic(page string) bool {
	_, host, onWeb := strings.Cut(strings.TrimPrefix(page, "http"), "://")
	if !onWeb || !strings.HasPrefix(page, "http") {
		return false
	}
	for _, own := range [...]string{"localhost:", "localhost/", "127.", "[::1]", "0.0.0.0"} {
		if strings.HasPrefix(host, own) {
			return false
		}
	}
	return true
}
