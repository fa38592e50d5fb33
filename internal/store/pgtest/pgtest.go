// Package pgtest gives tests a PostgreSQL database, or skips them.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Server returns the URL of the server that tests may use, and skips the test if there is none.
func Server(t testing.TB) string {
	t.Helper()
	server := os.Getenv("BOGGLE_TEST_POSTGRES")
	if server == "" {
		t.Skip("needs PostgreSQL: set BOGGLE_TEST_POSTGRES to the URL that '.ci/postgres start DIR' prints")
	}
	return server
}

// URL returns that of a new, empty database, which lasts as long as the test.
func URL(t testing.TB) string {
	t.Helper()
	server, name := Server(t), "boggle_"+strings.ToLower(rand.Text())
	Exec(t, server, `CREATE DATABASE `+name)
	t.Cleanup(func() { Exec(t, server, `DROP DATABASE `+name+` WITH (FORCE)`) })
	u, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	u.Path = "/" + name
	return u.String()
}

// Exec runs statements on a connection of their own.
func Exec(t testing.TB, url, statements string) {
	t.Helper()
	ctx := context.Background() // the test's has ended by the time of its clean-up
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statements); err != nil {
		t.Fatal(err)
	}
}

// Disconnect has the server drop the connection of each owner of shards, as it does when one falls silent.
func Disconnect(t testing.TB, url string) {
	t.Helper()
	Exec(t, url, `SELECT pg_terminate_backend(pid, 10000) FROM pg_locks
		WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND granted
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`)
}
