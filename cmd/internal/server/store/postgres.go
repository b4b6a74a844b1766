package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"

	"example.com/mazejudge/judge/message"
)

// The keys of two advisory locks. Any numbers would do.
const (
	writeLock     = 0x6d617a65_01
	migrationLock = 0x6d617a65_02
)

var badURL = message.Define("server.bad-database-url",
	"the database's address cannot be read; write postgres://USER:PASSWORD@HOST/NAME, with a sign such as @ as %40")

// HasPassword reports whether the URL of a database holds its password.
func HasPassword(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return true
	}
	_, inUser := parsed.User.Password()
	return inUser || strings.Contains(address, "password")
}

func openPostgres(ctx context.Context, address string) (*engine, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil { // its words may hold the password
		return nil, badURL.Err(message.BadInput)
	}
	const leastConnections = 8
	config.MaxConns = max(config.MaxConns, leastConnections)
	// A request that needs a new connection waits out a stall as long as any other, and so keeps its time of arrival.
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, patience)
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, Failed(err)
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, Failed(err)
	}
	db := stdlib.OpenDBFromPool(pool)
	return &engine{
		writer:  db,
		reader:  db,
		river:   riverdatabasesql.NewWithPgxListener(db, pool),
		dialect: goose.DialectPostgres,
		// The timeout frees the lock of a machine that has lost its network.
		beginWrite: fmt.Sprintf(
			"SELECT set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock(%d)", writeLock),
		snapshot:    sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true},
		hasTable:    "SELECT count(to_regclass($1))",
		exclusively: func(ctx context.Context, do func() error) error { return withMigrationLock(ctx, db, do) },
		close: func() {
			_ = db.Close() // all is on the disk already
			pool.Close()
		},
	}, nil
}

func withMigrationLock(ctx context.Context, db *sql.DB, do func() error) error {
	holder, err := db.BeginTx(ctx, nil)
	if err != nil {
		return Failed(err)
	}
	defer func() { _ = holder.Rollback() }() // that frees the lock
	if _, err := holder.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", migrationLock); err != nil {
		return Failed(err)
	}
	return do()
}
