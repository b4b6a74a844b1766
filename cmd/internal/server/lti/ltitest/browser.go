package ltitest

import (
	"net/http"
	"strconv"
)

// Page is the address of a page that launches the link for the user, in the iframe #tool. Each visit is a new launch.
func (l *Link) Page(user *Member) string {
	return l.course.launchPage(l.Title, launch{member: user, link: l})
}

// WindowPage is like Page, but the tool takes the whole window.
func (l *Link) WindowPage(user *Member) string {
	return l.course.launchPage(l.Title, launch{member: user, link: l, window: true})
}

// PickPage is like [Link.Page], for deep linking. In the end, #status in the iframe reads "Links added: 1".
func (c *Course) PickPage(user *Member) string {
	return c.launchPage("Select content", launch{member: user})
}

// RegistrationPage is the address of a page that opens the tool's invitation in the iframe #tool.
// When the tool asks to be closed, the page's #status reads "Closed" and has the class "closed".
func (p *Platform) RegistrationPage(invite string) string {
	return p.addPage(func() page {
		return page{Title: "Add a tool", Framed: true, Source: p.RegistrationAddress(invite)}
	})
}

func (c *Course) launchPage(title string, l launch) string {
	return c.p.addPage(func() page {
		return page{Title: title, Framed: !l.window, Action: c.p.LoginURL(), Form: c.initiate(l)}
	})
}

func (p *Platform) addPage(build func() page) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	id := strconv.Itoa(len(p.pages))
	p.pages[id] = build
	return p.base + "/page/" + id
}

func (p *Platform) servePage(w http.ResponseWriter, r *http.Request) error {
	var build func() page
	p.locked(func() { build = p.pages[r.PathValue("id")] })
	if build == nil {
		return refuse(http.StatusNotFound, "there is no such page")
	}
	return show(w, build())
}

func serveReturn(w http.ResponseWriter, _ *http.Request) error {
	return show(w, page{Title: "Back in the course"})
}
