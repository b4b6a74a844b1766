package main

import (
	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var listedSize = message.Define("list.size", "{count} cases, up to {rows}×{cols}")

var listShort = message.Define("help.list", "List the built-in problems")

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   words(listShort),
		Example: "  mazejudge list",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			builtIn, err := catalog.BuiltIn()
			if err != nil {
				return err
			}
			text := ""
			for _, p := range builtIn {
				p = p.In(locales.Text)
				size := listedSize.Int("count", len(p.Cases())).Int("rows", p.Format.MaxRows).Int("cols", p.Format.MaxCols)
				text += report.PadRight(p.Name, 10) + " " + report.PadRight(p.Title, 34) + " " + words(size) + "\n"
			}
			return say(text)
		},
	}
}
