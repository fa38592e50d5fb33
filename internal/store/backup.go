package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Backup writes a consistent copy of the database to a new SQLite file, whichever
// engine holds it. It works beside a running bot, and holds up none of its writes.
func (l Location) Backup(ctx context.Context, file string) error {
	if l.URL != "" {
		return writeBackup(file, func(out *os.File) error { return l.BackupTo(ctx, out) })
	}
	if !Exists(l.Dir) {
		return noDatabase(l.Dir)
	}
	return writeBackup(file, func(*os.File) error { return vacuumInto(ctx, filepath.Join(l.Dir, fileName), file) })
}

// writeBackup creates a file for fill, which claims its name and keeps it private.
func writeBackup(file string, fill func(*os.File) error) error {
	out, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: choose another name", file)
	} else if err != nil {
		return fmt.Errorf("creating the backup: %w", err)
	}
	if err = errors.Join(fill(out), out.Sync(), out.Close()); err != nil {
		os.Remove(file)
	}
	return err
}

func vacuumInto(ctx context.Context, path, file string) error {
	target, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	pool, err := connect(path, readOnly, 1)
	if err != nil {
		return err
	}
	defer pool.Close()
	if _, err := pool.ExecContext(ctx, `VACUUM INTO $1`, target); err != nil {
		return fmt.Errorf("copying %s: %w", path, err)
	}
	return nil
}

// copyOut makes a SQLite database in dir with all that a PostgreSQL one holds.
func copyOut(ctx context.Context, url, dir string) error {
	source, err := dialExisting(ctx, url)
	if err != nil {
		return err
	}
	defer source.close()
	db, err := Open(ctx, dir)
	if err != nil {
		return err
	}
	return errors.Join(db.copyFrom(ctx, source.readers), db.Close())
}

// BackupTo streams a backup. It is first made in the data folder, the one place
// where a container may write.
func (l Location) BackupTo(ctx context.Context, w io.Writer) error {
	if l.URL == "" && !Exists(l.Dir) {
		return noDatabase(l.Dir)
	}
	folder, err := l.tempFolder(".backup")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, fileName)
	if l.URL == "" {
		err = l.Backup(ctx, file)
	} else {
		err = copyOut(ctx, l.URL, folder)
	}
	if err != nil {
		return err
	}
	in, err := os.Open(file)
	if err != nil {
		return err
	}
	defer in.Close()
	_ = os.RemoveAll(folder) // a broken pipe ends the process before anything deferred; Windows refuses
	_, err = io.Copy(w, in)
	return err
}

func (l Location) tempFolder(prefix string) (folder string, err error) {
	if err = os.MkdirAll(l.Dir, 0o700); err == nil {
		folder, err = os.MkdirTemp(l.Dir, prefix)
	}
	if err != nil {
		return "", notWritable(l.Dir, err)
	}
	return folder, nil
}

// dailyName is the name of a daily backup, as a layout for its date.
const dailyName = "boggle-2006-01-02.db"

// BackupDaily makes the backup for now's UTC date in dir/backups and returns its
// path, or "" if it was already there. Only then does it delete the oldest, leaving keep.
func BackupDaily(ctx context.Context, dir string, now time.Time, keep int) (made string, err error) {
	folder, today := filepath.Join(dir, "backups"), now.UTC().Format(dailyName)
	if file := filepath.Join(folder, today); missing(file) {
		staging := filepath.Join(folder, ".unfinished")
		if err := emptyFolder(staging); err != nil {
			return "", err
		}
		defer os.RemoveAll(staging)
		staged := filepath.Join(staging, today)
		if err := (Location{Dir: dir}).Backup(ctx, staged); err != nil {
			return "", err
		}
		if err := os.Rename(staged, file); err != nil {
			return "", err
		}
		made = file
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range slices.Backward(entries) {
		if _, notDaily := time.Parse(dailyName, entry.Name()); notDaily != nil || entry.Name() == today {
			continue
		}
		if keep--; keep < 1 {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return made, err
}
