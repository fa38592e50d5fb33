package sandboxtest

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"bogglebot/internal/sandbox"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A spy notes a test's errors instead of failing it.
type spy struct {
	testing.TB
	errors []string
}

func (s *spy) Errorf(format string, args ...any) {
	s.errors = append(s.errors, fmt.Sprintf(format, args...))
}

// complaint sends one request and returns what the test was told of it.
func complaint(t *testing.T, prepare func(*Discord), method, path, body string) string {
	t.Helper()
	s := &spy{TB: t}
	d := Loopback(s, sandbox.Config{})
	prepare(d)
	path = strings.NewReplacer("CHANNEL", d.General.ID.String(), "APP", d.Bot().ID.String()).Replace(path)
	req, err := http.NewRequest(method, d.URL()+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	req.Header = http.Header{"Authorization": {"Bot " + d.Token()}, "User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	resp.Body.Close()
	d.Close()
	return strings.Join(s.errors, "\n")
}

func TestWhatFailsATest(t *testing.T) {
	const messages = "/v10/channels/CHANNEL/messages"
	const stringPermissions = `[{"name":"c","description":"d","default_member_permissions":"32"}]`
	nothing := func(*Discord) {}
	for name, c := range map[string]struct {
		prepare            func(*Discord)
		method, path, body string
		want               string
		needsSchemas       bool
	}{
		"a good request":          {nothing, "POST", messages, `{"content":"x"}`, "", false},
		"an unexpected 400":       {nothing, "POST", messages, `{}`, "code 50006", false},
		"an expected 400":         {func(d *Discord) { d.Expect400(50006) }, "POST", messages, `{}`, "", false},
		"another 400":             {func(d *Discord) { d.Expect400(50035) }, "POST", messages, `{}`, "code 50006", false},
		"an old API version":      {nothing, "GET", "/v9/gateway", "", "no route for /api/v9/gateway", false},
		"a schema violation":      {nothing, "POST", messages, `{"content":"x","tts":"yes"}`, "breaks Discord's schema", true},
		"permissions as a string": {nothing, "PUT", "/v10/applications/APP/commands", stringPermissions, "", true},
	} {
		t.Run(name, func(t *testing.T) {
			if c.needsSchemas && os.Getenv("BOGGLE_TESTDATA") == "" {
				t.Skip("BOGGLE_TESTDATA does not name a folder with Discord's OpenAPI file")
			}
			got := complaint(t, c.prepare, c.method, c.path, c.body)
			if !strings.Contains(got, c.want) || c.want == "" && got != "" {
				t.Errorf("the test was told %q, want %q", got, c.want)
			}
		})
	}
}

func TestTheReportReadsAsAConversation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := InMemory(t, sandbox.Config{})
		ann, bo := d.Person("ann"), d.Person("bo")
		if got := ann.Say("one").Timestamp; !got.Equal(Start) {
			t.Errorf("the first message is dated %v, want %v", got, Start)
		}
		bo.Say("two")
		bo.InDM().Say("three")
		if got, want := d.report(), "\n#general\nann: one\nbo: two\n\n#bo\nbo: three\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestMemoryConnectionsBehaveLikeSockets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		up, down := newPipe(), newPipe()
		a, b := &memoryConn{in: down, out: up}, &memoryConn{in: up, out: down}
		_ = a.SetDeadline(time.Now().Add(time.Second))
		if _, err := a.Write(make([]byte, pipeSize)); err != nil {
			t.Errorf("a write that fits: %v", err)
		}
		if _, err := a.Write([]byte("x")); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("a write to a full pipe: %v", err)
		}
		if _, err := a.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("a read past the deadline: %v", err)
		}
		a.Close()
		if data, err := io.ReadAll(b); len(data) != pipeSize || err != nil {
			t.Errorf("after a close, read %d bytes: %v", len(data), err)
		}
		if _, err := b.Write([]byte("x")); err == nil {
			t.Error("wrote to a closed peer")
		}
	})
}
