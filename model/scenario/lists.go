package scenario

// Tapes and timed changes share one grammar: "SECONDS:ITEM", separated by semicolons or new lines.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Stroke is a change of the keys that a player holds.
type Stroke struct {
	At   world.Instant
	Keys world.Keys
}

// Tape is a player's strokes, in order.
type Tape []Stroke

// Change is a setting that takes a new value during a run.
type Change struct {
	At world.Instant
	Pair
}

func parseTape(text string) (Tape, error) {
	var tape Tape
	err := parseList(text, "1.5:up", func(at world.Instant, item string) error {
		held, err := parseKeys(item)
		tape = append(tape, Stroke{at, held})
		return err
	})
	slices.SortStableFunc(tape, func(a, b Stroke) int { return cmp.Compare(a.At, b.At) })
	return tape, err
}

func parseKeys(text string) (world.Keys, error) {
	held, ok := world.ParseKeys(text)
	if !ok {
		return 0, fmt.Errorf("%s is not a key; use %s, joined by +", setting.Quote(text), setting.Either(world.KeyNames()))
	}
	return held, nil
}

func parseChanges(text string) ([]Change, error) {
	var list []Change
	err := parseList(text, "5:latency=200", func(at world.Instant, item string) error {
		name, value, _ := strings.Cut(item, "=")
		pair, err := parsePair(name, value)
		if err != nil {
			return err
		}
		if pair.Key.Effect != setting.Timed {
			return fmt.Errorf("%s cannot change during a run", pair.Key)
		}
		list = append(list, Change{at, pair})
		return nil
	})
	slices.SortStableFunc(list, func(a, b Change) int { return cmp.Compare(a.At, b.At) })
	return list, err
}

func parseList(text, example string, take func(at world.Instant, item string) error) error {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		when, item, found := strings.Cut(entry, ":")
		if !found {
			return fmt.Errorf("%s has no time; write entries such as %q, separated by semicolons", setting.Quote(entry), example)
		}
		at, err := At.Parse(when)
		if err == nil {
			err = take(world.Instant(At.Unit.Duration(at.Number)), item)
		}
		if err != nil {
			return fmt.Errorf("in %s: %w", setting.Quote(entry), err)
		}
	}
	return nil
}

func formatList[T any](list []T, entry func(T) (world.Instant, string)) setting.Value {
	var text []byte
	for i, item := range list {
		if i > 0 {
			text = append(text, ';')
		}
		at, what := entry(item)
		text = append(append(strconv.AppendFloat(text, at.Seconds(), 'f', -1, 64), ':'), what...)
	}
	return setting.Chosen(string(text))
}

func (t Tape) value() setting.Value {
	return formatList(t, func(s Stroke) (world.Instant, string) { return s.At, s.Keys.String() })
}

func changesValue(list []Change) setting.Value {
	return formatList(list, func(c Change) (world.Instant, string) {
		return c.At, c.Key.String() + "=" + c.Key.Format(c.Value)
	})
}
