package host

import (
	"context"
	"slices"
	"strconv"
	"time"

	"bogglebot/internal/discord"
)

// searchLimit is the most messages read from a channel's history at one go.
const searchLimit = 10_000

// A Post is a message of a game's that must appear once.
type Post struct {
	Channel  discord.ID
	Nonce    string
	Priority discord.Priority
	Build    func() discord.Message

	// If an earlier attempt may have got through, Since holds a time before it and
	// Mark is the id of a button on the message. A nonce lasts only minutes, so
	// the channel is searched first. If there is too much to read from one time,
	// the search goes on from the next.
	Since []time.Time
	Mark  string
}

// Nonce names a message by its kind and by an id that no other of its kind has.
func Nonce(kind string, id discord.ID) string { return kind + strconv.FormatUint(uint64(id), 36) }

// Send posts p, unless it is there already, and returns its id. If Discord
// takes it only without its files or embeds, the game does without them from then on.
func (g *Game) Send(ctx context.Context, p Post) (discord.ID, error) {
	if id, err := g.search(ctx, p); id != 0 || err != nil {
		return id, err
	}
	permitted := g.Record().Permissions
	var extras discord.Permissions // those that the message relies on
	build := func() discord.Message {
		m := p.Build()
		if len(m.Files) > 0 {
			extras |= discord.AttachFiles
		}
		if len(m.Embeds) > 0 {
			extras |= discord.EmbedLinks
		}
		return m
	}
	id, err := g.env.Discord.Send(ctx, p.Channel, p.Nonce, p.Priority, build)
	for _, without := range []discord.Permissions{discord.AttachFiles, discord.EmbedLinks, discord.AttachFiles | discord.EmbedLinks} {
		if isAny(err, discord.ErrForbidden, discord.ErrRejected) && extras.Has(without) {
			g.permit(permitted &^ without)
			id, err = g.env.Discord.Send(ctx, p.Channel, p.Nonce, p.Priority, build)
		}
	}
	if err != nil { // so the extras were not the trouble
		g.permit(permitted)
	}
	return id, err
}

// permit sets the permissions that the game's messages rely on.
func (g *Game) permit(p discord.Permissions) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.record.Permissions = p
}

// search returns the id of p if it has been posted. Where history cannot be
// read, the nonce is the only guard.
func (g *Game) search(ctx context.Context, p Post) (discord.ID, error) {
	const clockSlack = 10 * time.Second
	for _, since := range p.Since {
		read := 0
		for m, err := range g.env.Discord.History(ctx, p.Channel, discord.IDAt(since.Add(-clockSlack))) {
			if read++; Hopeless(err) || read > searchLimit {
				break
			} else if err != nil {
				return 0, err
			}
			if m.Own && slices.Contains(m.Buttons, p.Mark) {
				return m.ID, nil
			}
		}
		if read <= searchLimit {
			break
		}
	}
	return 0, nil
}

// SetMessage notes where the game's message is. The game knows it even if
// saving fails.
func (g *Game) SetMessage(ctx context.Context, channel, message discord.ID) error {
	g.mu.Lock()
	g.record.Channel, g.record.Message = channel, message
	r := g.record
	g.mu.Unlock()
	return g.env.DB.SaveMessage(ctx, r)
}
