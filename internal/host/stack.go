package host

import "sync"

// onOwnStack runs f in a new goroutine, and waits for it. A goroutine is slow to
// give back the stack that it has grown, and a round's two mostly wait: judging
// and drawing elsewhere keeps them to a fraction of the size.
func onOwnStack(f func()) {
	var done sync.WaitGroup
	done.Go(f)
	done.Wait()
}
