package ltitest

import (
	"maps"
	"slices"
)

// Link is an activity in a course that launches the tool. Its fields do not change.
type Link struct {
	ID, Title string
	Custom    map[string]string
	URL       string  // what deep linking asked to launch, if anything
	Window    string  // the window that deep linking asked to open in, if any
	Maximum   float64 // of its line item; 0 if it has none

	course *Course
	item   lineItem
}

// lineItem is a link's column in the gradebook.
type lineItem struct {
	id, label, resourceID, tag string
	locked, unpublished        bool
	entries                    map[string]*entry // by user id
}

// Link makes a link by hand. It has a line item out of maximum, or none if that is 0.
func (c *Course) Link(title string, custom map[string]string, maximum float64) *Link {
	c.p.mu.Lock()
	defer c.p.mu.Unlock()
	return c.addLink(Link{Title: title, Custom: custom, Maximum: maximum})
}

// addLink makes a link like the model, with ids of its own and no grades.
func (c *Course) addLink(model Link) *Link {
	l := &model
	l.ID = c.p.newID()
	l.Custom = maps.Clone(model.Custom)
	l.course = c
	l.item.id = c.p.newID()
	l.item.entries = map[string]*entry{}
	c.links = append(c.links, l)
	return l
}

// Links lists the course's links, the oldest first.
func (c *Course) Links() []*Link {
	c.p.mu.Lock()
	defer c.p.mu.Unlock()
	return slices.Clone(c.links)
}

// Duplicate makes a second link in the same course, with the same custom parameters and its own line item.
func (l *Link) Duplicate() *Link {
	l.course.p.mu.Lock()
	defer l.course.p.mu.Unlock()
	return l.copyTo(l.course)
}

func (l *Link) copyTo(c *Course) *Link { return c.addLink(*l) }

// Delete removes the link. Its line item then gives 404.
func (l *Link) Delete() {
	c := l.course
	c.p.locked(func() {
		c.links = slices.DeleteFunc(c.links, func(other *Link) bool { return other == l })
	})
}

// SetLocked locks or unlocks the link's grades. Moodle answers a score with 500 then, and Canvas with 422.
func (l *Link) SetLocked(locked bool) {
	l.course.p.locked(func() { l.item.locked = locked })
}

// SetPublished shows or hides the link. Canvas answers a score for a hidden one with 422; Moodle takes it.
func (l *Link) SetPublished(published bool) {
	l.course.p.locked(func() { l.item.unpublished = !published })
}

func (l *Link) isGraded() bool { return l.Maximum > 0 }
