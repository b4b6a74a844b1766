package main

import (
	"testing"

	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

func TestAnOperatorAddsListsAndRemovesPlatforms(t *testing.T) {
	d := newDesk(t)
	const (
		name      = " --issuer https://lms.invalid --client-id 7"
		addresses = " --auth-url https://lms.invalid/a --token-url https://lms.invalid/t --keys-url "
	)
	run := func(exitCode int, says, line string) string {
		t.Helper()
		return d.expect(exitCode, says, "mazejudge-server platform "+line+" --data course")
	}
	run(2, "has no data", "key")
	run(2, "needs --deployment", "add"+name)
	run(2, "client-id", "add --issuer https://lms.invalid")
	run(2, "must be a whole address", "add"+name+" --deployment 1"+addresses+"http://lms.invalid/k")
	run(0, "keys-url     https://lms.invalid/k", "add"+name+" --deployment 1"+addresses+"https://lms.invalid/k")
	run(0, "deployment   1 2", "add"+name+" --deployment 2 --service-url https://school.invalid")
	pasted := d.command("mazejudge-server platform add --data course --issuer https://lms.invalid")
	pasted.Args = append(pasted.Args, "--client-id", " 7\r", "--deployment", "3\u00a0")
	storetest.Must(t, pasted.Run())
	run(0, "deployment   1 2 3\n", "list")
	run(0, "service-url  https://school.invalid", "list")
	run(2, "no platform is registered with", "remove --issuer https://lms.invalid --client-id 8")
	run(0, "deployment   1 2", "remove"+name)
	run(0, "no platform is registered", "list")

	run(0, "if that is wrong, give --url", "invite")
	run(0, "https://judge.invalid/lti/register?invite=", "invite --url https://judge.invalid/")
	run(2, "https://", "invite --url http://judge.invalid")
	run(2, "unknown command", "invit")

	first := run(0, "BEGIN PUBLIC KEY", "key")
	run(2, "--now goes with --replace", "key --now")
	run(0, "a new key signs from", "key --replace")
	if run(0, "", "key") != first || run(0, "", "key --replace --now") == first {
		t.Error("a new key must wait for its day, unless it is wanted now")
	}
}
