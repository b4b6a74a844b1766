package store

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// copyTables copies the tables that a backup has. They come in the order of their making, so no row names a later one.
func copyTables(backup, from, to *Tx) error {
	tables, err := all(backup, itself[string], `SELECT name FROM sqlite_master
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT IN ($1, 'workers', 'sessions', 'tickets')
		ORDER BY rowid`,
		goose.DefaultTablename)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := copyTable(from, to, quoted(table)); err != nil {
			return Failed(err)
		}
	}
	return nil
}

func quoted(name string) string { return pgx.Identifier{name}.Sanitize() }

func copyTable(from, to *Tx, table string) error {
	rows, err := from.SQL.QueryContext(from.ctx, "SELECT * FROM "+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	insert, err := to.SQL.PrepareContext(to.ctx, insertInto(table, columns))
	if err != nil {
		return err
	}
	defer insert.Close()
	cells := make([]value, len(columns))
	addresses := make([]value, len(columns))
	for i := range cells {
		addresses[i] = &cells[i]
	}
	for rows.Next() {
		if err := rows.Scan(addresses...); err != nil {
			return err
		}
		if _, err := insert.ExecContext(to.ctx, cells...); err != nil {
			return err
		}
	}
	return rows.Err()
}

func insertInto(table string, columns []string) string {
	names := make([]string, len(columns))
	places := make([]string, len(columns))
	for i, column := range columns {
		names[i] = quoted(column)
		places[i] = "$" + strconv.Itoa(i+1)
	}
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s)", table, strings.Join(names, ", "), strings.Join(places, ", "))
}
