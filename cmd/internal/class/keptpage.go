package class

import "regexp"

// What a page of format 1 said, and a page says no longer.
var (
	keptHiddenGroup   = regexp.MustCompile(`(?s)<tr><th>[^<]* \(hidden\)<th.*?</tbody>`)
	keptCaseName      = regexp.MustCompile(`<td class="long">[^<]*`)
	keptHiddenHeading = regexp.MustCompile(`<h2>First failure: [^<]*(</h2>\s*<p>This case is hidden)`)
	keptNearLimit     = regexp.MustCompile(`<p class="callout warn">[^<]* failed close to a limit\.</p>`)
	keptSlipNote      = regexp.MustCompile(`<p class="callout warn">A printing slip cost [^<]*</p>`)
	keptSlipCost      = regexp.MustCompile(`<p class="callout warn">The printing slip is the only fault[^<]*</p>`)
)

// mendKept takes the names of hidden cases out of the body of such a page, and tells of a slip at most once.
// A student's text cannot match, since it was escaped.
func mendKept(body string, isScoreSet bool) string {
	body = keptHiddenGroup.ReplaceAllStringFunc(body, func(rows string) string {
		return keptCaseName.ReplaceAllString(rows, `<td class="long">a hidden case`)
	})
	body = keptHiddenHeading.ReplaceAllString(body, "<h2>First failure$1")
	body = keptNearLimit.ReplaceAllString(body, `<p class="callout warn">A case failed close to a limit.</p>`)
	body = keptSlipNote.ReplaceAllString(body, "")
	if isScoreSet {
		body = keptSlipCost.ReplaceAllString(body, "")
	}
	return body
}
