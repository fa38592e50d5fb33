package main

import (
	"errors"

	"github.com/spf13/cobra"

	"bogglebot/internal/store"
)

func (p process) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database, even while the bot runs",
		Long: `Copy the database in BOGGLE_DATA_DIR to a new file, even while the bot runs.

To restore it, stop the bot, empty the data folder, and put the copy there as boggle.db.`,
		Example: "  bogglebot backup monday.db",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("give one name for the copy")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := p.settings()
			if err != nil {
				return err
			}
			if err := store.Backup(cmd.Context(), s.dataDir, args[0]); err != nil {
				return err
			}
			p.tell("copied the database to %s", args[0])
			return nil
		},
	}
}
