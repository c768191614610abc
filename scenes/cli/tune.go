package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/laglab/laglab/model/experiment/sweep"
	"github.com/laglab/laglab/model/experiment/tuning"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render/words"
)

func newTune() *cobra.Command {
	var flags scenario.Layer
	cmd := &cobra.Command{
		Use:   "tune [FILE or LINK] [settings]",
		Short: "Find the buffers, smoother and rollback delay for a ping log or another network",
		Long: "Tries several buffers on the client (interp-delay) and on the server (input-buffer), then smoothers\n" +
			"(smooth-curve and its time), and then rollback's input-delay and prediction-window. It prints what\n" +
			"each gains and costs the player who is worst off. Unless told otherwise, bots play the arena under\n" +
			"prediction for ten minutes. Give it your game's --send-rate; \"laglab sweep\" tries other values.\n\n" +
			scenarioHelp,
		Example: `  laglab tune --recording wifi.log
  laglab tune --profile 4g --send-rate 30
  laglab tune --path walk.csv --recording wifi.log`,
		Args: oneScenario,
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := load(cmd, args, flags, tuning.Build)
			if err != nil {
				return err
			}
			kept := slices.DeleteFunc(slices.Clone(tuning.Keepable), func(set *setting.Setting) bool {
				return !cmd.Flags().Changed(set.Name)
			})
			search, err := tuning.NewSearch(s, kept...)
			if err != nil {
				return inputError{words.TuningError(err)}
			}
			for _, set := range scenario.Settings {
				if search.Varies(set.All()) && !slices.Contains(kept, set) {
					if err := checkVaried(cmd, sweep.Axis{Key: set.All()}); err != nil {
						return err
					}
				}
			}
			if err := runAll(cmd, search, nil); err != nil {
				return err
			}
			var p page
			writeHeading(&p, s)
			for _, a := range search.Answers {
				writeTuned(&p, a)
			}
			p.explainBrackets()
			return p.print(cmd.OutOrStdout())
		},
	}
	addSettingFlags(cmd, &flags, connections...)
	return cmd
}

func writeTuned(p *page, a *tuning.Answer) {
	if a.Outcome == tuning.Skipped || a.Outcome == tuning.Unsuited {
		return
	}
	if a.Measured() {
		p.grid(words.TrialTable(a, p.reading))
	}
	p.line("")
	p.fact(words.Knobs[a.Knob].Title, words.Tuned(a, func(t *tuning.Trial) string { return asFlags(t.Settings...) }))
	p.fact("", words.TunedNote(a))
}
