package bot

import (
	"testing"

	"bogglebot/internal/view"
)

func TestEveryCommandHasAHandler(t *testing.T) {
	for _, command := range view.Commands() {
		for _, subcommand := range command.Options {
			if commands[command.Name][subcommand.Name] == nil {
				t.Errorf("/%s %s has no handler", command.Name, subcommand.Name)
			}
		}
		if len(command.Options) != len(commands[command.Name]) {
			t.Errorf("/%s has a handler that is not registered", command.Name)
		}
	}
}
