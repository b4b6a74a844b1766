package rig

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
)

// PostgresVariable holds the URL of a PostgreSQL server on which databases may be made and dropped.
const PostgresVariable = "MAZEJUDGE_TEST_POSTGRES"

// NewDatabase makes an empty one on a server, and returns its URL.
func NewDatabase(ctx context.Context, server string) (address string, drop func() error, err error) {
	u, err := url.Parse(server)
	if err != nil {
		return "", nil, err
	}
	name := "mazejudge_" + strings.ToLower(rand.Text())
	u.Path = "/" + name
	drop = func() error {
		return execute(context.WithoutCancel(ctx), server, "DROP DATABASE "+name+" WITH (FORCE)")
	}
	return u.String(), drop, execute(ctx, server, "CREATE DATABASE "+name)
}

func execute(ctx context.Context, server, statement string) error {
	connection, err := pgx.Connect(ctx, server)
	if err != nil {
		return err
	}
	_, err = connection.Exec(ctx, statement)
	return errors.Join(err, connection.Close(ctx))
}
