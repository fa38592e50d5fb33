package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// applicationID is the mark that the first migration puts in the file's header.
const applicationID = 0x424F474C

// checkSQLite is [Location.Check] for the file in dir.
func checkSQLite(ctx context.Context, dir string) (summary string, err error) {
	existing := dir
	for missing(existing) && filepath.Dir(existing) != existing {
		existing = filepath.Dir(existing)
	}
	if err := checkFolder(existing); err != nil {
		return "", err
	}
	path := filepath.Join(dir, fileName)
	if err := checkFile(path); err != nil {
		return "", err
	}
	version, err := inspect(ctx, path, quickCheck)
	if err != nil {
		return "", cmp.Or(ctx.Err(), err)
	}
	if version == 0 {
		return path + " will be created at the first start", nil
	}
	return fmt.Sprintf("%s is sound (format %d)", path, version), nil
}

// A damageCheck is a query that gives 'ok', or else the first fault in the file.
type damageCheck string

const (
	noCheck    damageCheck = `SELECT 'ok'`
	quickCheck damageCheck = `PRAGMA quick_check(1)`
	// fullCheck also compares each index with its table.
	fullCheck damageCheck = `PRAGMA integrity_check(1)`
)

// inspect reads the file at path without writing to it, and returns its format
// version: 0 if there is nothing in it yet.
func inspect(ctx context.Context, path string, check damageCheck) (version int, err error) {
	if missing(path) {
		return 0, nil
	}
	pool, err := connect(path, readOnly, 1)
	if err != nil {
		return 0, err
	}
	defer pool.Close()

	var verdict string
	if err := pool.QueryRowContext(ctx, string(check)).Scan(&verdict); err != nil {
		return 0, unreadable(path, err)
	} else if verdict != "ok" {
		return 0, damaged(path, verdict)
	}
	var mark, tables int
	switch err := pool.QueryRowContext(ctx, `
		SELECT (SELECT application_id FROM pragma_application_id),
		       (SELECT count(*) FROM sqlite_schema WHERE name NOT IN ('goose_db_version', 'sqlite_sequence'))`).Scan(&mark, &tables); {
	case err != nil:
		return 0, unreadable(path, err)
	case tables == 0:
		return 0, nil
	case mark != applicationID:
		return 0, flaw{path, "belongs to another program", "move it away, or set BOGGLE_DATA_DIR to another folder"}
	}
	if err := pool.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, unreadable(path, err)
	} else if version == 0 {
		return 0, damaged(path, "it has tables but no format version")
	}
	return version, checkFormat(path, version)
}

// unreadable blames the file only if SQLite does: a lock or an interruption says nothing about it.
func unreadable(path string, err error) error {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		// The low byte is the primary result code. A missing table is a plain SQLITE_ERROR.
		switch e.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
			return damaged(path, err.Error())
		}
	}
	return fmt.Errorf("reading %s: %w", path, err)
}

func damaged(path, detail string) error {
	return flaw{path, fmt.Sprintf("is damaged (%.120q)", detail), "put a backup in its place with 'bogglebot restore', or move it away to start afresh"}
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}
