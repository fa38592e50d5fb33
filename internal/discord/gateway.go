package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"bogglebot/internal/wait"
)

const (
	firstReconnectPause   = 500 * time.Millisecond
	longestReconnectPause = 15 * time.Second

	// maxIgnoredResumes is how many resumes in a row may get a hello and then no event
	// before the session is abandoned.
	maxIgnoredResumes = 3
)

// fatalCloses gives the cause and the fix for each close code after which reconnecting
// is useless.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("it refused the shard, though the bot asks for none: check that DISCORD_API_URL leads to Discord or a faithful proxy"),
	4011: errors.New("the bot is in more than the 2,500 servers that one connection may serve: remove it from some, or run a second bot with its own application"),
	4012: errors.New("it no longer speaks API version " + apiVersion + ": upgrade the bot"),
	4013: errors.New("it does not know the intents that the bot asks for: upgrade the bot"),
	4014: errors.New("the Message Content intent is off: switch it on under Privileged Gateway Intents on the Bot page at " + portalURL + ", or start the bot again to play without it"),
}

// Close codes after which a session cannot be resumed.
const (
	closeBadSequence    = 4007
	closeSessionTimeout = 4009
)

// Listen receives gateway events, reconnecting as needed. It returns nil as soon as
// ctx ends or the client is closed. If Discord refuses the bot for a reason that
// reconnecting cannot fix, it returns an error that names the cause and the fix. Ask
// for messageContent only if the [Application] has it. One Listen may run at a time.
//
// It calls handle from the caller's goroutine, in order, with duplicates dropped. A
// panic in handle is logged and loses only that event. While handle runs nothing is
// read, so it must not block, nor call [Client.Close].
func (c *Client) Listen(ctx context.Context, messageContent bool, handle func(Event)) error {
	if !c.addWork() {
		return nil
	}
	defer c.work.Done()
	ctx, cancel := c.untilClosed(ctx)
	defer cancel()

	g := &gateway{
		dispatcher: &dispatcher{client: c, handle: handle, guilds: map[ID]bool{}},
		intents:    discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages,
	}
	if messageContent {
		g.intents |= discordgo.IntentMessageContent
	}
	for {
		err := g.connect(ctx)
		wasUp := c.connected.Swap(false)
		if ctx.Err() != nil {
			return nil
		}
		level := slog.LevelWarn
		if wasUp {
			g.failures, level = 0, slog.LevelInfo // Discord drops connections routinely
			g.emit(Disconnected{})
		}
		if err := fatalError(err); err != nil {
			return err
		}
		g.failures++
		c.log.Log(ctx, level, "no connection to Discord's gateway; trying again", "err", c.redact(err.Error()), "failures", g.failures, "resuming", g.session != nil)
		if sleep(ctx, wait.Pause(g.failures, firstReconnectPause, longestReconnectPause)) != nil {
			return nil
		}
		c.Reconnects.Add(1)
	}
}

// fatalError returns the error that ends Listen, or nil if it should reconnect.
func fatalError(err error) error {
	if errors.Is(err, ErrBadToken) {
		return err
	}
	if code := closeCode(err); fatalCloses[code] != nil {
		return fmt.Errorf("the gateway closed with code %d: %w", code, fatalCloses[code])
	}
	return nil
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// A gateway is what Listen remembers from one connection to the next.
type gateway struct {
	*dispatcher
	intents discordgo.Intent

	address        string    // the URL for new sessions
	session        *session  // nil when there is none to resume
	identifiedAt   time.Time // when the last session was started
	failures       int       // since the gateway was last up
	ignoredResumes int       // resumes in a row that got no answer
}

// connect runs one connection, and returns why it ended.
func (g *gateway) connect(ctx context.Context) error {
	identifying := g.session == nil
	if identifying {
		if err := g.awaitIdentify(ctx); err != nil {
			return err
		}
		g.session = newSession(g.client.token, g.intents)
		g.started, g.resumeURL = false, ""
		g.sequence.Store(-1)
	} else if !wait.For(ctx, g.session.closed) {
		return context.Cause(ctx)
	}

	// Every third attempt uses the main host, in case the resume host stays down.
	address := g.address
	if g.resumeURL != "" && g.failures%3 != 0 {
		address = g.resumeURL
	}
	var result connResult
	remote, err := g.client.dialGateway(ctx, address)
	if err == nil {
		result = g.session.run(ctx, remote, &g.client.work, g.dispatcher)
		err = result.err
	}

	if identifying && !result.helloAt.IsZero() {
		g.identifiedAt = result.helloAt
	}
	if result.events > 0 {
		g.ignoredResumes = 0
	} else if !identifying && !result.helloAt.IsZero() {
		g.ignoredResumes++
	}
	code := closeCode(err)
	if !g.started || g.ignoredResumes >= maxIgnoredResumes || errors.Is(err, errSessionInvalid) || code == closeBadSequence || code == closeSessionTimeout {
		g.session, g.ignoredResumes = nil, 0
	}
	return err
}
