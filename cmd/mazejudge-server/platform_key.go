package main

import (
	"context"
	"os"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	keyShort    = message.Define("server.help-platform-key", "Print the tool's public key, or replace it")
	replaceHelp = message.Define("server.help-replace",
		"make a new key, which is published now and signs after a day")
	nowHelp = message.Define("server.help-now",
		"with --replace: sign with the new key at once, and withdraw the old one")
	nowAlone    = message.Define("server.now-alone", "--now goes with --replace")
	keyIsToCome = message.Define("server.key-is-to-come",
		"a new key signs from {time} on; a platform that fetches the keys needs nothing")
)

func keyCommand() *cobra.Command {
	var replaces, atOnce bool
	command := storeCommand(usedData, "key", keyShort, func(ctx context.Context, s *store.Store) error {
		ring, err := keyRing(ctx, s, replaces, atOnce)
		if err != nil {
			return err
		}
		newest := ring[len(ring)-1]
		isToCome := newest.From.After(time.Now())
		if isToCome {
			cli.Tell(keyIsToCome.Text("time", office.OnPage(newest.From, time.Local)))
		}
		if replaces && isToCome { // the key that signs is still the old one
			return nil
		}
		return printKey(ring)
	})
	command.Flags().BoolVar(&replaces, "replace", false, cli.Words(replaceHelp))
	command.Flags().BoolVar(&atOnce, "now", false, cli.Words(nowHelp))
	return command
}

func keyRing(ctx context.Context, s *store.Store, replaces, atOnce bool) (office.KeyRing, error) {
	switch {
	case replaces:
		return office.ReplaceKey(ctx, s, atOnce)
	case atOnce:
		return nil, cli.UsageMistake{Err: nowAlone.Err(message.BadInput)}
	}
	return office.Keys(ctx, s)
}

// printKey prints the one that signs now.
func printKey(ring office.KeyRing) error {
	text, err := ring.Signer(time.Now()).PEM()
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	return err
}
