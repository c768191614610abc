package recording

// Numbers and units, as a cell or a line of a log has them.

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// quantity is a cell that holds a number.
type quantity struct {
	// value reads a lone point or comma as a decimal mark.
	value float64
	// mark is the decimal mark, if there is one. It is doubtful if it could also group thousands, as in 1,250.
	mark     byte
	doubtful bool
	// unit is zero if the cell names none.
	unit time.Duration
}

var (
	// spelled matches "<" or a sign, digits that may be in groups of three, a fraction, an exponent and a unit.
	spelled = regexp.MustCompile(`^['\[]?(< ?)?([-+−–]?)` +
		`(\d*|\d{1,3}(?:(?:[ \x{202f}\x{2009}'’]\d{3})+|(?:\.\d{3})+|(?:,\d{3})+))` +
		`([.,]\d*)?([eE][-+]?\d+)? ?([\pL\x{fffd}]*)\]?$`)
	nonDigits = regexp.MustCompile(`\D`)
)

func readQuantity(cell string) (q quantity, ok bool) {
	// Most cells are plain numbers, and a table can have millions.
	if value, rest, ok := cutDecimal(cell); ok && (rest == "" || rest == "ms" || rest == " ms") {
		q.value, q.unit = value, time.Duration(oneIf(rest != ""))*time.Millisecond
		if digits, whole := len(cell)-len(rest), countDigits(cell); whole < digits {
			// With more digits before the mark, thousands would be too long for a round trip.
			q.mark, q.doubtful = cell[whole], whole == 1 && digits == 5 && cell[0] != '0'
		}
		return q, true
	}
	// So are a path's, but for their sign.
	if digits, negative := strings.CutPrefix(cell, "-"); negative {
		if value, rest, ok := cutDecimal(digits); ok && rest == "" {
			q, _ = readQuantity(digits)
			return quantity{value: -value, mark: q.mark}, true
		}
	}
	if !hasDigit(cell) {
		return q, false
	}
	parts := spelled.FindStringSubmatch(cell)
	if parts == nil {
		return q, false
	}
	below, sign, whole, fraction, exponent, word := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
	q.unit = units[strings.ToLower(word)]
	if q.unit == 0 && word != "" || fraction != "" && strings.Contains(whole, fraction[:1]) {
		return q, false
	}
	if fraction != "" {
		q.mark, fraction = fraction[0], "."+fraction[1:]
	}
	value, err := strconv.ParseFloat(nonDigits.ReplaceAllString(whole, "")+fraction+exponent, 64)
	if sign != "" && sign != "+" {
		value = -value
	}
	if below == "" {
		q.value = value
	}
	return q, err == nil
}

func isQuantity(cell string) bool {
	_, ok := readQuantity(cell)
	return ok
}

func isUnit(cell string) bool { return units[strings.Trim(cell, "()[]")] != 0 }

var (
	// noNumber is what programs and spreadsheets write in place of one.
	noNumber = regexp.MustCompile(`(?i)^[^\pL\pN]*(x|n/?[av]|nan|null|nil|none|inf|loss|error)?[^\pL\pN]*$`)
	noReply  = regexp.MustCompile(`(?i)^(lost|fail|failed|dropped|no.?re(sponse|ply)|\D*(timed?.?out|unreachable))\W*$`)
)

func isLossMark(cell string) bool { return noNumber.MatchString(cell) || saysNoReply(cell) }

func saysNoReply(cell string) bool { return countDigits(cell) == 0 && noReply.MatchString(cell) }

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func countDigits(text string) (n int) {
	for n < len(text) && '0' <= text[n] && text[n] <= '9' {
		n++
	}
	return n
}

// cutDecimal reads the number that a text starts with. Its fraction may follow a point or a comma.
func cutDecimal(text string) (n float64, rest string, ok bool) {
	end := countDigits(text)
	if end == 0 {
		return 0, text, false
	}
	if end < len(text) && (text[end] == '.' || text[end] == ',') && countDigits(text[end+1:]) > 0 {
		end += 1 + countDigits(text[end+1:])
	}
	n, err := strconv.ParseFloat(strings.Replace(text[:end], ",", ".", 1), 64)
	return n, text[end:], err == nil
}

// wholeCount makes a number a whole one that is safe to add to.
func wholeCount(n float64) int { return int(max(min(n, 1<<30), -1)) }

// units are the same in most languages. In a local code page, µ is undecodable.
var units = map[string]time.Duration{
	"s": time.Second, "sec": time.Second, "secs": time.Second, "seconds": time.Second,
	"ms": time.Millisecond, "msec": time.Millisecond, "millis": time.Millisecond, "milliseconds": time.Millisecond,
	"us": time.Microsecond, "µs": time.Microsecond, "μs": time.Microsecond, "\ufffds": time.Microsecond,
	"usec": time.Microsecond, "micros": time.Microsecond, "microseconds": time.Microsecond,
	"ns": time.Nanosecond, "nsec": time.Nanosecond, "nanos": time.Nanosecond, "nanoseconds": time.Nanosecond,
}

// roundTrip rounds to a microsecond, which is the finest that ping prints. It is not ok beyond an hour.
func roundTrip(n float64, unit time.Duration) (trip RoundTrip, ok bool) {
	microseconds := math.Round(n * float64(unit) / float64(time.Microsecond))
	if microseconds > float64(time.Hour/time.Microsecond) {
		return 0, false
	}
	return RoundTrip(time.Duration(microseconds) * time.Microsecond), true
}
