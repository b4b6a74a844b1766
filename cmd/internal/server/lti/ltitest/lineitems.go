package ltitest

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
)

type lineItemReply struct {
	ID             string  `json:"id"`
	Label          string  `json:"label"`
	Maximum        float64 `json:"scoreMaximum"`
	ResourceID     string  `json:"resourceId,omitempty"`
	Tag            string  `json:"tag,omitempty"`
	ResourceLinkID string  `json:"resourceLinkId"`
}

type resultReply struct {
	ID      string   `json:"id"`
	ScoreOf string   `json:"scoreOf"`
	UserID  string   `json:"userId"`
	Score   *float64 `json:"resultScore,omitempty"`
	Maximum float64  `json:"resultMaximum"`
	Comment string   `json:"comment,omitempty"`
}

// admitToGrades is admit, for an address that must have kept its query.
func (p *Platform) admitToGrades(r *http.Request, scopes ...string) (*Course, error) {
	if p.kind == Moodle && r.URL.Query().Get("type_id") != "1" {
		return nil, breach(http.StatusBadRequest, "the query %s was lost or changed", p.paths.gradeQuery)
	}
	return p.admit(r, scopes...)
}

func (p *Platform) admitToLineItem(r *http.Request, scopes ...string) (*Link, error) {
	course, err := p.admitToGrades(r, scopes...)
	if err != nil {
		return nil, err
	}
	link := find(course.links, func(l *Link) bool { return l.isGraded() && l.item.id == r.PathValue("item") })
	if link == nil {
		return nil, refuse(http.StatusNotFound, "there is no such line item")
	}
	return link, nil
}

func (p *Platform) serveLineItems(w http.ResponseWriter, r *http.Request) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	course, err := p.admitToGrades(r, ScopeReadLineItems, ScopeLineItems)
	if err != nil {
		return err
	}
	if err := requireHeader(r, "Accept", lineItemsType); err != nil {
		return err
	}
	query := r.URL.Query()
	items := []lineItemReply{}
	for _, l := range course.links {
		wanted := passes(query, "resource_link_id", l.ID) &&
			passes(query, "resource_id", l.item.resourceID) &&
			passes(query, "tag", l.item.tag)
		if wanted && l.isGraded() {
			items = append(items, l.describeItem())
		}
	}
	return reply(w, lineItemsType, items)
}

func (p *Platform) serveLineItem(w http.ResponseWriter, r *http.Request) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	link, err := p.admitToLineItem(r, ScopeReadLineItems, ScopeLineItems)
	if err != nil {
		return err
	}
	if err := requireHeader(r, "Accept", lineItemType); err != nil {
		return err
	}
	return reply(w, lineItemType, link.describeItem())
}

func (l *Link) describeItem() lineItemReply {
	return lineItemReply{
		ID:             l.lineItemAddress(),
		Label:          cmp.Or(l.item.label, l.Title),
		Maximum:        l.Maximum,
		ResourceID:     l.item.resourceID,
		Tag:            l.item.tag,
		ResourceLinkID: l.ID,
	}
}

func (p *Platform) serveResults(w http.ResponseWriter, r *http.Request) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	link, err := p.admitToLineItem(r, ScopeResults)
	if err != nil {
		return err
	}
	if err := requireHeader(r, "Accept", resultsType); err != nil {
		return err
	}
	results := []resultReply{}
	for _, id := range slices.Sorted(maps.Keys(link.item.entries)) {
		e := link.item.entries[id]
		isBlank := !e.HasScore && len(e.Comments) == 0
		if isBlank || !passes(r.URL.Query(), "user_id", id) {
			continue
		}
		result := resultReply{
			ID:      p.base + r.URL.Path + "?user_id=" + id,
			ScoreOf: link.lineItemAddress(),
			UserID:  id,
			Maximum: link.Maximum,
		}
		if e.HasScore {
			result.Score = &e.Score
		}
		if len(e.Comments) > 0 {
			result.Comment = e.Comments[len(e.Comments)-1]
		}
		results = append(results, result)
	}
	return reply(w, resultsType, results)
}

// passes says whether a value gets through the query's filter of that name, if there is one.
func passes(query url.Values, filter, value string) bool {
	return !query.Has(filter) || query.Get(filter) == value
}
