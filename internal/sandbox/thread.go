package sandbox

import (
	"net/http"
	"slices"
	"time"
)

const defaultIdleMinutes = 3 * 24 * 60

// thread is the state that only threads have.
type thread struct {
	owner       ID
	archived    bool
	locked      bool
	idleMinutes int // how long without a message before it archives itself
	active      time.Time
}

// AddThread makes a public thread that belongs to u.
func (c *Channel) AddThread(u *User, name string) *Channel {
	c.s.mu.Lock()
	defer c.s.unlock()
	return c.addThread(u, name, PublicThread, defaultIdleMinutes)
}

func (c *Channel) addThread(u *User, name string, t ChannelType, idleMinutes int) *Channel {
	return c.s.addChannel(&Channel{
		Name: name, Type: t, Guild: c.Guild, Parent: c,
		thread: thread{owner: u.ID, idleMinutes: idleMinutes, active: c.s.Now()},
	})
}

// Threads lists the channel's threads, oldest first, archived ones included.
func (c *Channel) Threads() []*Channel {
	c.s.mu.Lock()
	defer c.s.unlock()
	return c.threads()
}

func (c *Channel) threads() []*Channel {
	if c.Guild == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.Guild.channels), func(t *Channel) bool { return t.Parent != c })
}

// Archive closes a thread: edits and reactions fail until a message reopens it.
func (c *Channel) Archive() { c.changeThread(func() { c.archived = true }) }

// SetLocked locks or unlocks a thread. Writing in a locked one takes [ManageThreads].
func (c *Channel) SetLocked(locked bool) { c.changeThread(func() { c.locked = locked }) }

func (c *Channel) changeThread(change func()) {
	if c.Parent == nil {
		panic("sandbox: #" + c.Name + " is not a thread")
	}
	c.s.mu.Lock()
	defer c.s.unlock()
	change()
	c.announce("UPDATE", c.wire())
}

func (c *Channel) isArchived() bool {
	return c.Parent != nil && (c.archived || c.s.Now().Sub(c.active) >= time.Duration(c.idleMinutes)*time.Minute)
}

func (c *Channel) locksOut(u *User) bool { return c.locked && !c.permissions(u).Has(ManageThreads) }

// touch notes activity, which reopens an archived thread.
func (c *Channel) touch() {
	reopened := c.isArchived()
	c.archived, c.active = false, c.s.Now()
	if reopened {
		c.announce("UPDATE", c.wire())
	}
}

func (c *Channel) metadata() *threadMetadata {
	return &threadMetadata{Archived: c.isArchived(), Locked: c.locked, IdleMinutes: c.idleMinutes, Since: c.active.UTC()}
}

func (s *Server) startThread(r *call) (any, *refusal) {
	body := struct {
		Name        string      `json:"name"`
		Type        ChannelType `json:"type"`
		IdleMinutes int         `json:"auto_archive_duration"`
	}{Type: PrivateThread, IdleMinutes: defaultIdleMinutes} // private is Discord's default too
	if no := decode(r.Body, &body); no != nil {
		return nil, no
	}
	var v validator
	v.text("name", body.Name, 1, 100)
	oneOf(&v, "type", body.Type, PublicThread, PrivateThread)
	oneOf(&v, "auto_archive_duration", body.IdleMinutes, 60, 1440, 4320, 10080)
	if no := v.refusal(); no != nil {
		return nil, no
	}
	need := CreatePublicThreads
	if body.Type == PrivateThread {
		need = CreatePrivateThreads
	}

	s.mu.Lock()
	defer s.unlock()
	c, no := s.reach(r.Channel, need)
	switch {
	case no != nil:
		return nil, no
	case c.Type != TextChannel:
		return nil, wrongChannelType
	}
	t := c.addThread(s.bot, body.Name, body.Type, body.IdleMinutes)
	if t.Type == PublicThread {
		notice := c.newMessage(s.bot)
		notice.Type, notice.Content = threadNotice, t.Name
		notice.Reference = &Reference{ChannelID: t.ID, GuildID: c.Guild.ID}
		c.post(notice)
	}
	r.status = http.StatusCreated
	return t.wire(), nil
}
