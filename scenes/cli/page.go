package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/mitchellh/go-wordwrap"
)

// pageWidth is the number of columns that text is wrapped to.
const pageWidth = 100

// noBreak is a space at which a page does not wrap.
const noBreak = "\u00a0"

// page collects text for a terminal, so that it is printed all at once.
type page struct{ strings.Builder }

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

func (p *page) print(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	return err
}
