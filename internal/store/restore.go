package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// SQLite keeps these beside a database, under its name with a suffix.
const walSuffix, shmSuffix = "-wal", "-shm"

// Restore makes a backup the database. It refuses a backup that is not sound, and a
// database that a bot is using. A PostgreSQL database must be empty; a SQLite file is
// replaced by one rename, and Restore returns where it has kept it. The backup is only read.
func (l Location) Restore(ctx context.Context, file string, now time.Time) (kept string, err error) {
	source, err := filepath.EvalSymlinks(file) // a WAL is beside the real file
	if err != nil {
		return "", fmt.Errorf("reading the backup: %w", err)
	}
	return l.restore(ctx, backup{file, func(to string) error { return copyDatabase(source, to) }}, now)
}

// RestoreFrom is [Location.Restore] for a backup that is streamed.
func (l Location) RestoreFrom(ctx context.Context, r io.Reader, now time.Time) (kept string, err error) {
	return l.restore(ctx, backup{"the input", func(to string) error { return writeNew(to, r) }}, now)
}

func (l Location) restore(ctx context.Context, b backup, now time.Time) (kept string, err error) {
	if l.URL != "" {
		return "", l.load(ctx, b)
	}
	return replaceFile(ctx, l.Dir, b, now)
}

// A backup is one that is to be restored.
type backup struct {
	name   string
	copyTo func(path string) error
}

// stage copies the backup to path, and checks the copy.
func (b backup) stage(ctx context.Context, path string) error {
	if err := b.copyTo(path); err != nil {
		return fmt.Errorf("copying %s: %w", b.name, err)
	}
	version, err := inspect(ctx, path, fullCheck)
	if f, ok := errors.AsType[flaw](cmp.Or(ctx.Err(), err)); ok {
		return fmt.Errorf("%s %s, so nothing was restored", b.name, f.fault)
	} else if err != nil {
		return err
	} else if version == 0 {
		return fmt.Errorf("%s is empty, so nothing was restored", b.name)
	}
	return foldWAL(ctx, path)
}

// load fills an empty PostgreSQL database in one transaction.
func (l Location) load(ctx context.Context, b backup) (err error) {
	db, p, err := openPostgres(ctx, l.URL)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := p.claim(Claim{}); errors.Is(err, errInUse) {
		return fmt.Errorf("%w: stop it first", err)
	} else if err != nil {
		return err
	}
	if empty, err := db.isEmpty(ctx); err != nil {
		return err
	} else if !empty {
		return fmt.Errorf("%s is not empty, so nothing was restored: create a new database, and point DATABASE_URL at it", p.name)
	}
	staging, err := l.tempFolder(".restoring")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	if err := b.stage(ctx, filepath.Join(staging, fileName)); err != nil {
		return err
	}
	upgraded, err := Open(ctx, staging)
	if err != nil {
		return err
	}
	defer upgraded.Close()
	if err := db.copyFrom(ctx, upgraded.engine.(*sqliteFile).readers); err != nil {
		return err
	}
	return db.exec(ctx, `ANALYZE `+strings.Join(dataTables, ", "))
}

func replaceFile(ctx context.Context, dir string, b backup, now time.Time) (kept string, err error) {
	lock, err := lockFolder(dir)
	if errors.Is(err, errInUse) {
		return "", fmt.Errorf("%w %s: stop it first", errInUse, dir)
	} else if err != nil {
		return "", err
	}
	defer lock.Close()
	staging := filepath.Join(dir, ".restoring")
	if err := emptyFolder(staging); err != nil {
		return "", notWritable(dir, err)
	}
	defer os.RemoveAll(staging)
	staged, path := filepath.Join(staging, fileName), filepath.Join(dir, fileName)
	if err := b.stage(ctx, staged); err != nil {
		return "", err
	}
	if !missing(path) || !missing(path+walSuffix) {
		if kept, err = keep(path, now); err != nil {
			return "", fmt.Errorf("keeping a copy of %s: %w", path, err)
		}
		// So that the old file is whole if the rename never happens. A damaged one may refuse.
		_ = foldWAL(ctx, path)
	}
	for _, suffix := range []string{walSuffix, shmSuffix} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return kept, err
		}
	}
	return kept, os.Rename(staged, path)
}

// foldWAL moves what is in a database's WAL into the file itself.
func foldWAL(ctx context.Context, path string) error {
	pool, err := connect(path, "mode=rw", 1)
	if err != nil {
		return err
	}
	_, err = pool.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return errors.Join(err, pool.Close())
}

// keep copies a database, sound or not, to a new folder beside it.
func keep(path string, now time.Time) (string, error) {
	folder, err := os.MkdirTemp(filepath.Dir(path), "replaced-"+now.UTC().Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	kept := filepath.Join(folder, fileName)
	if err := copyDatabase(path, kept); err != nil {
		return "", errors.Join(err, os.RemoveAll(folder))
	}
	return kept, nil
}

// copyDatabase copies a database and its WAL, whichever exist, byte for byte.
func copyDatabase(from, to string) error {
	for _, suffix := range []string{"", walSuffix} {
		in, err := os.Open(from + suffix)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if err := errors.Join(writeNew(to+suffix, in), in.Close()); err != nil {
			return err
		}
	}
	return nil
}

func writeNew(path string, r io.Reader) error {
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, r)
	return errors.Join(err, out.Sync(), out.Close())
}

// emptyFolder makes a folder for work in hand, clearing what a killed process left there.
func emptyFolder(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	return os.MkdirAll(path, 0o700)
}
