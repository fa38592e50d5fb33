package sandbox

import "time"

// Flags are a message's flag bits.
type Flags int

// The flags that the sandbox acts on.
const (
	FlagNoEmbeds Flags = 1 << 2
	FlagPrivate  Flags = 1 << 6  // ephemeral
	FlagLoading  Flags = 1 << 7  // a deferral's "thinking" placeholder
	FlagSilent   Flags = 1 << 12 // no push notification
	FlagLayout   Flags = 1 << 15 // the newer components, with no content or embeds
)

// Message types.
const (
	threadNotice = 18
	replyMessage = 19
	commandReply = 20
)

// A Message is a snapshot of one message. It encodes to Discord's JSON.
type Message struct {
	ID              ID           `json:"id"`
	ChannelID       ID           `json:"channel_id"`
	Type            int          `json:"type"`
	Author          Account      `json:"author"`
	Content         string       `json:"content"`
	Timestamp       time.Time    `json:"timestamp"`
	Edited          *time.Time   `json:"edited_timestamp"`
	Flags           Flags        `json:"flags"`
	Embeds          []Embed      `json:"embeds"`
	Attachments     []Attachment `json:"attachments"`
	Components      []Component  `json:"components"`
	Reactions       []Reaction   `json:"reactions,omitempty"`
	Mentions        []Account    `json:"mentions"`
	MentionRoles    []ID         `json:"mention_roles"`
	MentionEveryone bool         `json:"mention_everyone"`
	Pinned          bool         `json:"pinned"`
	TTS             bool         `json:"tts"`
	Reference       *Reference   `json:"message_reference,omitempty"`
	RepliesTo       *Message     `json:"referenced_message,omitempty"`

	// These are set on an answer to an interaction.
	WebhookID     ID      `json:"webhook_id,omitempty"`
	ApplicationID ID      `json:"application_id,omitempty"`
	Origin        *Origin `json:"interaction_metadata,omitempty"`

	// Nonce is what the bot sent with the message. As on Discord, the bot gets
	// it back in the response and the event, but not from history.
	Nonce string `json:"-"`

	channel *Channel
}

// An Origin is the interaction that a message answers.
type Origin struct {
	ID     ID              `json:"id"`
	Type   InteractionType `json:"type"`
	User   Account         `json:"user"`
	Name   string          `json:"name,omitempty"` // the command, with its subcommand
	Owners owners          `json:"authorizing_integration_owners"`
}

// A Reference points at the message replied to, or at the thread announced.
type Reference struct {
	MessageID ID `json:"message_id,omitempty"`
	ChannelID ID `json:"channel_id,omitempty"`
	GuildID   ID `json:"guild_id,omitempty"`
}

// An Embed is a rich embed.
type Embed struct {
	Type        string       `json:"type"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Image       EmbedImage   `json:"image,omitzero"`
	Thumbnail   EmbedImage   `json:"thumbnail,omitzero"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
}

// An EmbedAuthor is the line above an embed's title.
type EmbedAuthor struct {
	Name string `json:"name"`
}

// An EmbedField is a titled paragraph of an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// An EmbedImage is a picture in an embed.
type EmbedImage struct {
	URL string `json:"url"`
}

// An EmbedFooter is an embed's last line.
type EmbedFooter struct {
	Text string `json:"text"`
}

// An Attachment is an uploaded file. The sandbox serves it at URL.
type Attachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"` // the alt text
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	ProxyURL    string `json:"proxy_url"`
	Data        []byte `json:"-"`
}

// A Reaction is an emoji that the bot put on a message.
type Reaction struct {
	Emoji Emoji `json:"emoji"`
	Count int   `json:"count"`
	Me    bool  `json:"me"`
}

// An Emoji is a Unicode emoji.
type Emoji struct {
	Name string `json:"name"`
}

// Private reports whether only the person it answers can see the message.
func (m Message) Private() bool { return m.Flags&FlagPrivate != 0 }

// Loading reports whether the message is a deferral that is yet to be filled in.
func (m Message) Loading() bool { return m.Flags&FlagLoading != 0 }

func (m Message) shownTo(u *User) bool { return !m.Private() || m.Origin.User.ID == u.ID }

func (m *Message) replyTo(parent *Message) {
	quoted := *parent
	quoted.RepliesTo = nil
	m.Type, m.RepliesTo = replyMessage, &quoted
	m.Reference = &Reference{MessageID: parent.ID, ChannelID: parent.ChannelID, GuildID: parent.channel.guildID()}
}

// withoutContent returns m as a bot without the Message Content intent gets it.
func (m *Message) withoutContent() *Message {
	bot := m.channel.s.bot.ID
	seen := *m
	_, mentioned := find(m.Mentions, func(a Account) bool { return a.ID == bot })
	if m.channel.Guild != nil && m.Author.ID != bot && !mentioned {
		seen.Content, seen.Embeds, seen.Attachments, seen.Components = "", []Embed{}, []Attachment{}, []Component{}
	}
	if m.RepliesTo != nil {
		seen.RepliesTo = m.RepliesTo.withoutContent()
	}
	return &seen
}
