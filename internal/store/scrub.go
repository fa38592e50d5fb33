package store

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
)

// scrubBatch is how many pages one transaction scrubs, so that no guess waits for long.
const scrubBatch = 32

// Scrub removes the last traces of what has been erased since it was last done.
//
// secure_delete overwrites a row where it stands, but not the copies that were
// left in a page's unused space when SQLite moved rows between pages. VACUUM
// would drop those too, but stops every write until it has copied the whole file.
//
// PostgreSQL leaves that to its own vacuum.
func (db *DB) Scrub(ctx context.Context) error {
	if !db.IsFile() {
		return nil
	}
	var erasures int
	if err := db.reader.QueryRow(ctx, `SELECT unscrubbed FROM erasures`).Scan(&erasures); err != nil || erasures == 0 {
		return err
	}
	// Page 1 holds only the file's header and the schema.
	for next, last := 2, 2; next <= last; {
		err := db.write(ctx, func(tx transaction) error {
			err := tx.QueryRow(`PRAGMA page_count`).Scan(&last)
			for end := min(next+scrubBatch-1, last); err == nil && next <= end; next++ {
				err = scrubPage(tx, next)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if err := db.emptyWAL(ctx); err != nil {
		return err
	}
	return db.exec(ctx, `UPDATE erasures SET unscrubbed = unscrubbed - $1`, erasures)
}

func scrubPage(tx transaction, number int) error {
	var page []byte
	if err := tx.QueryRow(`SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number).Scan(&page); err != nil {
		return err
	}
	unused := unusedSpace(page)
	if !slices.ContainsFunc(unused, func(b byte) bool { return b != 0 }) {
		return nil
	}
	clear(unused)
	_, err := tx.Exec(`UPDATE sqlite_dbpage SET data = $1 WHERE pgno = $2`, page, number)
	return err
}

// unusedSpace returns the gap in a b-tree page, as laid out in
// https://sqlite.org/fileformat2.html:
//
//	header | two bytes for each cell | unused | cells
//
// Any other page starts with a page number, whose first byte is 0 or 1 in a file
// of under 128 GiB, so it cannot be taken for one.
func unusedSpace(page []byte) []byte {
	var header int
	switch page[0] {
	case 2, 5: // interior
		header = 12
	case 10, 13: // leaf
		header = 8
	default:
		return nil
	}
	start, end := header+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}

// emptyWAL drops the old versions of pages. The first checkpoint waits for
// nobody, and shows whether the second would have to wait for a long read.
func (db *DB) emptyWAL(ctx context.Context) error {
	f, isFile := db.engine.(*sqliteFile)
	if !isFile {
		return nil
	}
	for _, mode := range []string{"PASSIVE", "TRUNCATE"} {
		var busy, pages, copied int
		if err := db.inTurn(ctx, func() error {
			return f.conn.QueryRowContext(context.WithoutCancel(ctx), `PRAGMA wal_checkpoint(`+mode+`)`).Scan(&busy, &pages, &copied)
		}); err != nil {
			return err
		}
		if busy != 0 || copied < pages {
			return errors.New("erased data stays in the WAL until a read, such as a backup, has ended")
		}
	}
	return nil
}

// noteErasure leaves work for [DB.Scrub].
func (db *DB) noteErasure(tx transaction) error {
	return db.onFile(tx, `UPDATE erasures SET unscrubbed = unscrubbed + 1`)
}
