package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

// Locales is set once, before the commands are made, since their help is worded then.
var Locales locale.Choice

// Words returns a message as the user reads it.
func Words(m message.Message) string { return Locales.Text.Say(m) }

const localeFlag = "locale"

var localeHelp = message.Define("help.locale", "the `LOCALE` of the text: en or zh (default the system's)")

func addLocaleFlag(root *cobra.Command) {
	root.PersistentFlags().String(localeFlag, "", Words(localeHelp))
	CompleteFlag(root, localeFlag, string(locale.English), string(locale.Chinese))
}

func (p Program) chooseLocales(args []string) (locale.Choice, error) {
	name, isGiven := p.localeAmong(args)
	if !isGiven {
		return locale.FromEnvironment()
	}
	return locale.Named("--"+localeFlag, name)
}

// localeAmong finds the flag before cobra does, and even after a mistake at which cobra would stop.
func (p Program) localeAmong(args []string) (name string, isGiven bool) {
	mayBeFlag := func(arg string) bool { return strings.HasPrefix(arg, "--"+localeFlag) }
	if !slices.ContainsFunc(args, mayBeFlag) {
		return "", false
	}
	// Only the command knows which words are values, as in --comment --locale.
	command, _, _ := p.Command().Find(args) // with an error, it is the root
	command.InitDefaultHelpFlag()
	flags := command.Flags()
	flags.ParseErrorsAllowlist.UnknownFlags = true
	// Cobra will tell of what is wrong.
	_ = flags.ParseAll(withoutBadSyntax(args), func(flag *pflag.Flag, value string) error {
		if flag.Name == localeFlag {
			name = value
			isGiven = true
		}
		return nil
	})
	return name, isGiven
}

// withoutBadSyntax blanks the words at which pflag stops even when it allows unknown flags.
func withoutBadSyntax(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.HasPrefix(arg, "---") || strings.HasPrefix(arg, "--=") {
			args[i] = ""
		}
	}
	return args
}
