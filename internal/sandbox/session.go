package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	resumeWindow = 3 * time.Minute
	maxBacklog   = 50_000 // events kept for a replay
)

type intents int

const (
	intentGuilds         intents = 1 << 0
	intentMembers        intents = 1 << 1
	intentPresences      intents = 1 << 8
	intentGuildMessages  intents = 1 << 9
	intentGuildReactions intents = 1 << 10
	intentContent        intents = 1 << 15
	knownIntents         intents = 1<<17 - 1 | 3<<20 | 3<<24

	// directShift turns a guild's message or reaction intent into the one for DMs.
	directShift = 3
)

// A session outlives its connection for a while, so that it can be resumed.
type session struct {
	id       string
	intents  intents
	shard    shardPair
	seq      int
	backlog  []frame // the latest dispatches, ending with number seq
	link     *link
	detached time.Time
}

// dispatch sends an event to every session that has the guild, which may be 0, and the intent.
func (s *Server) dispatch(guild ID, intent intents, name string, data any) {
	for _, sess := range s.gateway.sessions {
		if s.expire(sess) || !sess.shard.has(guild) || sess.intents&intent != intent {
			continue
		}
		if m, ok := data.(messageEvent); ok && sess.intents&intentContent == 0 {
			m.Message = m.withoutContent()
			sess.emit(name, m)
		} else {
			sess.emit(name, data)
		}
	}
}

// expire ends a session that has been away too long, and reports whether it did.
func (s *Server) expire(sess *session) bool {
	expired := sess.link == nil && s.Now().Sub(sess.detached) >= resumeWindow
	if expired {
		delete(s.gateway.sessions, sess.id)
	}
	return expired
}

func (sess *session) emit(name string, data any) {
	sess.seq++
	f := frame{Op: opDispatch, Name: &name, Seq: new(sess.seq), Data: data}
	sess.backlog = appendBounded(sess.backlog, f, maxBacklog)
	if sess.link != nil {
		sess.link.send(f)
	}
}

// latest returns the last n dispatches, less those that belong to a handshake.
func (sess *session) latest(n int) []frame {
	frames := slices.Clone(sess.backlog[max(len(sess.backlog)-n, 0):])
	return slices.DeleteFunc(frames, func(f frame) bool { return *f.Name == "READY" || *f.Name == "RESUMED" })
}

func (l *link) attach(sess *session) {
	if sess.link != nil {
		sess.link.cut()
	}
	l.session, sess.link = sess, l
	l.s.changed.fire()
}

func (l *link) detach() {
	if sess := l.session; sess != nil {
		l.session, sess.link, sess.detached = nil, nil, l.s.Now()
		l.s.changed.fire()
	}
}

func (l *link) endSession() {
	if l.session != nil {
		delete(l.s.gateway.sessions, l.session.id)
		l.detach()
	}
}

// credentials is the body of an identify or a resume.
type credentials struct {
	Token      string                     `json:"token"`
	Intents    *intents                   `json:"intents"`
	Properties map[string]json.RawMessage `json:"properties"`
	Shard      []int                      `json:"shard"`
	SessionID  string                     `json:"session_id"`
	Seq        int                        `json:"seq"`
}

func (l *link) logIn(op int, data json.RawMessage) {
	var c credentials
	switch {
	case l.session != nil:
		l.close(closeAuthenticated)
	case json.Unmarshal(data, &c) != nil || op == opIdentify && c.Properties == nil:
		l.close(closeDecodeError)
	case !l.s.accepts(strings.TrimPrefix(c.Token, "Bot ")):
		l.close(closeBadToken)
	case op == opIdentify:
		l.identify(c)
	case !l.spoil():
		l.resume(c)
	}
}

func (l *link) identify(c credentials) {
	s := l.s
	s.stats.Identifies++
	s.changed.fire()
	denied := intentMembers | intentPresences
	if s.cfg.NoMessageContent {
		denied |= intentContent
	}
	shard, validShard := readShardPair(c.Shard)
	switch {
	case !s.use(identifyLimit, "").ok:
		s.revokeToken()
	case c.Intents == nil || *c.Intents&^knownIntents != 0:
		l.close(closeBadIntents)
	case *c.Intents&denied != 0:
		l.close(closeDeniedIntents)
	case !validShard:
		l.close(closeBadShard)
	case len(s.guildsOn(shard)) > s.cfg.GuildsPerShard:
		l.close(closeMustShard)
	case l.spoil():
	case !s.cfg.NoRateLimits && !s.use(identifyPace, strconv.Itoa(shard.id%s.cfg.MaxConcurrency)).ok:
		l.send(frame{Op: opInvalidSession, Data: false})
	case s.gateway.shardDown[shard.id]:
		l.close(closeUnknownError)
	default:
		l.begin(&session{id: rand.Text(), intents: *c.Intents, shard: shard})
	}
}

func (l *link) begin(sess *session) {
	s := l.s
	s.gateway.sessions[sess.id] = sess
	l.attach(sess)
	if s.cfg.ReadyIsZero {
		sess.seq = -1
	}
	guilds := s.guildsOn(sess.shard)
	unavailable := make([]object, len(guilds))
	for i, g := range guilds {
		unavailable[i] = g.unavailable()
	}
	sess.emit("READY", object{
		"v": 10, "user": s.bot.Account, "guilds": unavailable, "session_id": sess.id,
		"shard":              []int{sess.shard.id, sess.shard.count},
		"resume_gateway_url": "ws://" + s.host + resumePath,
		"application":        object{"id": s.bot.ID, "flags": s.applicationFlags()},
	})
	for _, g := range guilds {
		if !g.outage && sess.intents&intentGuilds != 0 {
			sess.emit("GUILD_CREATE", g.wire())
		}
	}
}

func (l *link) resume(c credentials) {
	sess := l.s.gateway.sessions[c.SessionID]
	switch {
	case sess == nil || l.s.expire(sess) || sess.seq-c.Seq > len(sess.backlog):
		l.send(frame{Op: opInvalidSession, Data: false})
	case l.s.gateway.shardDown[sess.shard.id]:
		l.close(closeUnknownError)
	case c.Seq > sess.seq:
		l.attach(sess) // so that the close ends it
		l.close(closeBadSeq)
	default:
		l.attach(sess)
		for _, f := range sess.latest(sess.seq - c.Seq) {
			l.send(f)
		}
		l.s.stats.Resumes++
		sess.emit("RESUMED", object{})
	}
}
