package sandbox

import (
	"maps"
	"time"
)

// An expiring map forgets each entry at its own time. The zero value is empty.
type expiring[K comparable, V any] struct {
	entries map[K]timed[V]
	sweepAt int // the size at which dead entries are next cleared out
}

type timed[V any] struct {
	value V
	until time.Time
}

func (e *expiring[K, V]) get(key K, now time.Time) (timed[V], bool) {
	if entry, ok := e.entries[key]; ok && now.Before(entry.until) {
		return entry, true
	}
	return timed[V]{}, false
}

func (e *expiring[K, V]) put(key K, entry timed[V], now time.Time) {
	if e.entries == nil {
		e.entries = map[K]timed[V]{}
	}
	if len(e.entries) >= e.sweepAt {
		maps.DeleteFunc(e.entries, func(_ K, old timed[V]) bool { return !now.Before(old.until) })
		e.sweepAt = 2*len(e.entries) + 64
	}
	e.entries[key] = entry
}

// shift removes the first item and lets go of what it points to.
func shift[T any](list []T) []T {
	clear(list[:1])
	return list[1:]
}

// appendBounded appends, dropping the oldest item to stay within limit.
func appendBounded[T any](list []T, item T, limit int) []T {
	if len(list) >= limit {
		list = shift(list)
	}
	return append(list, item)
}

// find returns the first item that matches.
func find[T any](list []T, match func(T) bool) (found T, ok bool) {
	for _, item := range list {
		if match(item) {
			return item, true
		}
	}
	return found, false
}

// orEmpty makes a nil list encode as [] instead of null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// An object is JSON that is only ever written, and too rarely to earn a struct.
type object = map[string]any
