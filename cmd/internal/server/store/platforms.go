package store

import (
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
)

// A PlatformID is a row of platforms.
type PlatformID int64

// A Platform is one that the operator has registered.
type Platform struct {
	ID PlatformID
	lti.Platform
	// One that IsRemoved has only its name. Its courses stay, in case it is added again.
	IsRemoved bool
}

func (p *Platform) columns() []value { return []value{&p.ID, asJSON(&p.Platform), &p.IsRemoved} }

const selectPlatforms = "SELECT id, content, is_removed FROM platforms "

// Platform returns one that another row names.
func (tx *Tx) Platform(id PlatformID) (Platform, error) {
	return one(tx, (*Platform).columns, selectPlatforms+"WHERE id = $1", id)
}

// PlatformNamed may return one that is removed, or [ErrNotFound].
func (tx *Tx) PlatformNamed(issuer, clientID string) (Platform, error) {
	return one(tx, (*Platform).columns, selectPlatforms+"WHERE issuer = $1 AND client_id = $2", issuer, clientID)
}

// Platforms returns those that are not removed, the oldest first.
func (tx *Tx) Platforms() ([]Platform, error) {
	return all(tx, (*Platform).columns, selectPlatforms+"WHERE is_removed = 0 ORDER BY id")
}

// SavePlatform gives a new platform an id.
func (tx *Tx) SavePlatform(p *Platform) (err error) {
	if p.ID == 0 {
		p.ID, err = nextID[PlatformID](tx, "platforms")
	}
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO platforms (id, issuer, client_id, content, is_removed) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (id) DO UPDATE SET content = excluded.content, is_removed = excluded.is_removed`,
		p.ID, p.Issuer, p.ClientID, asJSON(&p.Platform), asNumber(p.IsRemoved))
}

// A Tool is the server as platforms know it.
type Tool struct {
	// Address is that of the server which started last.
	Address string `json:"address,omitempty"`
	// Keys has the oldest first.
	Keys []ToolKey `json:"keys,omitempty"`
}

// A ToolKey signs from a time on, until a later one does.
type ToolKey struct {
	Key  lti.Key   `json:"key"`
	From time.Time `json:"from"`
}

// Tool returns an empty one until it is first saved.
func (tx *Tx) Tool() (Tool, error) {
	tool, err := one(tx, fromJSON[Tool], "SELECT content FROM tool")
	if errors.Is(err, ErrNotFound) {
		return Tool{}, nil
	}
	return tool, err
}

// SaveTool replaces it.
func (tx *Tx) SaveTool(tool Tool) error {
	return tx.exec(`INSERT INTO tool (id, content) VALUES (1, $1)
		ON CONFLICT (id) DO UPDATE SET content = excluded.content`, asJSON(&tool))
}
