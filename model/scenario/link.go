package scenario

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/setting"
)

// ParseLink reads a link: a whole address, or only its fragment, with or without the "#".
func ParseLink(link string) (Layer, error) {
	if len(link) > MaxBytes {
		return Layer{}, fmt.Errorf("the link is longer than the limit of %d MB", MaxBytes>>20)
	}
	link = strings.Trim(link, " \t\r\n<>\"'")
	if _, fragment, found := strings.Cut(link, "#"); found {
		link = fragment
	} else if strings.Contains(link, "://") {
		_, link, _ = strings.Cut(link, "?")
	}
	// A link that was copied from a page's source has its ampersands escaped.
	parts := strings.Split(strings.ReplaceAll(link, "&amp;", "&"), "&")
	for _, part := range parts {
		if name, value, _ := strings.Cut(unescape(part), "="); isVersion(name) {
			if err := checkVersion(value); err != nil {
				return Layer{}, err
			}
		}
	}
	var layer Layer
	for _, part := range parts {
		if part = unescape(part); strings.TrimSpace(part) == "" {
			continue
		}
		name, value, found := strings.Cut(part, "=")
		if !found {
			return Layer{}, fmt.Errorf("%s has no value, so the link may be cut off; write name=value", setting.Quote(part))
		}
		if err := layer.Set(name, value); err != nil {
			return Layer{}, err
		}
	}
	return layer, nil
}

// unescape undoes percent-encoding. A percent sign that escapes nothing was typed as a unit, and stays.
func unescape(text string) string {
	pieces := strings.Split(text, "%")
	for i := 1; i < len(pieces); i++ {
		pieces[i] = "%" + pieces[i]
		if plain, err := url.PathUnescape(pieces[i]); err == nil {
			pieces[i] = plain
		}
	}
	return strings.Join(pieces, "")
}

// Link is the fragment, without its "#", that opens the scenario.
func (s *Scenario) Link() string {
	var link strings.Builder
	link.WriteString(versionName + "=" + strconv.Itoa(Version))
	for _, pair := range s.Spelled() {
		link.WriteString("&" + pair.Key.String() + "=" + s.written(pair))
	}
	return link.String()
}

// written is a value in its standard spelling, which needs no escaping in a link or a file.
func (s *Scenario) written(pair Pair) string {
	switch pair.Key.Setting {
	case keys, liveKeys:
		tape, _ := parseTape(pair.Value.Word) // New has checked it
		return tape.value().Word
	case EditsSetting:
		return editsValue(s.edits).Word
	case Start:
		return strings.Join(startEntries(pair.Value.Word), ";")
	case Rows, Columns:
		return writtenAxis(pair.Value.Word)
	case changes:
		return changesValue(s.changes).Word
	default:
		return pair.Key.Format(pair.Value)
	}
}
