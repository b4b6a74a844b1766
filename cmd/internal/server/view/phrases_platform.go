package view

import (
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

var platformPhrases = locale.Phrasebook{
	message.Define("site.window-title", "Open it in a window of its own"),
	message.Define("site.window-about",
		"Your browser keeps no sign-in inside the course's page, so the assignment needs a window of its own."),
	message.Define("site.window-as", "You will be signed in as {name}. Go on only if that is you."),
	message.Define("site.window-button", "Open a new window"),
	message.Define("site.window-once", "It works once. To open it again, reload the course's page."),
	message.Define("site.invite-title", "Give this address to the platform"),
	message.Define("site.invite-about",
		"This address is not used yet. Paste it where your course platform asks for the address of a dynamic "+
			"registration."),
	message.Define("site.registered-title", "The tool is registered"),
	message.Define("site.registered-about",
		"This server now knows {issuer}. Close this, and switch the tool on in the platform."),
	message.Define("site.terminal-title", "An access code for the terminal"),
	message.Define("site.terminal-about",
		"You need no code in your course platform. <code>mazejudge login</code> asks for one. It is yours alone, and is "+
			"for this course."),
	message.Define("site.terminal-once",
		"It is not shown again. If you lose it, or it stops working, make another here."),
	message.Define("site.terminal-button", "Make my code"),
	message.Define("site.terminal-replaces", "If you had one, it ends."),
	message.Define("site.roster-not-given",
		"The platform does not give its roster to this tool, so a student is listed only after opening an activity. Its "+
			"administrator can allow that."),
	message.Define("site.roster-from-platform",
		"The roster comes from the course platform, each time that staff open an activity."),
	message.Define("site.roster-fetched", "This one is from {time}."),
	message.Define("site.roster-failed", "The last try failed, so nothing has changed: {cause}."),
	message.Define("site.is-tried-again", "It is tried again by itself."),
	message.Define("site.roster-under-way", "It is being fetched…"),
	message.Define("site.roster-fetch", "Fetch it now"),
	message.Define("site.fate-delivered", "delivered"),
	message.Define("site.fate-refused", "refused"),
	message.Define("site.fate-retrying", "not taken yet"),
	message.Define("site.fate-overridden", "changed there"),
	message.Define("site.fate-held", "held back"),
	message.Define("site.fate-waiting", "on its way"),
	message.Define("site.fate-nothing", "nothing to send"),
	message.Define("site.fate-stays", "not a student there"),
	message.Define("site.note-overridden",
		"The platform then showed {score} of {most}, and that stands."),
	message.Define("site.note-held", "It is sent once there is a grade."),
	message.Define("site.note-taken", "The platform last took {score} of {most}."),
	message.Define("site.passbacks-title", "Grades in the platform"),
	message.Define("site.passbacks-about",
		"Each grade goes to the platform's grade book by itself, with your comment, whenever it changes. Nothing is "+
			"sent for a student who has no grade."),
	message.Define("site.activity", "Activity: {title}"),
	message.Define("site.send-in-place", "Replace it with ours"),
	message.Define("site.send-one", "Send it again"),
	message.Define("site.no-column",
		"It has no column in the platform's grade book. In the platform, let it accept grades from the tool, in points, "+
			"and then open it once."),
	message.Define("site.forget-activity", "Forget this activity"),
	message.Define("site.no-activity-yet",
		"No activity with this assignment has been opened yet. Add one in the platform, and open it once. The grades so "+
			"far are then sent."),
	message.Define("site.send-all", "Send all grades again"),
	message.Define("site.pick-title", "Choose the assignment"),
	message.Define("site.pick-button", "Choose {title}"),
	message.Define("site.pick-later",
		"To set the other rules, open the activity afterwards. Set its times here: the platform's dates, and hiding it "+
			"there, have no effect."),
	message.Define("site.answer-title", "Back to the platform"),
	message.Define("site.no-roster-yet", "No students have come from the platform yet."),
	message.Define("site.fate-restored", "not checked"),
	message.Define("site.note-restored",
		"The server has been restored from a backup, and the platform may have a newer grade."),
	message.Define("site.activity-id", "Its id there is {id}."),
	message.Define("site.remove-override", "For ours to count, remove the override there first."),
}
