package bot

import (
	"log/slog"
	"testing"
	"testing/synctest"

	"bogglebot/internal/discord"
	"bogglebot/internal/sandbox"
	"bogglebot/internal/sandbox/sandboxtest"
	"bogglebot/internal/shard"
)

func TestAProcessWithoutShardZeroRegistersNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := sandboxtest.InMemory(t, sandbox.Config{})
		client, err := discord.New(discord.Config{Token: d.Token(), APIURL: d.URL(), Dial: d.Dial})
		if err != nil {
			t.Fatal(err)
		}
		defer client.Close()
		b := &bot{discord: client, shards: shard.One(1, 2), log: slog.New(slog.DiscardHandler)}
		if err := b.register(t.Context(), discord.Application{ID: discord.ID(d.Bot().ID)}, 0); err != nil || len(d.Requests()) > 0 {
			t.Errorf("error %v, and requests %v", err, d.Requests())
		}
	})
}
