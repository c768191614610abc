package cli

// A user's own code: its file, what it prints, and how it did.

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
)

// codeFlag names a file, and gives a layer the code in it.
type codeFlag struct {
	cmd   *cobra.Command
	layer *scenario.Layer
	path  string
}

func (f *codeFlag) Set(path string) error {
	f.path = path
	data, err := readUpTo(script.MaxFileBytes, path, f.cmd.InOrStdin())
	var source string
	if err == nil {
		source, err = script.Read(data)
	}
	if err != nil {
		return fmt.Errorf("%s: %s: %w", scenario.MyCode.Name, shownInput(path), err)
	}
	return f.layer.Set(scenario.MyCode.Name, source)
}

func (f *codeFlag) String() string { return f.path }

func (*codeFlag) Type() string { return "FILE" }

// codePath is the file that a command's code came from, or "".
func codePath(cmd *cobra.Command) string {
	if flag := cmd.Flags().Lookup(scenario.MyCode.Name); flag != nil {
		return flag.Value.String()
	}
	return ""
}

// printTo shows what code prints on standard error, which leaves standard output to the results.
func printTo(cmd *cobra.Command) func(script.Print) {
	return func(line script.Print) { cmd.PrintErrln(words.Printed(line)) }
}

// writeRivals sets each of the user's functions beside the built-in choices.
func (r report) writeRivals(cmd *cobra.Command, p *page) error {
	for _, rivalry := range measure.Rivalries(r.scenario) {
		name := scenario.SettingOf(rivalry.Function).Name
		rows := []string{name}
		for _, m := range rivalry.Metrics {
			rows[0] += "\t" + m.Name
		}
		for i, rival := range rivalry.Rivals {
			results := r.results
			if i > 0 {
				survey := measure.NewSurvey(world.Instant(rival.Scenario.Duration()), rival.Scenario)
				survey.Only(rivalry.Metrics...)
				if err := runSurvey(cmd, survey); err != nil {
					return fmt.Errorf("with %s=%s: %w", name, rival.Name, err)
				}
				results = survey.Results(0)
			}
			row := []string{rival.Name}
			for _, m := range rivalry.Metrics {
				row = append(row, fmt.Sprintf("%*s", len(m.Name), p.reading(results.Overall(m, measure.Mean))))
			}
			rows = append(rows, strings.Join(row, "\t"))
		}
		p.line("")
		p.columns(2, rows)
	}
	return nil
}

// checkCode runs whatever calls on the user's code to its end, for a command that would otherwise show only a part of it.
func checkCode(cmd *cobra.Command, s *scenario.Scenario) error {
	if s == nil {
		return nil
	}
	runs := []*scenario.Scenario{s, s.Baseline()}
	if s.Compares() {
		runs = s.Grid().Runs()
	}
	for _, run := range runs {
		if run != nil && len(run.Mine()) > 0 {
			if err := runSurvey(cmd, measure.NewSurvey(world.Instant(run.Duration()), run)); err != nil {
				return err
			}
		}
	}
	return nil
}

// warnOfStarters says where "mine" is not the user's, though they brought code.
func warnOfStarters(cmd *cobra.Command, s *scenario.Scenario) {
	for _, f := range s.Mine() {
		if (s.Code() != "" || codePath(cmd) != "") && !script.Defines(s.Code(), f) {
			cmd.PrintErrf("The code has no def %s, so the starter example runs in its place.\n", f)
		}
	}
}
