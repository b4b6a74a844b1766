package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	usageTitle         = message.Define("help.usage", "Usage:")
	examplesTitle      = message.Define("help.examples", "Examples:")
	commandsTitle      = message.Define("help.commands", "Available Commands:")
	otherCommandsTitle = message.Define("help.other-commands", "Additional Commands:")
	flagsTitle         = message.Define("help.flags", "Flags:")
	globalFlagsTitle   = message.Define("help.global-flags", "Global Flags:")
	anyFlags           = message.Define("help.any-flags", "[flags]")
	anyCommand         = message.Define("help.any-command", "[command]")
	withDefault        = message.Define("help.default", "{flag} (default {value})")
	helpFlagHelp       = message.Define("help.help-flag", "help for {command}")
	versionHelp        = message.Define("help.version-flag", "version for {command}")
	moreHelp           = message.Define("help.more",
		`Use "{command} [command] --help" for more information about a command.`)
)

// writeUsage lays out a command's help as cobra does, with our words.
func writeUsage(command *cobra.Command) error {
	sections := []string{section(Words(usageTitle), useLines(command))}
	if command.HasExample() {
		sections = append(sections, section(Words(examplesTitle), command.Example))
	}
	sections = append(sections, commandSections(command)...)
	wordOwnFlags(command)
	sections = append(sections, section(Words(flagsTitle), flagLines(command.LocalFlags())))
	if command.HasAvailableInheritedFlags() {
		sections = append(sections, section(Words(globalFlagsTitle), flagLines(command.InheritedFlags())))
	}
	if command.HasAvailableSubCommands() {
		sections = append(sections, Words(moreHelp.Text("command", command.CommandPath())))
	}
	_, err := fmt.Fprintln(command.OutOrStderr(), strings.Join(sections, "\n\n"))
	return err
}

func section(title, lines string) string { return title + "\n" + strings.TrimRight(lines, "\n") }

// UseLine shows how a command is typed.
func UseLine(command *cobra.Command) string {
	return strings.NewReplacer("[flags]", Words(anyFlags), "[command]", Words(anyCommand)).Replace(command.UseLine())
}

func useLines(command *cobra.Command) (lines string) {
	if command.Runnable() {
		lines += "  " + UseLine(command) + "\n"
	}
	if command.HasAvailableSubCommands() {
		lines += "  " + command.CommandPath() + " " + Words(anyCommand) + "\n"
	}
	return lines
}

func commandSections(parent *cobra.Command) (sections []string) {
	linesOfGroup := map[string]string{}
	for _, command := range parent.Commands() {
		line := "  " + report.PadRight(command.Name(), command.NamePadding()) + " " + command.Short + "\n"
		switch {
		case command.Name() == helpCommand: // cobra has moved it to the end
			linesOfGroup[""] = line + linesOfGroup[""]
		case command.IsAvailableCommand():
			linesOfGroup[command.GroupID] += line
		}
	}
	ungroupedTitle := commandsTitle
	for _, group := range parent.Groups() {
		sections = append(sections, section(group.Title, linesOfGroup[group.ID]))
		ungroupedTitle = otherCommandsTitle
	}
	if linesOfGroup[""] != "" {
		sections = append(sections, section(Words(ungroupedTitle), linesOfGroup[""]))
	}
	return sections
}

// wordOwnFlags words the flags that cobra adds.
func wordOwnFlags(command *cobra.Command) {
	for name, help := range map[string]message.Message{"help": helpFlagHelp, "version": versionHelp} {
		flag := command.Flags().Lookup(name)
		if flag != nil {
			flag.Usage = Words(help.Text("command", command.Name()))
		}
	}
}

// flagLines words the default that pflag adds to a line.
func flagLines(flags *pflag.FlagSet) (lines string) {
	for line := range strings.Lines(flags.FlagUsages()) {
		flag, value, hasDefault := strings.Cut(strings.TrimSuffix(line, ")\n"), " (default ")
		if hasDefault {
			line = Words(withDefault.Text("flag", flag).Text("value", value)) + "\n"
		}
		lines += line
	}
	return lines
}
