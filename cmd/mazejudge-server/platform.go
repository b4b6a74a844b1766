package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/web"
	"example.com/mazejudge/judge/message"
)

var (
	platformShort = message.Define("server.help-platform", "Register course platforms, such as Moodle or Canvas")
	inviteShort   = message.Define("server.help-platform-invite",
		"Print a one-time address with which a platform registers itself")
	addShort    = message.Define("server.help-platform-add", "Register a platform by hand, or add to one")
	listShort   = message.Define("server.help-platform-list", "List the platforms that are registered")
	removeShort = message.Define("server.help-platform-remove",
		"End a platform's launches, and all calls to it; its courses stay")

	issuerHelp = message.Define("server.help-issuer",
		"the platform's `ID`, such as https://moodle.example.edu")
	clientIDHelp   = message.Define("server.help-client-id", "the `ID` that the platform has given this tool")
	deploymentHelp = message.Define("server.help-deployment",
		"the `ID` of a deployment; may be given several times")
	authURLHelp    = message.Define("server.help-auth-url", "the `URL` for authentication requests")
	tokenURLHelp   = message.Define("server.help-token-url", "the `URL` for access tokens")
	keysURLHelp    = message.Define("server.help-keys-url", "the `URL` of the platform's public keys")
	serviceURLHelp = message.Define("server.help-service-url",
		"another `URL` of the platform whose host may be called, such as your school's Canvas")
	inviteURLHelp = message.Define("server.help-invite-url",
		"the `URL` at which people reach the server (default that of its last start)")

	neverServed = message.Define("server.never-served",
		"no server has used this data yet, so the address is for {address}; if that is wrong, give --url")
	noPlatforms   = message.Define("server.no-platforms", "no platform is registered")
	anyDeployment = message.Define("server.any-deployment", "any")
)

func platformCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "platform",
		Short:   cli.Words(platformShort),
		Example: "  mazejudge-server platform invite --data course",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
		// So that a mistyped command is named, and not the flags after it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	command.AddCommand(inviteCommand(), addCommand(), listCommand(), removeCommand(), keyCommand())
	return command
}

// A platform may be registered before the first start. For the other commands, a new folder is a slip in typing.
var (
	anyData  = databaseFlags{}
	usedData = databaseFlags{mustExist: true}
)

// storeCommand returns one that takes no argument, and works on the database.
func storeCommand(
	f databaseFlags, use string, short message.Message, run func(context.Context, *store.Store) error,
) *cobra.Command {
	command := &cobra.Command{
		Use:   use,
		Short: cli.Words(short),
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			s, err := f.open(command.Context())
			if err != nil {
				return err
			}
			defer s.Close()
			return run(command.Context(), s)
		},
	}
	f.add(command)
	return command
}

func inviteCommand() *cobra.Command {
	var address string
	var serviceURLs []string
	command := storeCommand(anyData, "invite", inviteShort, func(ctx context.Context, s *store.Store) error {
		return invite(ctx, s, address, serviceURLs)
	})
	command.Flags().StringVar(&address, "url", "", cli.Words(inviteURLHelp))
	command.Flags().StringArrayVar(&serviceURLs, "service-url", nil, cli.Words(serviceURLHelp))
	return command
}

func invite(ctx context.Context, s *store.Store, address string, serviceURLs []string) error {
	if err := checkURL(&address); err != nil {
		return err
	}
	tool, err := store.Fetch(ctx, s, (*store.Tx).Tool)
	if err != nil {
		return err
	}
	address = cmp.Or(address, tool.Address)
	if address == "" {
		address = "http://" + usualListen
		cli.Tell(neverServed.Text("address", address))
	}
	if err := lti.CheckAddresses(address); err != nil {
		return err
	}
	ticket, err := office.InvitePlatform(ctx, s, serviceURLs)
	if err != nil {
		return err
	}
	_, err = fmt.Println(web.RegisterAddress(address, ticket))
	return err
}

func addNameFlags(command *cobra.Command, p *lti.Platform) {
	command.Flags().StringVar(&p.Issuer, "issuer", "", cli.Words(issuerHelp))
	command.Flags().StringVar(&p.ClientID, "client-id", "", cli.Words(clientIDHelp))
	_ = errors.Join(command.MarkFlagRequired("issuer"), command.MarkFlagRequired("client-id")) // the flags exist
}

func addCommand() *cobra.Command {
	var given lti.Platform
	command := storeCommand(anyData, "add", addShort, func(ctx context.Context, s *store.Store) error {
		p, err := office.AddPlatform(ctx, s, trimmed(given))
		if err != nil {
			return err
		}
		return printPlatform(p)
	})
	addNameFlags(command, &given)
	flags := command.Flags()
	flags.StringArrayVar(&given.Deployments, "deployment", nil, cli.Words(deploymentHelp))
	flags.StringVar(&given.AuthURL, "auth-url", "", cli.Words(authURLHelp))
	flags.StringVar(&given.TokenURL, "token-url", "", cli.Words(tokenURLHelp))
	flags.StringVar(&given.KeysURL, "keys-url", "", cli.Words(keysURLHelp))
	flags.StringArrayVar(&given.ServiceURLs, "service-url", nil, cli.Words(serviceURLHelp))
	return command
}

// trimmed drops the spaces and line ends that come with a value copied from a page or a file.
func trimmed(p lti.Platform) lti.Platform {
	for _, value := range []*string{&p.Issuer, &p.ClientID, &p.AuthURL, &p.TokenURL, &p.KeysURL} {
		*value = strings.TrimSpace(*value)
	}
	for _, list := range [][]string{p.Deployments, p.ServiceURLs} {
		for i, value := range list {
			list[i] = strings.TrimSpace(value)
		}
	}
	return p
}

func listCommand() *cobra.Command {
	return storeCommand(usedData, "list", listShort, func(ctx context.Context, s *store.Store) error {
		all, err := store.Fetch(ctx, s, (*store.Tx).Platforms)
		if err == nil && len(all) == 0 {
			cli.Tell(noPlatforms)
		}
		for _, p := range all {
			err = cmp.Or(err, printPlatform(p.Platform))
		}
		return err
	})
}

// printPlatform names each value as its flag does.
func printPlatform(p lti.Platform) error {
	lines := [][2]string{
		{"issuer", p.Issuer},
		{"client-id", p.ClientID},
		{"deployment", cmp.Or(strings.Join(p.Deployments, " "), "("+cli.Words(anyDeployment)+")")},
		{"auth-url", p.AuthURL},
		{"token-url", p.TokenURL},
		{"keys-url", p.KeysURL},
	}
	for _, address := range p.ServiceURLs {
		lines = append(lines, [2]string{"service-url", address})
	}
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&text, "%-12s %s\n", line[0], report.Line(line[1]))
	}
	_, err := fmt.Println(text.String())
	return err
}

func removeCommand() *cobra.Command {
	var named lti.Platform
	command := storeCommand(usedData, "remove", removeShort, func(ctx context.Context, s *store.Store) error {
		removed, err := office.RemovePlatform(ctx, s, named.Issuer, named.ClientID)
		if err != nil {
			return err
		}
		return printPlatform(removed) // which is what add would need
	})
	addNameFlags(command, &named)
	return command
}
