package lms

// FeedbackName is the name under which Moodle takes a page from a zip of feedback files.
//
// The number is the one in the download's names: a participant's, or for teams the group's.
// Moodle then gives the page to every member. It ignores the first word.
func FeedbackName(number string) string {
	return "student_" + number + "_assignsubmission_file_feedback.html"
}
