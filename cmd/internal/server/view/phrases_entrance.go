package view

import (
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

var entrancePhrases = locale.Phrasebook{
	message.Define("site.stay", "Keep me signed in for 30 days. Not on a shared computer."),
	message.Define("site.code", "Access code"),
	message.Define("site.code-hint", "20 letters and digits. Capitals and hyphens do not matter."),
	message.Define("site.show-code", "Show what I type"),
	message.Define("site.sign-in", "Sign in"),
	message.Define("site.signed-in-as", "You are signed in as {who}."),
	message.Define("site.go-on", "Go on"),
	message.Define("site.lost-code", "Your teacher gives you a code for each course, and a new one if you lose it."),
	message.Define("site.teachers-code",
		"A teacher gets a code from whoever runs the server, with <code>mazejudge-server teacher</code>."),
	message.Define("site.interrupted", "This is not sent yet"),
	message.Define("site.is-kept", "What you entered is kept on this page. Do not close it."),
	message.Define("site.sign-in-and-go-on", "Sign in, and go on"),
	message.Define("site.send-again", "Send it again"),
	message.Define("site.trouble", "This page cannot be shown"),
	message.Define("site.other-code", "Each course has its own access code."),
	message.Define("site.use-other-code", "Sign in with another code"),
	message.Define("site.to-start", "Go to the start page"),
	message.Define("site.welcome", "Welcome"),
	message.Define("site.welcome-about",
		"This server has no teacher yet. You become the first, and then make a course."),
	message.Define("site.your-name", "Your name"),
	message.Define("site.your-id", "A short id"),
	message.Define("site.your-id-hint",
		"Such as ada. It stands beside your decisions, and you need it if you lose your code."),
	message.Define("site.become-teacher", "Become the teacher"),
	message.Define("site.your-code", "Your access code"),
	message.Define("site.save-code",
		"Save it now, such as in your password manager. You sign in with it, and it is not shown again."),
	message.Define("site.replace-own-code",
		"If you lose it, <code>mazejudge-server teacher</code> with your id, {id}, gives you a new one."),
	message.Define("site.code-is-saved", "I have saved it"),
	message.Define("site.sign-in-from-platform", "To sign in, open the activity again in your course platform."),
	message.Define("site.no-code-on-platform",
		"If your course is in Moodle or Canvas, open the activity there instead."),
	message.Define("site.launch-in-other-tab",
		"In another tab, open the activity again in your course platform. Then come back here."),
	message.Define("site.launch-again",
		"Go back to the course in your platform, and open it again from there. If you see this again, show it to your "+
			"teacher or administrator."),
	message.Define("site.one-course-at-a-time",
		"A browser is in one course at a time. To enter another, open one of its activities in your course platform."),
}
