package bot

import (
	"context"
	"time"

	"bogglebot/internal/store"
	"bogglebot/internal/wait"
)

const (
	// firstBackup leaves the bot's first moments to the rounds that it is resuming.
	firstBackup = time.Minute
	// backupRetry is long, since each try may fill a disk that is nearly full.
	backupRetry = time.Hour
)

// backUpDaily makes a backup on each UTC date, and keeps the latest few, until ctx ends.
func (b *bot) backUpDaily(ctx context.Context, dir string, keep int) {
	clock := b.discord.Clock()
	for next := clock.Now().Add(firstBackup); wait.Until(ctx, clock, next, nil); {
		now := clock.Now()
		next = now.Truncate(24 * time.Hour).Add(24 * time.Hour)
		if file, err := store.BackupDaily(ctx, dir, now, keep); err != nil && ctx.Err() == nil {
			b.log.Error("the daily backup failed; will retry in an hour", "err", err)
			next = now.Add(backupRetry)
		} else if file != "" {
			b.log.Info("made the daily backup", "file", file)
		}
	}
}
