package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"time"
)

// logSize bounds the lists of requests and of missed interactions.
const logSize = 4096

// A Request is an HTTP request that the bot made.
type Request struct {
	At      time.Time
	Route   Route
	Path    string // with its query
	Channel ID     // from the path or the interaction; zero if there is none
	Body    []byte // the JSON, or the payload_json part

	// The outcome, which a request given to [Server.Intercept] does not have yet.
	Status   int    // zero if the connection was dropped
	Code     int    // Discord's error code
	Problem  string // why it was refused
	Injected bool   // a [Fault] decided the outcome
}

func (r Request) String() string {
	if r.Problem == "" {
		return fmt.Sprintf("%s: %d", r.Route, r.Status)
	}
	return fmt.Sprintf("%s: %d, code %d: %s", r.Route, r.Status, r.Code, r.Problem)
}

// Stats are counts since the server started.
type Stats struct {
	Requests map[Route]map[int]int // by route, then status

	Interactions int
	Missed       int // interactions with no answer after three seconds
	Late         int // those of the missed whose answer came afterwards

	Connections int // to the gateway
	Identifies  int
	Resumes     int // that succeeded
}

// Count is the number of requests on a route that got a status. An empty route
// means every route, and status zero means every status.
func (st Stats) Count(route Route, status int) int {
	total := 0
	for r, byStatus := range st.Requests {
		for got, n := range byStatus {
			if (route == "" || r == route) && (status == 0 || got == status) {
				total += n
			}
		}
	}
	return total
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.unlock()
	s.ageInteractions()
	st := s.stats
	st.Requests = maps.Clone(st.Requests)
	for route, byStatus := range st.Requests {
		st.Requests[route] = maps.Clone(byStatus)
	}
	return st
}

// Requests lists the latest 4,096 requests in the order they finished, or those
// of them on the given routes.
func (s *Server) Requests(routes ...Route) []Request {
	s.mu.Lock()
	log := slices.Clone(s.log)
	s.unlock()
	return slices.DeleteFunc(log, func(r Request) bool { return len(routes) > 0 && !slices.Contains(routes, r.Route) })
}

func (s *Server) record(r *call) {
	r.Status = r.status
	s.mu.Lock()
	if s.stats.Requests[r.Route] == nil {
		s.stats.Requests[r.Route] = map[int]int{}
	}
	s.stats.Requests[r.Route][r.Status]++
	s.log = appendBounded(s.log, r.Request, logSize)
	s.countInvalid(r)
	s.changed.fire()
	s.unlock()
	if s.cfg.Observe != nil {
		s.cfg.Observe(r.Request)
	}
}
