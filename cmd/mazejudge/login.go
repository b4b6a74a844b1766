package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/judge/message"
)

var (
	loginShort = message.Define("help.login", "Keep your access code for a course's server")
	loginLong  = message.Define("help.login-long", `Ask for your access code, check it, and keep it for submit and publish.
URL is any page of the server. With a code for each of several courses, log in once with each.
The code may also come from a pipe, or from MAZEJUDGE_CODE.
On a shared computer, set MAZEJUDGE_CODE in place of logging in.`)
	loggedIn    = message.Define("login.done", "Logged in to {server} as {who}.")
	nameAndID   = message.Define("login.name-and-id", "{name} ({id})")
	inCourse    = message.Define("login.course", "{course}: {title} ({role})")
	noCourseYet = message.Define("login.no-course", "You have no course yet.")
	codeKept    = message.Define("login.kept", "The code is kept in {file}")
)

var roleWords = map[api.Role]message.Message{
	api.Student:   message.Define("login.student", "student"),
	api.Assistant: message.Define("login.assistant", "assistant"),
	api.Teacher:   message.Define("login.teacher", "teacher"),
}

func loginCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "login URL",
		Short:             words(loginShort),
		Long:              words(loginLong),
		Example:           "  mazejudge login https://judge.example.edu",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, args []string) error { return logIn(command.Context(), args[0]) },
	}
}

func logIn(ctx context.Context, page string) error {
	address, err := remote.ParseAddress(page)
	if err != nil {
		return err
	}
	logins, file, err := openLogins()
	if err != nil {
		return err
	}
	client := newClient(address.Server, tell)
	client.Code, err = askCode(ctx)
	if err != nil {
		return err
	}
	me, err := client.Me(ctx)
	if err != nil {
		return withCodeHint(err, client.Server)
	}
	if err := logins.Keep(client.Server, client.Code, me); err != nil {
		return err
	}
	return say(welcome(client.Server, me) + asLine(codeKept.Text("file", file)))
}

func welcome(server remote.Server, me api.Me) string {
	who := message.Verbatim(me.ID)
	if me.Name != "" && me.Name != me.ID {
		who = nameAndID.Text("name", me.Name).Text("id", me.ID)
	}
	text := asLine(loggedIn.Text("server", string(server)).Part("who", who))
	for _, course := range me.Courses {
		role, isKnown := roleWords[course.Role]
		if !isKnown {
			role = message.Verbatim(string(course.Role))
		}
		text += "  " + asLine(inCourse.Text("course", course.Slug).Text("title", course.Title).Part("role", role))
	}
	if len(me.Courses) == 0 {
		text += asLine(noCourseYet)
	}
	return text
}
