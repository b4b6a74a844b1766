package web

import (
	"example.com/mazejudge/judge/message"
)

// A notice tells the next page what a form has done. Only its name travels in the address.
type notice string

const (
	none           notice = ""
	saved          notice = "saved"
	made           notice = "made"
	deleted        notice = "deleted"
	removed        notice = "removed"
	handedIn       notice = "handed-in"
	handedInBefore notice = "handed-in-before"
	problemChanged notice = "problem"
	queued         notice = "queued"
	signedOut      notice = "signed-out"
	copied         notice = "copied"
	copiedAfresh   notice = "copied-afresh"
	toBeMade       notice = "to-be-made"
	notReady       notice = "not-ready"
)

var notices = map[notice]message.Message{
	saved:   message.Define("site.done-saved", "Saved."),
	made:    message.Define("site.done-made", "The assignment is made. Check its rules and its problem."),
	deleted: message.Define("site.done-deleted", "Deleted."),
	removed: message.Define("site.done-removed", "Removed from the course. Their work stays."),
	handedIn: message.Define("site.done-handed-in",
		"Handed in. This page is the receipt, and you may close it."),
	handedInBefore: message.Define("site.done-handed-in-before",
		"That is the same program as the last one, so it is not handed in again, and uses no attempt. Here is the last "+
			"one."),
	problemChanged: message.Define("site.done-problem", "The problem is in force."),
	queued:         message.Define("site.done-queued", "It is in the queue."),
	signedOut:      message.Define("site.done-signed-out", "You are signed out."),
	copied: message.Define("site.done-copied",
		"This assignment is copied from the earlier course, without its students. Times that have passed are cleared, "+
			"so set this term's."),
	copiedAfresh: message.Define("site.done-copied-afresh",
		"The rules are copied from the earlier course; set this term's times. You are not on its staff, so its hidden "+
			"cases stay there. A built-in problem starts afresh. For the same problem, ask its teacher for the zip."),
	toBeMade: message.Define("site.done-to-be-made",
		"The activity names an assignment that this course does not have yet. Make it here, and keep its name in the "+
			"address."),
	notReady: message.Define("site.done-not-ready",
		"That activity is not ready yet: your teacher has not given it an assignment."),
}
