package bot_test

import (
	"context"
	"log"
	"os"
	"os/signal"

	"bogglebot/bot"
)

func ExampleRun() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := bot.Run(ctx, bot.Config{Token: os.Getenv("DISCORD_TOKEN"), DataDir: "data"}); err != nil {
		log.Print(err)
	}
}
