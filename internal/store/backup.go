package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of the database in dir to a new file. It
// works beside a running bot, and holds up none of its writes.
func Backup(ctx context.Context, dir, file string) (err error) {
	path := filepath.Join(dir, fileName)
	if missing(path) {
		return fmt.Errorf("there is no database at %s: set BOGGLE_DATA_DIR to the bot's data folder", path)
	}
	// Creating the file here claims the name and keeps the copy private.
	out, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: choose another name", file)
	} else if err != nil {
		return fmt.Errorf("creating the backup: %w", err)
	}
	defer func() {
		if err = errors.Join(err, out.Close()); err != nil {
			os.Remove(file)
		}
	}()
	target, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	pool, err := connect(path, readOnly, 1)
	if err != nil {
		return err
	}
	defer pool.Close()
	if _, err := pool.ExecContext(ctx, `VACUUM INTO ?`, target); err != nil {
		return fmt.Errorf("copying %s: %w", path, err)
	}
	return out.Sync()
}
