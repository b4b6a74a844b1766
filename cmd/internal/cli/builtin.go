package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/judge/message"
)

const helpCommand = "help"

var (
	helpShort = message.Define("help.help", "Help about any command")
	helpLong  = message.Define("help.help-long", `Help provides help for any command in the application.
Simply type {program} help [path to command] for full details.`)
	unknownTopic    = message.Define("help.unknown-topic", "Unknown help topic {topic}")
	completionShort = message.Define("help.completion", "Generate the autocompletion script for the specified shell")
	completionLong  = message.Define("help.completion-long",
		`Generate the autocompletion script for {program} for the specified shell.
See each sub-command's help for details on how to use the generated script.`)
	shellShort         = message.Define("help.completion-shell", "Generate the autocompletion script for {shell}")
	noDescriptionsHelp = message.Define("help.completion-no-descriptions", "disable completion descriptions")
)

var shellHelp = map[string]message.Message{
	"bash": message.Define("help.completion-bash", `Generate the autocompletion script for the bash shell.

This script depends on the 'bash-completion' package.
If it is not installed already, you can install it via your OS's package manager.

To load completions in your current shell session:

	source <({program} completion bash)

To load completions for every new session, execute once:

#### Linux:

	{program} completion bash > /etc/bash_completion.d/{program}

#### macOS:

	{program} completion bash > $(brew --prefix)/etc/bash_completion.d/{program}

You will need to start a new shell for this setup to take effect.`),
	"zsh": message.Define("help.completion-zsh", `Generate the autocompletion script for the zsh shell.

If shell completion is not already enabled in your environment you will need
to enable it.  You can execute the following once:

	echo "autoload -U compinit; compinit" >> ~/.zshrc

To load completions in your current shell session:

	source <({program} completion zsh)

To load completions for every new session, execute once:

#### Linux:

	{program} completion zsh > "${fpath[1]}/_{program}"

#### macOS:

	{program} completion zsh > $(brew --prefix)/share/zsh/site-functions/_{program}

You will need to start a new shell for this setup to take effect.`),
	"fish": message.Define("help.completion-fish", `Generate the autocompletion script for the fish shell.

To load completions in your current shell session:

	{program} completion fish | source

To load completions for every new session, execute once:

	{program} completion fish > ~/.config/fish/completions/{program}.fish

You will need to start a new shell for this setup to take effect.`),
	"powershell": message.Define("help.completion-powershell", `Generate the autocompletion script for powershell.

To load completions in your current shell session:

	{program} completion powershell | Out-String | Invoke-Expression

To load completions for every new session, add the output of the above command
to your powershell profile.`),
}

// addBuiltIns adds cobra's own commands and flags before cobra would, so that they can be worded.
func addBuiltIns(root *cobra.Command) {
	// Until cobra knows these, it takes the word after one for its value.
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case helpCommand:
			wordHelp(command)
		case "completion":
			wordCompletion(command)
		}
	}
}

func wordHelp(command *cobra.Command) {
	command.Short = Words(helpShort)
	command.Long = Words(helpLong.Text("program", programName))
	showHelp := command.Run
	command.Run = func(command *cobra.Command, args []string) {
		_, _, err := command.Root().Find(args)
		if err == nil {
			showHelp(command, args)
			return
		}
		command.Println(Words(unknownTopic.Text("topic", fmt.Sprintf("%#q", args))))
		_ = command.Root().Usage() // there is nowhere else to tell of it
	}
}

func wordCompletion(command *cobra.Command) {
	command.Short = Words(completionShort)
	command.Long = Words(completionLong.Text("program", programName))
	for _, shell := range command.Commands() {
		shell.Short = Words(shellShort.Text("shell", shell.Name()))
		shell.Long = Words(shellHelp[shell.Name()].Text("program", programName))
		shell.Flags().Lookup("no-descriptions").Usage = Words(noDescriptionsHelp)
	}
}
