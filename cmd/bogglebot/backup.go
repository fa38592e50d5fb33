package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func (p process) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database, even while the bot runs",
		Long: `Copy the database to a new SQLite file, even while the bot runs, and from PostgreSQL too.
If FILE is -, the copy goes to standard output. 'bogglebot restore' puts it back.`,
		Example: `  bogglebot backup monday.db
  bogglebot backup - | gzip > monday.db.gz`,
		Args: oneArgument("give one name for the copy"),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := p.settings()
			if err != nil {
				return err
			}
			if args[0] == "-" {
				if isTerminal(p.stdout) {
					return usageError{errors.New("a terminal would damage the copy: redirect it to a file, and use docker without -t")}
				}
				return s.data().BackupTo(cmd.Context(), p.stdout)
			}
			if err := s.data().Backup(cmd.Context(), args[0]); err != nil {
				return err
			}
			p.tell("copied the database to %s", args[0])
			return nil
		},
	}
}
