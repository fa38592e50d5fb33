package sandbox

import (
	"slices"
	"time"
)

// A Guild is a Discord server. The bot is in it until kicked.
type Guild struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`

	s         *Server
	roles     []Role
	members   map[ID]*member
	channels  []*Channel // threads too
	overrides map[commandUser]bool
	outage    bool
}

// A Role is a named set of permissions. Unless it is Mentionable, pinging it
// takes [MentionEveryone].
type Role struct {
	ID          ID          `json:"id"`
	Name        string      `json:"name"`
	Permissions Permissions `json:"permissions"`
	Mentionable bool        `json:"mentionable"`
}

// A member is replaced, never modified, so events can share it.
type member struct {
	Nick     *string   `json:"nick"`
	Roles    []ID      `json:"roles"`
	JoinedAt time.Time `json:"joined_at"`
	Flags    int       `json:"flags"`

	permissions Permissions // before overwrites
}

// A memberView is a member with the extras that some payloads carry.
type memberView struct {
	*member
	User        *Account     `json:"user,omitempty"`
	Permissions *Permissions `json:"permissions,omitempty"`
}

type commandUser struct {
	command string
	user    ID
}

// AddGuild makes a guild with the bot in it and no channels.
func (s *Server) AddGuild(name string) *Guild {
	s.mu.Lock()
	defer s.unlock()
	return s.addGuild(s.namedID("guild", name), name)
}

func (s *Server) addGuild(id ID, name string) *Guild {
	g := &Guild{ID: id, Name: name, s: s, members: map[ID]*member{}, overrides: map[commandUser]bool{}}
	g.roles = []Role{{ID: g.ID, Name: "@everyone", Permissions: everyonePermissions}}
	s.guilds = append(s.guilds, g)
	g.join(s.bot, 0)
	return g
}

// AddMember makes a person and has them [Guild.Join].
func (g *Guild) AddMember(name string, extra Permissions) *User {
	u := g.s.AddUser(name)
	g.Join(u, extra)
	return u
}

// Join makes u a member who may chat, react and use commands, and has the extra
// permissions through a role of their own. Joining again replaces those.
// Joining [Server.Bot] undoes a kick.
func (g *Guild) Join(u *User, extra Permissions) {
	g.s.mu.Lock()
	defer g.s.unlock()
	g.join(u, extra)
}

func (g *Guild) join(u *User, extra Permissions) {
	m := &member{Roles: []ID{}, JoinedAt: g.s.Now().UTC(), permissions: everyonePermissions | extra}
	if extra != 0 {
		m.Roles = []ID{g.addRole(Role{Name: u.Name(), Permissions: extra}).ID}
	}
	arriving := u == g.s.bot && !g.hasBot()
	g.members[u.ID] = m
	if arriving {
		g.announce("GUILD_CREATE", g.wire())
	}
	g.s.notify(Change{Kind: WorldChanged})
}

// SetNick gives a member a name for this guild alone.
func (g *Guild) SetNick(u *User, nick string) {
	g.s.mu.Lock()
	defer g.s.unlock()
	if old := g.members[u.ID]; old != nil {
		m := *old
		m.Nick = &nick
		g.members[u.ID] = &m
		g.s.notify(Change{Kind: WorldChanged})
	}
}

// AddRole makes a role that grants nothing, to be picked and pinged.
func (g *Guild) AddRole(name string) Role {
	g.s.mu.Lock()
	defer g.s.unlock()
	return g.addRole(Role{Name: name})
}

// AddMentionableRole is [Guild.AddRole] for a role that anyone may ping.
func (g *Guild) AddMentionableRole(name string) Role {
	g.s.mu.Lock()
	defer g.s.unlock()
	return g.addRole(Role{Name: name, Mentionable: true})
}

func (g *Guild) addRole(r Role) Role {
	r.ID = g.s.namedID("role", g.Name+" "+r.Name)
	g.roles = append(g.roles, r)
	g.announce("GUILD_ROLE_CREATE", object{"guild_id": g.ID, "role": r})
	return r
}

// Roles lists the guild's roles, @everyone first.
func (g *Guild) Roles() []Role {
	g.s.mu.Lock()
	defer g.s.unlock()
	return slices.Clone(g.roles)
}

// OverrideCommand allows or forbids a top-level command for u whatever its
// default_member_permissions say, as a server's Integrations page can.
func (g *Guild) OverrideCommand(name string, u *User, allowed bool) {
	g.s.mu.Lock()
	defer g.s.unlock()
	g.overrides[commandUser{name, u.ID}] = allowed
	g.s.notify(Change{Kind: WorldChanged})
}

// KickBot removes the bot and its guild commands.
func (g *Guild) KickBot() {
	g.s.mu.Lock()
	defer g.s.unlock()
	g.announce("GUILD_DELETE", object{"id": g.ID})
	delete(g.members, g.s.bot.ID)
	delete(g.s.commands, g.ID)
}

// SetOutage begins or ends an outage. While it lasts, nobody can act in the
// guild and requests about its channels get 503.
func (g *Guild) SetOutage(down bool) {
	g.s.mu.Lock()
	defer g.s.unlock()
	g.outage = down
	if down {
		g.announce("GUILD_DELETE", g.unavailable())
	} else {
		g.announce("GUILD_CREATE", g.wire())
	}
}

func (g *Guild) hasBot() bool { return g.members[g.s.bot.ID] != nil }

// announce tells watchers, and the bot if it is here, of a change to the guild.
func (g *Guild) announce(event string, data object) {
	if g.hasBot() {
		g.s.dispatch(g.ID, intentGuilds, event, data)
	}
	g.s.notify(Change{Kind: WorldChanged})
}

func (g *Guild) unavailable() object { return object{"id": g.ID, "unavailable": true} }

// wire is the body of GUILD_CREATE. Without the members intent it lists only the bot.
func (g *Guild) wire() object {
	channels, threads, none := []object{}, []object{}, []object{}
	for _, c := range g.channels {
		if c.Parent == nil {
			channels = append(channels, c.wire())
		} else if !c.isArchived() {
			threads = append(threads, c.wire())
		}
	}
	me := memberView{member: g.members[g.s.bot.ID], User: &g.s.bot.Account}
	return object{
		"id": g.ID, "name": g.Name, "icon": nil, "owner_id": g.ID, "preferred_locale": locale,
		"unavailable": false, "large": false, "joined_at": g.ID.Time(), "member_count": len(g.members),
		"roles": slices.Clone(g.roles), "members": []memberView{me}, "channels": channels, "threads": threads,
		"features": none, "emojis": none, "stickers": none, "voice_states": none, "presences": none,
		"stage_instances": none, "guild_scheduled_events": none, "soundboard_sounds": none,
	}
}
