package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"

	"github.com/laglab/laglab/model/xslices"
)

// pageWidth is the number of columns that text is wrapped to.
const pageWidth = 100

// noBreak is a space at which a page does not wrap.
const noBreak = "\u00a0"

// page collects text for a terminal, so that it is printed all at once.
type page struct {
	strings.Builder
	// scant says that some figure is in brackets.
	scant bool
}

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// hang writes a lead, and text that wraps in a column beside it.
func (p *page) hang(lead string, column int, text string) {
	if len(lead) >= column && lead != "" {
		p.line("%s", lead)
		lead = ""
	}
	for line := range strings.SplitSeq(wordwrap.WrapString(text, uint(pageWidth-column)), "\n") {
		p.line("%-*s%s", column, lead, strings.ReplaceAll(line, noBreak, " "))
		lead = ""
	}
}

// fact writes a line of a report's heading, unless there is nothing to say.
func (p *page) fact(name, text string) {
	const column = 12
	if text != "" {
		p.hang(name, column, text)
	}
}

// grid writes a table under its headings, after an empty line. It reads as Markdown too.
func (p *page) grid(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	rule := xslices.Map(widths, func(width int) string { return strings.Repeat("-", width) })
	p.line("")
	for _, row := range slices.Insert(slices.Clone(rows), 1, rule) {
		for i, cell := range row {
			fmt.Fprintf(p, "| %-*s ", widths[i], cell)
		}
		p.line("|")
	}
}

// columns lines up rows whose cells are separated by tabs.
func (p *page) columns(gap int, rows []string) {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, gap, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	_ = table.Flush() // A builder takes all that it is given.
	for row := range strings.Lines(aligned.String()) {
		p.line("%s", strings.TrimRight(row, " \n"))
	}
}

func (p *page) print(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	return err
}
