package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge/message"
)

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
				text += fmt.Sprintf("%-10s %-34s %d cases, up to %d×%d\n",
					p.Name, p.Title, len(p.Cases()), p.Format.MaxRows, p.Format.MaxCols)
			}
			return say(text)
		},
	}
}
