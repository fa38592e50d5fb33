package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	greetingTimeout = 15 * time.Second // for hello, and again for the first event
	ackGrace        = 10 * time.Second // for a heartbeat's acknowledgement
	writeTimeout    = 5 * time.Second
	farewellTimeout = 250 * time.Millisecond

	// openingFrames is how many frames discordgo's Open reads, holding a lock that
	// it also needs for an acknowledgement or a request to reconnect.
	openingFrames = 2
)

// The gateway's opcodes that a link reads.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

var (
	errReconnect      = errors.New("the gateway asked for a new connection")
	errSessionInvalid = errors.New("the gateway ended the session")
	errSilent         = errors.New("the gateway fell silent")
	errNoHello        = errors.New("the gateway did not begin with a proper hello")
)

// A link stands between discordgo and one connection to the gateway. It passes on
// what discordgo handles well, and keeps for itself all that ends a connection:
// discordgo never sees a failure, and Discord never sees discordgo's close.
type link struct {
	remote *websocket.Conn
	parent context.Context // ends when the bot is leaving
	ctx    context.Context // ends with the link
	end    context.CancelCauseFunc

	passed   int // frames given to discordgo
	greeted  time.Time
	interval time.Duration // between heartbeats
}

func newLink(parent context.Context, remote *websocket.Conn) *link {
	l := &link{remote: remote, parent: parent}
	l.ctx, l.end = context.WithCancelCause(parent)
	return l
}

func (l *link) cause() error { return context.Cause(l.ctx) }

// relay carries frames between Discord and the pipe until the link ends. When it
// returns, the connection is closed, and discordgo has handled every frame it was
// given and has left Open or is about to.
func (l *link) relay(pipe net.Conn, work *sync.WaitGroup) {
	hungUp := make(chan struct{})
	context.AfterFunc(l.ctx, func() {
		defer close(hungUp)
		l.hangUp()
	})
	defer func() { <-hungUp }()

	local, err := acceptWebsocket(pipe)
	if err == nil {
		work.Go(func() { l.carryUp(local) })
		err = l.carryDown(local)
	}
	l.end(err)
	if l.passed < openingFrames {
		pipe.Close()
		return
	}
	// A pipe has no buffer, so this returns only when discordgo is back to reading.
	_ = local.WriteMessage(websocket.PongMessage, nil)
}

// hangUp closes the connection, keeping the session unless the bot is leaving.
func (l *link) hangUp() {
	code := websocket.CloseServiceRestart
	if l.parent.Err() != nil {
		code = websocket.CloseNormalClosure
	}
	_ = l.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(farewellTimeout))
	l.remote.Close()
}

// carryUp sends on what discordgo writes, until discordgo closes. A failed write
// is left for the reader to find, as a close code may be waiting for it, and at
// worst no acknowledgement comes.
func (l *link) carryUp(local *websocket.Conn) {
	for {
		kind, frame, err := local.ReadMessage()
		if err != nil {
			l.end(fmt.Errorf("discordgo gave up the connection: %w", err))
			return
		}
		_ = l.remote.SetWriteDeadline(time.Now().Add(writeTimeout))
		_ = l.remote.WriteMessage(kind, frame)
	}
}

// carryDown gives discordgo the frames that are safe for it, and returns why it
// stopped.
func (l *link) carryDown(local *websocket.Conn) error {
	l.expect(greetingTimeout)
	for {
		_, frame, err := l.remote.ReadMessage()
		if os.IsTimeout(err) {
			return errSilent
		}
		if err != nil {
			return err
		}
		pass, err := l.screen(frame)
		if err != nil {
			return err
		}
		if !pass {
			continue
		}
		if err := local.WriteMessage(websocket.TextMessage, frame); err != nil {
			return err
		}
		if l.passed++; l.passed == openingFrames {
			l.expectAck()
		}
	}
}

// screen reports whether discordgo may have a frame, or why the link must end.
func (l *link) screen(frame []byte) (pass bool, err error) {
	if l.passed > 0 && maskEventName(frame) {
		return true, nil
	}
	control := struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}{Op: -1}
	_ = json.Unmarshal(frame, &control) // what cannot be read has no known opcode

	switch {
	case control.Op == opReconnect, control.Op == opInvalidSession && string(control.Data) == "true":
		return false, errReconnect
	case control.Op == opInvalidSession:
		return false, errSessionInvalid
	case control.Op == opHello && l.passed == 0:
		return true, l.greet(control.Data)
	case control.Op == opAck && l.passed >= openingFrames:
		l.expectAck()
		return true, nil
	case control.Op == opDispatch && l.passed == 0:
		return false, errNoHello
	}
	return l.passed > 0 && (control.Op == opDispatch || control.Op == opHeartbeat), nil
}

func (l *link) greet(data []byte) error {
	var hello struct {
		Millis int32 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Millis <= 0 {
		return errNoHello
	}
	l.greeted, l.interval = time.Now(), time.Duration(hello.Millis)*time.Millisecond
	l.expect(greetingTimeout)
	return nil
}

// expectAck allows the time until the next heartbeat, and a little for its answer.
func (l *link) expectAck() { l.expect(l.interval + min(l.interval, ackGrace)) }

func (l *link) expect(within time.Duration) { _ = l.remote.SetReadDeadline(time.Now().Add(within)) }

// maskEventName reports whether a frame names an event, and puts the name in
// lower case, where discordgo does not know it. discordgo then hands the event
// over raw, without first decoding all of it into types that choke on newer
// components. READY is left for it to learn the session from.
//
// The search cannot match inside a string, where quotes are escaped. A frame
// spaced so that it misses is only slower.
func maskEventName(frame []byte) bool {
	_, rest, found := bytes.Cut(frame, []byte(`"t":"`))
	name, _, _ := bytes.Cut(rest, []byte(`"`))
	if !found || len(name) == 0 {
		return false
	}
	if string(name) != "READY" {
		for i, b := range name {
			if 'A' <= b && b <= 'Z' {
				name[i] += 'a' - 'A'
			}
		}
	}
	return true
}
