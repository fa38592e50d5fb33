package discord

// recentIDs is how many ids, at least, are remembered to catch an event that
// comes again under a new sequence number.
const recentIDs = 4096

// recent is a set of the latest ids, in bounded memory: when the newer half is
// full, the older is emptied and they change places. Its zero value is empty.
type recent struct{ newer, older map[ID]struct{} }

// add reports whether id was not yet in the set.
func (r *recent) add(id ID) bool {
	_, inNewer := r.newer[id]
	_, inOlder := r.older[id]
	if inNewer || inOlder {
		return false
	}
	if len(r.newer) == recentIDs {
		clear(r.older)
		r.newer, r.older = r.older, r.newer
	}
	if r.newer == nil {
		r.newer = map[ID]struct{}{}
	}
	r.newer[id] = struct{}{}
	return true
}
