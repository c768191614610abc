package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/export"
)

// report is a finished run.
type report struct {
	scenario *scenario.Scenario
	results  *measure.Results
	hash     sim.Hash
}

func measureRun(cmd *cobra.Command, s *scenario.Scenario) (report, error) {
	survey := measure.NewSurvey(world.Instant(s.Duration()), s)
	survey.Print = printTo(cmd)
	err := runSurvey(cmd, survey)
	return report{s, survey.Results(0), survey.Hash()}, err
}

func newRun() *cobra.Command {
	var flags scenario.Layer
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "run [FILE or LINK] [settings] [--json]",
		Short: "Simulate one run and print its metrics",
		Long: "Simulates one run, with no display, and prints its metrics. Whatever is not given is clean: no\n" +
			"jitter, no loss, true clocks, and bots on every side. The same settings always give the same run.\n\n" +
			scenarioHelp,
		Example: `  laglab run --technique dead-reckoning --latency 120
  laglab run --preset bad-wifi --loss 30 --seed 2
  laglab run --game line --a.up.latency 0.2s --duration 10 --json
  laglab run "game=pong&technique=local-lag&rtt=200"`,
		Args: oneScenario,
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := load(cmd, args, flags, scenario.Build)
			if err != nil {
				return err
			}
			if s.Compares() {
				cmd.PrintErrln("This is the comparison's own scenario. Its rows and columns are not run.")
			}
			r, err := measureRun(cmd, s)
			if err != nil {
				return err
			}
			var pinned report
			if baseline := s.Baseline(); baseline != nil {
				if pinned, err = measureRun(cmd, baseline); err != nil {
					return err
				}
			}
			if asJSON {
				warnOf(cmd, s, s.Spelling().Idle())
				return export.WriteReport(cmd.OutOrStdout(), s, r.results, pinned.results, r.hash, pinned.hash)
			}
			warnOfUnplayed(cmd, s)
			warnOfStarters(cmd, s)
			return r.writeTable(cmd, pinned)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with medians, 95th percentiles and maxima too")
	addSettingFlags(cmd, &flags, append(setting.Table{scenario.MyCode}, connections...)...)
	return cmd
}

func (r report) writeTable(cmd *cobra.Command, pinned report) error {
	var p page
	writeHeading(&p, r.scenario)
	p.line("")
	writeMetrics(&p, r.results)
	if pinned.scenario != nil {
		r.writeDifferences(&p, pinned)
	}
	if err := r.writeRivals(cmd, &p); err != nil {
		return err
	}
	if err := r.writeTradeoff(cmd, &p); err != nil {
		return err
	}
	p.line("")
	p.explainBrackets()
	p.fact("Hash", r.hash.String())
	return p.print(cmd.OutOrStdout())
}

func writeMetrics(w *page, results *measure.Results) {
	names := []string{"Metric\tName\tUnit"}
	figures := [][]string{{"Mean"}}
	for p := range results.Players() {
		figures[0] = append(figures[0], p.String())
	}
	rows := slices.Clone(measure.Metrics)
	rows = slices.Insert(rows, slices.Index(rows, measure.Upheld)+1, measure.Rejected...)
	for _, m := range rows {
		label, mean, isReason := m.Label, results.Overall(m, measure.Mean), slices.Contains(measure.Rejected, m)
		if !mean.Valid || isReason && mean.Value == 0 {
			continue
		}
		if isReason {
			label = "  " + label
		}
		row := []string{w.reading(mean)}
		for p := range results.Players() {
			row = append(row, w.reading(results.Of(p, m, measure.Mean)))
		}
		names, figures = append(names, label+"\t"+m.Name+"\t"+results.Unit(m)), append(figures, row)
	}

	// A tabwriter aligns all its columns one way, so the figures are padded to the right here.
	width := len(slices.MaxFunc(slices.Concat(figures...), func(a, b string) int { return len(a) - len(b) }))
	for i, row := range figures {
		for _, figure := range row {
			names[i] += fmt.Sprintf("\t%*s", width, figure)
		}
	}
	w.columns(2, names)
}

// reading writes a figure of one of the page's tables.
func (p *page) reading(r measure.Reading) string {
	p.scant = p.scant || r.Valid && r.Scant()
	return formatReading(r)
}

func (p *page) explainBrackets() {
	if p.scant {
		p.fact("Brackets", fmt.Sprintf("too few samples for a result: under %d for some player", measure.Enough))
	}
}

func formatReading(r measure.Reading) string {
	if !r.Valid {
		return "-"
	}
	text := strings.Replace(strconv.FormatFloat(r.Value, 'f', 2, 64), "-0.00", "0.00", 1)
	if r.Scant() {
		return "(" + text + ")"
	}
	return text
}

func (r report) writeDifferences(p *page, pinned report) {
	p.line("")
	p.fact("Pinned", strings.Join(words.Unlike(pinned.scenario, r.scenario), ", "))
	const row = "%s\t%s\t%9s\t%9s\t%9s"
	rows := []string{fmt.Sprintf(row, "Name", "Unit", "Pinned", "Now", "Change")}
	for _, d := range measure.Contrast(pinned.results, r.results) {
		rows = append(rows,
			fmt.Sprintf(row, d.Metric.Name, d.Unit, p.reading(d.Was), p.reading(d.Is), p.reading(d.By)))
	}
	p.columns(2, rows)
}

func (r report) writeTradeoff(cmd *cobra.Command, p *page) error {
	if !r.scenario.View().ShowsTradeoff() {
		return nil
	}
	survey := measure.NewTradeoffSurvey(world.Instant(r.scenario.Duration()), r.scenario)
	if err := runSurvey(cmd, survey); err != nil {
		return err
	}
	t, rule := measure.TradeoffOf(survey), converge.RuleFor(r.scenario.Values(), setting.Own)
	p.line("")
	if !t.Own.Jump.Valid {
		p.fact("Trade-off", "Nothing is corrected in this run. Try --technique prediction --a.shove-every 1000.")
		return nil
	}
	p.fact("In use", strings.Join(rule.Formula(), "\n"))
	p.line("")
	const row = "%s\t%8s\t%12s\t%9s"
	rows := []string{fmt.Sprintf(row, "With", measure.Jump.Name, measure.Jump.Name+string(measure.Max), measure.Settle.Name)}
	for _, sweep := range t.Sweeps {
		for i, price := range sweep.Prices {
			rows = append(rows, fmt.Sprintf(row, sweep.Setting.Name+" "+typedValue(sweep.Setting, sweep.Values[i]),
				p.reading(price.Jump), p.reading(price.Worst), p.reading(price.Off)))
		}
	}
	p.columns(2, rows)
	return nil
}
