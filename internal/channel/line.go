package channel

import (
	"sync"
	"sync/atomic"

	"bogglebot/internal/wait"
)

// A line lets goroutines take turns, in the order that they joined it.
type line struct {
	last   atomic.Pointer[chan struct{}] // closed when whoever joined last has left
	length atomic.Int32
}

// A Place is one goroutine's place in a line. It must Wait, and then Leave. A
// nil Place does neither.
type Place struct {
	ahead *chan struct{}
	leave func()
}

func (l *line) join() *Place {
	left := make(chan struct{})
	l.length.Add(1)
	return &Place{ahead: l.last.Swap(&left), leave: sync.OnceFunc(func() {
		l.length.Add(-1)
		close(left)
	})}
}

// Wait blocks until everyone ahead has left.
func (p *Place) Wait() {
	if p != nil && p.ahead != nil {
		<-*p.ahead
	}
}

// Leave ends the turn. Calling it again does nothing.
func (p *Place) Leave() {
	if p != nil {
		p.leave()
	}
}

// do runs job in its turn.
func (p *Place) do(job func()) {
	wait.GrowStack()
	p.Wait()
	defer p.Leave()
	job()
}
