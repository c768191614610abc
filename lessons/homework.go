package lessons

// Homework: a copy of a lesson with no answers, and numbers of each student's own.

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
)

// maxVariants is how many combinations of numbers students may get in one step. The check tries them all.
const maxVariants = 200

// picker chooses among the n values that a setting varies over.
type picker func(key setting.Key, n int) int

func pickFirst(setting.Key, int) int { return 0 }

// Handout is the lesson as students get it, and as its links carry it. That of homework has no right answers, explanations,
// solutions or hidden seeds. Any other lesson is its own handout.
func (l *Lesson) Handout() *Lesson {
	if l.handout == nil {
		return l
	}
	return l.handout
}

// HasAnswers reports whether the lesson says what is right. The handout of homework does not, and so cannot mark it.
func (l *Lesson) HasAnswers() bool { return !l.withheld }

// For is the lesson with a student's own numbers. Until then, each setting that varies has its lowest value.
func (l *Lesson) For(name string) (*Lesson, error) {
	student := StudentKey(name)
	if student == "" || !slices.ContainsFunc(l.Steps, (*Step).Varies) {
		return l, nil
	}
	return l.variant(func(key setting.Key, n int) int {
		sum := sha256.Sum256([]byte(l.givenID + "\n" + student + "\n" + key.String()))
		return int(binary.BigEndian.Uint64(sum[:]) % uint64(n))
	})
}

func (l *Lesson) variant(pick picker) (*Lesson, error) {
	v, err := read(l.File, l.written, pick)
	if err != nil {
		return nil, err
	}
	v.ID, v.handout, v.packed = l.ID, l.handout, l.packed
	return v, nil
}

// Varies reports whether the step's run depends on the student's name.
func (s *Step) Varies() bool { return len(s.varied) > 0 }

// Numbers are the settings of the step that depend on the student's name, with the values that they have here.
func (s *Step) Numbers() (pairs []scenario.Pair) {
	for _, offer := range s.varied {
		pairs = append(pairs, scenario.Pair{Key: offer.Key, Value: s.Staging.Scenario.Values().Get(offer.Key)})
	}
	return pairs
}

// StudentKey is the same for names that differ only in case, spacing or Unicode form. It is empty if there is no name.
func StudentKey(name string) string {
	// Going through capitals, and dropping the dot of İ, makes one letter of Turkish's four i's.
	folded := strings.ToLower(strings.ToUpper(norm.NFKD.String(visible(name))))
	return strings.NewReplacer("i\u0307", "i", "ß", "ss").Replace(visible(norm.NFKD.String(folded)))
}

func visible(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || c == unicode.ReplacementChar || unicode.In(c, unicode.C, unicode.Variation_Selector) {
			return -1
		}
		return c
	}, text)
}

// varied sets what a block's "vary" lines pick in its layer, and lists all that then varies in a plan.
func (r *reader) varied(p plan, b block, layer *scenario.Layer) []Offer {
	all := slices.DeleteFunc(slices.Clone(p.varied), func(o Offer) bool { return b.find(o.Key.String()).line != 0 })
	for _, e := range b.all("vary") {
		name, values, isPair := strings.Cut(e.value, ":")
		if !r.homework {
			r.fail(e.line, "vary: only homework varies from student to student; write homework = yes in the lesson block")
		} else if !isPair {
			r.fail(e.line, "vary: write a setting and then its values, as in latency: 40 to 120 by 20")
		} else if o, ok := r.offer(entry{e.name, name, e.line}, entry{e.name, strings.TrimSpace(values), e.line}, p.scenario); ok {
			all = append(slices.DeleteFunc(all, func(old Offer) bool { return old.Key == o.Key }), o)
			if err := layer.Set(o.Key.String(), o.Key.Format(o.Values[r.pick(o.Key, len(o.Values))])); err != nil {
				r.fail(e.line, "vary: %v", err)
			}
		}
	}
	if combinations(all) > maxVariants {
		r.fail(b.line, "vary: the values have more combinations than the limit of %d", maxVariants)
	}
	return all
}
