package sandbox

import (
	"bufio"
	"net"
	"net/http"
	"sync"
)

// A batchConn can send many writes as one, as a busy gateway's frames share packets.
type batchConn struct {
	net.Conn

	mu      sync.Mutex // not held while sending
	holding bool
	held    []byte
}

func (c *batchConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	if !c.holding {
		c.mu.Unlock()
		return c.Conn.Write(data)
	}
	defer c.mu.Unlock()
	c.held = append(c.held, data...)
	return len(data), nil
}

// batch sends all that is written while write runs. One may run at a time.
func (c *batchConn) batch(write func() error) error {
	c.setHolding(true)
	err := write()
	c.setHolding(false)
	if err == nil && len(c.held) > 0 {
		_, err = c.Conn.Write(c.held)
	}
	c.held = c.held[:0]
	return err
}

func (c *batchConn) setHolding(holding bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.holding = holding
}

// A batchHijacker puts conn around the connection that a websocket takes over.
type batchHijacker struct {
	http.ResponseWriter
	conn *batchConn
}

func (h batchHijacker) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.conn.Conn, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.conn, buffers, err
}
