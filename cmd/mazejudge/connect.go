package main

import (
	"context"
	"errors"
	"os"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// This file finds the code with which a command speaks to a server.

var (
	notLoggedIn = message.Define("connect.not-logged-in",
		"you have not logged in to {server}. Have your access code ready, and type:\n  {command}")
	noCodeForCourse = message.Define("connect.other-courses",
		"none of your codes for {server} is for the course {course}. Check the address, or log in with that course's code:"+
			"\n  {command}")
	logInAgain    = message.Define("connect.log-in-again", "{cause}\nTo give another code, type:\n  {command}")
	codeIsFromEnv = message.Define("connect.from-variable", "{cause}\nThe code is the one in MAZEJUDGE_CODE.")
	plainHTTP     = message.Define("connect.plain-http",
		"{server} is not https, so others on the network can read your access code")
)

func newClient(server remote.Server, notice func(message.Message)) remote.Client {
	if server.IsExposed() {
		notice(asWarning.Part("what", plainHTTP.Text("server", string(server))))
	}
	return remote.Client{Server: server, Locale: locales.Text, Patience: remote.UsualPatience(), Notice: notice}
}

// connect returns a client whose code has at least a role in the address's course, if any code has.
func connect(
	ctx context.Context, a remote.Address, least api.Role, notice func(message.Message),
) (remote.Client, error) {
	client := newClient(a.Server, notice)
	var err error
	if hasCodeVariable() {
		client.Code, err = codeOfVariable()
		return client, err
	}
	logins, _, err := openLogins()
	if err != nil {
		return client, err
	}
	client.Code, err = logins.Choose(ctx, client, a.Course, least)
	server := string(a.Server)
	login := loginLine(a.Server)
	switch {
	case errors.Is(err, remote.ErrNoCode):
		err = notLoggedIn.Text("server", server).Text("command", login).Err(message.BadInput)
	case errors.Is(err, remote.ErrOtherCourses):
		err = noCodeForCourse.Text("server", server).Text("course", a.Course).Text("command", login).Err(message.BadInput)
	}
	return client, err
}

func hasCodeVariable() bool { return os.Getenv(remote.CodeVariable) != "" }

func codeOfVariable() (remote.Code, error) {
	code, err := remote.ParseCode(os.Getenv(remote.CodeVariable))
	if err != nil {
		return "", codeIsFromEnv.Wrap(message.BadInput, err)
	}
	return code, nil
}

func openLogins() (logins *remote.Logins, file string, err error) {
	file, err = remote.LoginsFile()
	if err != nil {
		return nil, "", err
	}
	logins, err = remote.OpenLogins(file)
	return logins, file, err
}

func loginLine(server remote.Server) string {
	return report.Command(ownName(), "login", string(server))
}

// withCodeHint says how to change a code that the server has refused. Any other error is returned as it is.
func withCodeHint(err error, server remote.Server) error {
	switch {
	case !remote.IsRefusal(err, api.BadCode):
		return err
	case hasCodeVariable():
		return codeIsFromEnv.Wrap(message.BadInput, err)
	}
	return logInAgain.Text("command", loginLine(server)).Wrap(message.BadInput, err)
}
