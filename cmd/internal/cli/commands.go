package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// Command returns the root command, with all that every program has.
func (p Program) Command() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := p.Root()
	root.Use = p.Name
	root.Version = p.buildVersion()
	root.SilenceErrors = true
	root.SilenceUsage = true
	addLocaleFlag(root)
	addBuiltIns(root)
	root.SetUsageFunc(writeUsage)
	return root
}

func (p Program) buildVersion() string {
	info, known := debug.ReadBuildInfo()
	if p.Version == "" && known {
		return info.Main.Version
	}
	return p.Version
}

// AddGroup adds commands that the help lists under one title.
func AddGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// CompleteFlag has the shell offer a flag's values.
func CompleteFlag(command *cobra.Command, flag string, values ...string) {
	completions := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	_ = command.RegisterFlagCompletionFunc(flag, completions) // the flag exists
}
