package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the built-in problems",
		Example: "  mazejudge list",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			text := ""
			for _, name := range problems.Names() {
				files, _ := problems.Open(name)
				p, err := judge.Load(files, name)
				if err != nil {
					return err
				}
				text += fmt.Sprintf("%-10s %-34s %d cases, up to %d×%d\n", name, p.Title, len(p.Cases()), p.Format.MaxRows, p.Format.MaxCols)
			}
			return say(text)
		},
	}
}
