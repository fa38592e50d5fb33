package host

import (
	"sync"

	"bogglebot/internal/view"
)

// inboxLimit is far more than a channel sends in the seconds that a failing
// database can hold its owner up.
const inboxLimit = 2000

// An inbox is a bounded queue of jobs for one goroutine. Unlike a channel, it
// takes no memory for room that it does not use.
type inbox struct {
	bell Bell

	mu     sync.Mutex
	jobs   []func()
	closed bool
}

// put adds a job, which will be run unless put fails.
func (in *inbox) put(job func()) error {
	in.mu.Lock()
	defer in.mu.Unlock()
	switch {
	case in.closed:
		return view.RoundOver
	case len(in.jobs) >= inboxLimit:
		return view.TooBusy
	}
	in.jobs = append(in.jobs, job)
	in.bell.Ring()
	return nil
}

// force adds a job past the limit, for the one helper that the owner waits for.
func (in *inbox) force(job func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.jobs = append(in.jobs, job)
	in.bell.Ring()
}

// runAll runs the jobs that are waiting now, in order.
func (in *inbox) runAll() {
	in.mu.Lock()
	jobs := in.jobs
	in.jobs = nil
	in.mu.Unlock()
	for _, job := range jobs {
		job()
	}
}

// close refuses further jobs, and runs those that were accepted.
func (in *inbox) close() {
	in.mu.Lock()
	in.closed = true
	in.mu.Unlock()
	in.runAll()
}

// ask adds a job, and returns a function that waits for its result. A panic in
// the job is raised there, so that it costs one request and not the round.
func ask[T any](in *inbox, job func() (T, error)) func() (T, error) {
	var result T
	var jobErr error
	var panicked any
	done := make(chan struct{})
	err := in.put(func() {
		defer close(done)
		defer func() { panicked = recover() }()
		result, jobErr = job()
	})
	return func() (T, error) {
		if err != nil {
			return result, err
		}
		if <-done; panicked != nil {
			panic(panicked)
		}
		return result, jobErr
	}
}
