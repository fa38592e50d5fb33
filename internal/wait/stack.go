package wait

import "runtime"

// GrowStack gives a new goroutine a stack of 16 KB, which is what a guess needs. Left to
// itself the stack doubles several times, deep in calls that must all be moved each time.
//
//go:noinline
func GrowStack() {
	var frame [10 << 10]byte
	runtime.KeepAlive(&frame)
}
