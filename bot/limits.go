package bot

import (
	"maps"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"bogglebot/internal/discord"
)

const (
	// maxRequests bounds the interactions in hand at once.
	maxRequests = 8000
	// Past busyRequests, the gateway lets those in hand run before it reads on. A backlog
	// costs nothing while it is unread, but each request in hand takes memory, and is deferred.
	busyRequests = 256
	// One person may send userBurst interactions at once, and then userRate a second.
	userBurst = 40
	userRate  = 4
	// searchCost is the price of a command that can keep a core busy.
	searchCost = 4
	// A person who is over the limit is told so once in warningPause.
	warningPause = 5 * time.Second
	sweepPause   = time.Minute
)

// limits keeps one person's flood from delaying anyone else. Only inHand may be
// used from outside the gateway's goroutine.
type limits struct {
	inHand  atomic.Int64
	users   map[discord.ID]*userLimit
	sweptAt time.Time
}

type userLimit struct {
	*rate.Limiter
	warnedAt time.Time
}

// admit says whether to answer an interaction and, if so, whether only with a
// request to slow down. It goes by when each was made, since after an outage many arrive together.
func (l *limits) admit(i *discord.Interaction) (answer, slowDown bool) {
	now := i.ID.Time()
	if l.inHand.Load() >= maxRequests {
		return false, false
	}
	l.sweep(now)
	user := l.users[i.User.ID]
	if user == nil {
		user = &userLimit{Limiter: rate.NewLimiter(userRate, userBurst)}
		l.users[i.User.ID] = user
	}
	cost := 1
	if i.Subcommand == "solve" || i.Options["with"] != "" {
		cost = searchCost
	}
	switch {
	case user.AllowN(now, cost):
		return true, false
	case i.Kind == discord.Completing || now.Sub(user.warnedAt) < warningPause:
		return false, false
	}
	user.warnedAt = now
	return true, true
}

// sweep forgets the people who have gone quiet.
func (l *limits) sweep(now time.Time) {
	if now.Sub(l.sweptAt) < sweepPause {
		return
	}
	maps.DeleteFunc(l.users, func(_ discord.ID, user *userLimit) bool { return user.TokensAt(now) >= userBurst })
	l.users, l.sweptAt = maps.Collect(maps.All(l.users)), now // a map never shrinks by itself
}
