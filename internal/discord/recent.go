package discord

// recentEvents is how many events, at least, are remembered to catch one that
// comes again under a new sequence number.
const recentEvents = 4096

// An occurrence is something that can happen only once to an id.
type occurrence struct {
	what happening
	id   ID
}

type happening int

const (
	created happening = iota
	messageRemoved
	channelRemoved // a thread may share its id with the message it grew from
)

// recent is a set of the latest occurrences, in bounded memory: when the newer
// half is full, the older is emptied and they change places. Its zero value is
// empty.
type recent struct{ newer, older map[occurrence]bool }

// add reports whether the occurrence was not yet in the set.
func (r *recent) add(what happening, id ID) bool {
	o := occurrence{what, id}
	if r.newer[o] || r.older[o] {
		return false
	}
	if len(r.newer) == recentEvents {
		clear(r.older)
		r.newer, r.older = r.older, r.newer
	}
	if r.newer == nil {
		r.newer = map[occurrence]bool{}
	}
	r.newer[o] = true
	return true
}
