package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"bogglebot/boggle"
	"bogglebot/dict"
)

var inTier = map[string]func(dict.Entry) bool{
	"everyday": func(e dict.Entry) bool { return e.Everyday },
	"rare":     func(e dict.Entry) bool { return !e.Everyday && !e.Hidden },
	"hidden":   func(e dict.Entry) bool { return e.Hidden },
}

func frequentCommand() *cobra.Command {
	var tier string
	var boards int
	cmd := &cobra.Command{
		Use:   "frequent",
		Short: "List one tier's words by how often they appear on rolled 4×4 boards",
		Long: "List one tier's words by how often they appear on rolled 4×4 boards. The columns are the word,\n" +
			"the boards it was on, the running share of the tier's appearances, and its definition.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			keep, ok := inTier[tier]
			if !ok {
				return fmt.Errorf("--tier must be everyday, rare or hidden, not %q", tier)
			}
			counts, err := appearances(dict.English(), boards, keep)
			if err != nil {
				return err
			}
			return printByFrequency(cmd.OutOrStdout(), cmd.ErrOrStderr(), dict.English(), counts)
		},
	}
	cmd.Flags().StringVar(&tier, "tier", "everyday", "everyday, rare or hidden")
	cmd.Flags().IntVar(&boards, "boards", 100_000, "how many boards to roll")
	return cmd
}

// appearances counts the boards that each kept word is on. The seed is fixed,
// so that figures can be repeated.
func appearances(d *dict.Dictionary, boards int, keep func(dict.Entry) bool) (map[string]int, error) {
	rng := rand.New(rand.NewPCG(1, 1))
	counts := map[string]int{}
	for range boards {
		board, err := boggle.Design(rng, d, boggle.Spec{Size: 4, Difficulty: boggle.Dice})
		if err != nil {
			return nil, err
		}
		answers, err := boggle.Solve(board, d, boggle.ClassicRules)
		if err != nil {
			return nil, err
		}
		for _, a := range answers {
			if keep(d.Lookup(a.Word)) {
				counts[a.Word]++
			}
		}
	}
	return counts, nil
}

func printByFrequency(stdout, stderr io.Writer, d *dict.Dictionary, counts map[string]int) error {
	total := 0
	for _, n := range counts {
		total += n
	}
	percent := func(n int) float64 { return 100 * float64(n) / float64(max(total, 1)) }
	words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	out := bufio.NewWriter(stdout)
	running, defined := 0, 0
	for _, word := range words {
		running += counts[word]
		definition, ok := d.Define(word)
		if ok {
			defined += counts[word]
		}
		fmt.Fprintf(out, "%s\t%d\t%.1f%%\t%s\n", word, counts[word], percent(running), definition)
	}
	if err := out.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(stderr, "%d words made %d appearances, %.3f%% of them defined\n", len(words), total, percent(defined))
	return err
}
