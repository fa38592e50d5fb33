package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

// maxAnswering bounds the answers to interactions that are under way at once.
const maxAnswering = 4096

// A hook is the means to answer one interaction. Its routes have limits of their
// own, which are kept here so that they go when the interaction does.
type hook struct {
	app     ID
	token   string
	focused OptionKind

	busy      chan struct{} // holds a value while a later answer is under way
	notBefore time.Time     // belongs to whoever filled busy
}

func newHook(app ID, token string) *hook {
	return &hook{app: app, token: url.PathEscape(token), busy: make(chan struct{}, 1)}
}

// turn blocks until the interaction's own limit allows another request.
func (h *hook) turn(ctx context.Context) (release func(), err error) {
	select {
	case h.busy <- struct{}{}:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	release = func() { <-h.busy }
	if wait := time.Until(h.notBefore); wait > longestWait {
		err = limitedFor(wait)
	} else {
		err = sleep(ctx, wait)
	}
	if err != nil {
		release()
	}
	return release, err
}

// Reply answers an interaction with a new message.
func (c *Client) Reply(ctx context.Context, i *Interaction, m Message) error {
	return c.callback(ctx, i, "reply", discordgo.InteractionResponseChannelMessageWithSource, m.creation(), m.Files...)
}

// Update answers an interaction by replacing the whole of the message that holds
// its component, files included.
func (c *Client) Update(ctx context.Context, i *Interaction, m Message) error {
	return c.callback(ctx, i, "update message", discordgo.InteractionResponseUpdateMessage, m.replacement(), m.Files...)
}

// ShowForm answers a command or a component with a form.
func (c *Client) ShowForm(ctx context.Context, i *Interaction, f Form) error {
	return c.callback(ctx, i, "show form", discordgo.InteractionResponseModal, f.out())
}

// Suggest answers a [Completing] interaction with up to 25 choices.
func (c *Client) Suggest(ctx context.Context, i *Interaction, choices []Choice) error {
	var data struct {
		Choices []choiceOut `json:"choices"`
	}
	if i.hook != nil {
		data.Choices = choicesOut(i.hook.focused, choices)
	}
	return c.callback(ctx, i, "suggest choices", discordgo.InteractionApplicationCommandAutocompleteResult, data)
}

const originalMessage = "/messages/@original"

// EditReply replaces the whole of an interaction's first answer, files included.
func (c *Client) EditReply(ctx context.Context, i *Interaction, m Message) error {
	return c.answer(ctx, i, &request{action: "edit reply", method: http.MethodPatch, path: originalMessage, body: payload(m.replacement(), m.Files...)})
}

// callback gives an interaction its first answer.
func (c *Client) callback(ctx context.Context, i *Interaction, action string, kind discordgo.InteractionResponseType, data any, files ...File) error {
	out := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data"`
	}{kind, data}
	return c.answer(ctx, i, &request{action: action, method: http.MethodPost, body: payload(out, files...), callback: true})
}

// answer makes a request with an interaction's token, past the queue. The
// request's path is taken to follow the token.
func (c *Client) answer(ctx context.Context, i *Interaction, r *request) error {
	if i.hook == nil {
		return fmt.Errorf("%s: %w: it did not come from Listen", r.action, ErrExpired)
	}
	defer c.answering.Add(-1)
	if c.answering.Add(1) > maxAnswering {
		c.counts.dropped.Add(1)
		return fmt.Errorf("%s: %w", r.action, ErrBusy)
	}
	r.hook = i.hook
	if r.callback {
		r.path = "/interactions/" + i.ID.String() + "/" + i.hook.token + "/callback"
	} else {
		r.path = "/webhooks/" + i.hook.app.String() + "/" + i.hook.token + r.path
	}
	return c.do(ctx, r)
}
