package discord

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A dispatcher turns the gateway's events into this package's, once each.
type dispatcher struct {
	client *Client
	handle func(Event)
	seen   recent

	// Of the current session:
	started   bool
	resumeURL string
	sequence  int64
	guilds    map[ID]bool
}

func newDispatcher(c *Client, handle func(Event)) *dispatcher {
	return &dispatcher{client: c, handle: handle, guilds: map[ID]bool{}}
}

func (d *dispatcher) forgetSession() { d.started, d.resumeURL, d.sequence = false, "", 0 }

func (d *dispatcher) dispatch(e *discordgo.Event) {
	name := strings.ToLower(e.Type)
	if name != "resumed" && e.Sequence <= d.sequence {
		return
	}
	d.sequence = max(d.sequence, e.Sequence)

	var err error
	switch name {
	case "ready":
		err = read(e, d.ready)
	case "resumed":
		if !d.client.connected.Swap(true) {
			d.emit(Resumed{})
		}
	case "message_create":
		err = read(e, d.message)
	case "interaction_create":
		err = read(e, d.interaction)
	case "guild_create":
		err = read(e, d.guildCreated)
	case "guild_delete":
		err = read(e, d.guildDeleted)
	case "channel_delete", "thread_delete":
		err = read(e, d.channelDeleted)
	case "message_delete", "message_delete_bulk":
		err = read(e, d.messagesDeleted)
	}
	if err != nil {
		d.client.log.Warn("skipped an event that could not be read", "event", name, "err", err)
	}
}

func read[T any](e *discordgo.Event, use func(*T)) error {
	in, err := decodeLoosely[T](e.RawData)
	if err == nil {
		use(&in)
	}
	return err
}

// emit calls the handler, and survives its panic.
func (d *dispatcher) emit(e Event) {
	defer func() {
		if p := recover(); p != nil {
			d.client.log.Error("an event handler panicked", "event", fmt.Sprintf("%T", e), "panic", d.client.redact(fmt.Sprint(p)), "stack", string(debug.Stack()))
		}
	}()
	d.handle(e)
}

type readyIn struct {
	User      identified   `json:"user"`
	Guilds    []identified `json:"guilds"`
	ResumeURL string       `json:"resume_gateway_url"`
}

func (d *dispatcher) ready(in *readyIn) {
	d.started, d.resumeURL = true, in.ResumeURL
	clear(d.guilds)
	var ready Ready
	for _, g := range in.Guilds {
		d.guilds[g.ID] = true
		ready.Guilds = append(ready.Guilds, g.ID)
	}
	d.client.self.Store(uint64(in.User.ID))
	d.client.connected.Store(true)
	d.emit(ready)
}

// message passes over the bot's private answers, which Discord echoes like any
// other message though they are no part of the channel.
func (d *dispatcher) message(in *messageIn) {
	if in.Flags&discordgo.MessageFlagsEphemeral == 0 && d.first(in.ID) {
		d.emit(in.posted(ID(d.client.self.Load())))
	}
}

func (d *dispatcher) interaction(in *interactionIn) {
	if in.Kind >= CommandUsed && in.Kind <= FormSent && d.first(in.ID) {
		d.emit(in.interaction())
	}
}

// first reports whether a message or interaction is new, and sets the clock by it.
func (d *dispatcher) first(id ID) bool {
	d.client.clock.passed(id.Time())
	return d.seen.add(created, id)
}

func (d *dispatcher) guildCreated(in *identified) {
	if !d.guilds[in.ID] {
		d.guilds[in.ID] = true
		d.emit(GuildJoined{Guild: in.ID})
	}
}

type guildDeleteIn struct {
	ID     ID   `json:"id"`
	Outage bool `json:"unavailable"`
}

func (d *dispatcher) guildDeleted(in *guildDeleteIn) {
	if !in.Outage && d.guilds[in.ID] {
		delete(d.guilds, in.ID)
		d.emit(GuildRemoved{Guild: in.ID})
	}
}

func (d *dispatcher) channelDeleted(in *identified) {
	if d.seen.add(channelRemoved, in.ID) {
		d.emit(ChannelDeleted{Channel: in.ID})
	}
}

type messageDeleteIn struct {
	ID      ID   `json:"id"`
	IDs     []ID `json:"ids"`
	Channel ID   `json:"channel_id"`
}

func (d *dispatcher) messagesDeleted(in *messageDeleteIn) {
	if in.ID != 0 {
		in.IDs = append(in.IDs, in.ID)
	}
	for _, id := range in.IDs {
		if d.seen.add(messageRemoved, id) {
			d.emit(MessageDeleted{Channel: in.Channel, Message: id})
		}
	}
}
