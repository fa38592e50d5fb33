package sandbox

// A Handshake is a way for a new gateway connection to go wrong. Where READY
// is named, the same goes for the answer to a resume.
type Handshake int

// The faulty handshakes. [CloseForReady] makes the rest.
const (
	NoHello           Handshake = iota + 1 // a silent server
	NoReady                                // hello, then silence
	ReconnectForHello                      // op 7 in place of hello
	ReconnectForReady                      // op 7 in place of READY
	InvalidForReady                        // op 9 in place of READY
	AckBeforeReady                         // op 11, then READY as usual
)

// CloseForReady closes the connection with a code, 1000 or above, in place of READY.
func CloseForReady(code int) Handshake { return Handshake(code) }

// SpoilHandshakes gives the next connections these faults, one each.
func (s *Server) SpoilHandshakes(faults ...Handshake) {
	s.mu.Lock()
	defer s.unlock()
	s.gateway.handshakes = append(s.gateway.handshakes, faults...)
}

// spoil carries out the link's fault, once, and reports whether it took READY's place.
func (l *link) spoil() bool {
	fault := l.fault
	l.fault = 0
	switch fault {
	case 0:
		return false
	case AckBeforeReady:
		l.send(frame{Op: opHeartbeatAck})
		return false
	case NoReady, ReconnectForHello: // a client that ignored the request gets nowhere
		l.silence()
	case ReconnectForReady:
		l.send(frame{Op: opReconnect})
	case InvalidForReady:
		l.send(frame{Op: opInvalidSession, Data: false})
	default:
		l.close(int(fault))
	}
	return true
}

func (s *Server) eachLink(do func(*link)) {
	s.mu.Lock()
	defer s.unlock()
	for l := range s.gateway.links {
		do(l)
	}
}

// CutGateway drops the connection with no close frame. The session can be
// resumed for three minutes, and what it missed is replayed.
func (s *Server) CutGateway() { s.eachLink((*link).cut) }

// LoseSessions is [Server.CutGateway] with no way back: a resume gets op 9, and
// the events missed are lost.
func (s *Server) LoseSessions() {
	s.mu.Lock()
	defer s.unlock()
	for l := range s.gateway.links {
		l.cut()
	}
	clear(s.gateway.sessions)
}

// SetGatewayDown cuts the gateway and answers new connections with 503, or ends
// that. It holds the bot away while people go on acting.
func (s *Server) SetGatewayDown(down bool) {
	s.mu.Lock()
	s.gateway.down = down
	s.unlock()
	if down {
		s.CutGateway()
	}
}

// CloseGateway closes the connection with a code. The session survives unless
// that is 4004, 4007 or 4009. To refuse the next connection too, add
// [CloseForReady].
func (s *Server) CloseGateway(code int) { s.eachLink(func(l *link) { l.close(code) }) }

// SilenceGateway leaves the connection open while nothing crosses it in either
// direction. A new connection works, and can resume.
func (s *Server) SilenceGateway() { s.eachLink((*link).silence) }

// RequestReconnect sends op 7. Events wait for the resume from then on.
func (s *Server) RequestReconnect() {
	s.eachLink(func(l *link) {
		l.send(frame{Op: opReconnect})
		// The link keeps the session, so that a normal closure still destroys it.
		l.paused = l.session != nil
		s.changed.fire()
	})
}

// RequestHeartbeat sends op 1.
func (s *Server) RequestHeartbeat() { s.eachLink(func(l *link) { l.send(frame{Op: opHeartbeat}) }) }

// InvalidateSession sends op 9, and ends the session unless it is resumable.
func (s *Server) InvalidateSession(resumable bool) {
	s.eachLink(func(l *link) {
		l.send(frame{Op: opInvalidSession, Data: resumable})
		if !resumable {
			l.endSession()
		}
		l.detach()
	})
}

// RepeatEvents sends the last n events again under new sequence numbers, so
// that only their ids give them away.
func (s *Server) RepeatEvents(n int) {
	s.repeat(n, func(l *link, f frame) { l.session.emit(*f.Name, f.Data) })
}

// ResendEvents sends the last n events again under their old sequence numbers.
func (s *Server) ResendEvents(n int) { s.repeat(n, (*link).send) }

func (s *Server) repeat(n int, send func(*link, frame)) {
	s.eachLink(func(l *link) {
		if l.session == nil {
			return
		}
		for _, f := range l.session.latest(max(n, 0)) {
			if l.session != nil { // a full queue cuts the link
				send(l, f)
			}
		}
	})
}
