package sandbox_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"bogglebot/internal/sandbox"
	"bogglebot/internal/sandbox/sandboxtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// unlimited is for the tests that are not about rate limits.
var unlimited = sandbox.Config{NoRateLimits: true}

// A rig is a sandbox and a bare client that speaks for the bot.
type rig struct {
	*sandboxtest.Discord
	t      testing.TB
	client *http.Client
	header http.Header
	ann    sandboxtest.Person
}

func newRig(t testing.TB, d *sandboxtest.Discord) *rig {
	d.SkipSchemas() // many of these requests are wrong on purpose
	r := &rig{Discord: d, t: t, ann: d.Person("ann")}
	r.client = &http.Client{Transport: &http.Transport{DialContext: d.Dial, MaxIdleConnsPerHost: 64}}
	r.header = http.Header{"Authorization": {"Bot " + d.Token()}, "User-Agent": {"DiscordBot (test, 1)"}}
	t.Cleanup(r.client.CloseIdleConnections)
	return r
}

func bubble(t *testing.T, cfg sandbox.Config, test func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(newRig(t, sandboxtest.InMemory(t, cfg))) })
}

type response struct {
	r      *rig
	what   string
	status int // zero if the connection was dropped
	header http.Header
	body   []byte
}

// do sends JSON, or a multipart body if there are files, each named n.txt.
func (r *rig) do(method, path, body string, files ...string) response {
	r.t.Helper()
	kind, data := "application/json", bytes.NewBufferString(body)
	if len(files) > 0 {
		data = new(bytes.Buffer)
		w := multipart.NewWriter(data)
		_ = w.WriteField("payload_json", body)
		for i, file := range files {
			part, _ := w.CreateFormFile(fmt.Sprintf("files[%d]", i), fmt.Sprintf("%d.txt", i))
			_, _ = io.WriteString(part, file)
		}
		w.Close()
		kind = w.FormDataContentType()
	}
	req := must(http.NewRequest(method, r.URL()+"/v10"+path, data))
	req.Header = r.header.Clone()
	req.Header.Set("Content-Type", kind)
	got := response{r: r, what: fmt.Sprintf("%s %s %.200s", method, path, body)}
	if resp, err := r.client.Do(req); err == nil {
		defer resp.Body.Close()
		got.status, got.header, got.body = resp.StatusCode, resp.Header, must(io.ReadAll(resp.Body))
	}
	return got
}

func messages(c *sandbox.Channel) string { return "/channels/" + c.ID.String() + "/messages" }

func message(m sandbox.Message) string {
	return fmt.Sprintf("/channels/%v/messages/%v", m.ChannelID, m.ID)
}

func (r *rig) post(c *sandbox.Channel, body string, files ...string) response {
	r.t.Helper()
	return r.do("POST", messages(c), body, files...)
}

func (r *rig) react(m sandbox.Message, emoji string) response {
	r.t.Helper()
	return r.do("PUT", message(m)+"/reactions/"+emoji+"/@me", "")
}

func (r *rig) register(body string) response {
	r.t.Helper()
	return r.do("PUT", "/applications/"+r.Bot().ID.String()+"/commands", body)
}

func (resp response) is(status, code int) response {
	resp.r.t.Helper()
	var got struct{ Code int }
	_ = json.Unmarshal(resp.body, &got) // not every body is an object
	if resp.status != status || got.Code != code {
		resp.r.t.Errorf("%s\ngot %d %.400s\nwant %d with code %d", resp.what, resp.status, resp.body, status, code)
	}
	return resp
}

func (resp response) ok() response {
	resp.r.t.Helper()
	if resp.status/100 != 2 {
		resp.r.t.Fatalf("%s\ngot %d %s", resp.what, resp.status, resp.body)
	}
	return resp
}

// blames checks for code 50035 with an error at a path of the request.
func (resp response) blames(path string) {
	resp.r.t.Helper()
	resp.is(400, 50035)
	if dig(resp.body, strings.ReplaceAll("errors."+path+"._errors.0.code", "..", ".")) == "" {
		resp.r.t.Errorf("%s\ngot %.600s\nwant an error at %q", resp.what, resp.body, path)
	}
}

func (resp response) message() (m sandbox.Message) {
	resp.r.t.Helper()
	if err := json.Unmarshal(resp.ok().body, &m); err != nil {
		resp.r.t.Fatal(err)
	}
	return m
}

// dig returns the JSON at a dotted path, a string without its quotes, or "" if there is none.
func dig(data json.RawMessage, path string) string {
	for key := range strings.SplitSeq(path, ".") {
		var fields map[string]json.RawMessage
		var items []json.RawMessage
		if json.Unmarshal(data, &fields) != nil && json.Unmarshal(data, &items) == nil {
			fields = map[string]json.RawMessage{}
			for i, item := range items {
				fields[fmt.Sprint(i)] = item
			}
		}
		data = fields[key]
	}
	var text string
	if !bytes.HasPrefix(data, []byte(`"`)) || json.Unmarshal(data, &text) != nil {
		return string(data)
	}
	return text
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// refused returns a check that a person's action failed with the given words.
func refused[T any](_ T, err error) func(testing.TB, string) {
	return func(t testing.TB, want string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func long(n int) string { return strings.Repeat("é", n) }

// list joins n copies of a JSON item, with # replaced by each one's number.
func list(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",") + "]"
}

const (
	guildIntents   = 1 | 512
	directIntent   = 4096
	contentIntent  = 32768
	typicalIntents = guildIntents | contentIntent
)

// A socket is the bot's end of a gateway connection.
type socket struct {
	r       *rig
	ws      *websocket.Conn
	frames  chan payload
	session string
	seq     int
}

type payload struct {
	Op     int
	S      int
	T      string
	D      json.RawMessage
	closed int
}

func (p payload) String() string {
	switch {
	case p.closed != 0:
		return fmt.Sprint("close ", p.closed)
	case p.T != "":
		return p.T
	}
	return fmt.Sprint("op ", p.Op)
}

func (r *rig) tryDial(query string) (*socket, error) {
	address := dig(r.do("GET", "/gateway", "").ok().body, "url")
	ws, resp, err := (&websocket.Dialer{NetDialContext: r.Dial}).Dial(address+query, nil)
	if resp != nil {
		resp.Body.Close()
	}
	if err != nil {
		return nil, err
	}
	s := &socket{r: r, ws: ws, frames: make(chan payload, 4096)}
	r.t.Cleanup(func() { ws.Close() })
	go func() {
		defer close(s.frames)
		for {
			var p payload
			if err := ws.ReadJSON(&p); err != nil {
				if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
					s.frames <- payload{closed: closed.Code}
				}
				return
			}
			s.frames <- p
		}
	}()
	return s, nil
}

func (r *rig) dial() *socket { return must(r.tryDial("/?v=10&encoding=json")) }

// connect returns a socket that has identified and been told of the guild.
func (r *rig) connect(intents int) *socket {
	r.t.Helper()
	s := r.dial()
	s.identify(intents)
	s.expect("op 10", "READY", "GUILD_CREATE")
	return s
}

func (s *socket) send(format string, args ...any) {
	_ = s.ws.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)) // expect shows a failure
}

func (s *socket) identify(intents int) {
	s.send(`{"op":2,"d":{"token":%q,"intents":%d,"properties":{}}}`, s.r.Token(), intents)
}

// resume dials again and asks for s's session.
func (s *socket) resume() *socket {
	next := s.r.dial()
	next.session, next.seq = s.session, s.seq
	next.send(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, "Bot "+s.r.Token(), s.session, s.seq)
	return next
}

func (s *socket) closeWith(code int) {
	_ = s.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Time{})
	synctest.Wait()
}

// drain returns every frame that has arrived once all is still.
func (s *socket) drain() (got []payload) {
	synctest.Wait()
	for len(s.frames) > 0 {
		p := <-s.frames
		s.seq = max(s.seq, p.S)
		if p.T == "READY" {
			s.session = dig(p.D, "session_id")
		}
		got = append(got, p)
	}
	return got
}

// expect checks that exactly these frames have arrived, and returns them.
func (s *socket) expect(want ...string) []payload {
	s.r.t.Helper()
	got := s.drain()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.r.t.Fatalf("the gateway sent %v, want %v", got, want)
	}
	return got
}

// A received interaction is one as the bot has it.
type received struct {
	*sandbox.Interaction
	r     *rig
	event json.RawMessage
}

// receive takes the result of a person's action and finds its event.
func (s *socket) receive(in *sandbox.Interaction, err error) received {
	s.r.t.Helper()
	if err != nil {
		s.r.t.Fatal(err)
	}
	got := s.drain()
	return received{in, s.r, got[len(got)-1].D}
}

func callbackPath(event json.RawMessage) string {
	return "/interactions/" + dig(event, "id") + "/" + dig(event, "token") + "/callback"
}

func (in received) answer(body string, files ...string) response {
	return in.r.do("POST", callbackPath(in.event), body, files...)
}

func (in received) webhook(method, path, body string) response {
	return in.r.do(method, "/webhooks/"+dig(in.event, "application_id")+"/"+dig(in.event, "token")+path, body)
}

func (in received) result() sandbox.Answer { return must(in.Result(in.r.t.Context())) }
