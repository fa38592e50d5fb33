package endtoend

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"

	"bogglebot/internal/sandbox"
)

func (w *world) monitorAddress() string {
	w.t.Helper()
	return w.bot.logged(`/metrics" address=(\S+)`)[1]
}

func (w *world) get(path string) (status int, body string) {
	w.t.Helper()
	client := http.Client{Timeout: hangLimit}
	response, err := client.Get("http://" + w.monitorAddress() + path)
	check(w.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	check(w.t, err)
	return response.StatusCode, string(data)
}

// metrics returns the samples of /metrics by name, labels included.
func (w *world) metrics() map[string]float64 {
	w.t.Helper()
	_, body := w.get("/metrics")
	samples := map[string]float64{}
	for line := range strings.Lines(body) {
		if cut := strings.LastIndexByte(line, ' '); line[0] != '#' {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[cut:]), 64)
			check(w.t, err)
			samples[line[:cut]] = value
		}
	}
	return samples
}

// awaitHealth waits until /healthz says text, and holds its status and
// "bogglebot health" to the same verdict.
func (w *world) awaitHealth(healthy bool, text string) {
	w.t.Helper()
	var status int
	eventually(w.t, "/healthz to say "+text, func() bool {
		var body string
		status, body = w.get("/healthz")
		return strings.Contains(body, text)
	})
	wantStatus, wantCode := http.StatusOK, 0
	if !healthy {
		wantStatus, wantCode = http.StatusServiceUnavailable, 1
	}
	if status != wantStatus {
		w.t.Errorf("/healthz says %q with status %d, want %d", text, status, wantStatus)
	}
	w.command([]string{"health"}, "BOGGLE_HTTP="+w.monitorAddress()).exits(wantCode, text)
}

const allWell = "gateway: ok; database: ok"

func TestHealthFollowsTheGateway(t *testing.T) {
	w := running(t, sandbox.Config{})
	w.awaitHealth(true, allWell)
	w.SetGatewayDown(true)
	w.awaitHealth(false, "gateway: not connected; database: ok")
	w.SetGatewayDown(false)
	w.awaitHealth(true, allWell)
}

func TestHealthAndMetricsCountTheShards(t *testing.T) {
	w := running(t, sandbox.Config{Shards: 3, MaxConcurrency: 3}, "BOGGLE_SHARDS=0-1/2")
	w.awaitHealth(true, "gateway: ok, 2 of 2 shards up; database: ok")
	w.Shard(1).SetDown(true)
	w.awaitHealth(true, "gateway: partly connected, 1 of 2 shards up")
	if got := w.metrics(); got["bogglebot_shards"] != 2 || got["bogglebot_shards_up"] != 1 || got["bogglebot_gateway_connected"] != 0 {
		t.Errorf("metrics: %v", got)
	}
	w.Shard(0).SetDown(true)
	w.awaitHealth(false, "gateway: not connected, 0 of 2 shards up")
}

func TestHealthFollowsTheDatabase(t *testing.T) {
	w := running(t, sandbox.Config{})
	lock, err := w.database().Begin()
	check(t, err)
	w.awaitHealth(false, "gateway: ok; database: database is locked")
	check(t, lock.Rollback())
	w.awaitHealth(true, allWell)
}

func TestMetricsAreSoundAndCountThePlay(t *testing.T) {
	w := running(t, sandbox.Config{})
	w.start(w.ann, "board:"+sample)
	w.ann.Run("/boggle guess quite squat")
	w.bo.Run("/boggle guess tarl")

	_, body := w.get("/metrics")
	problems, err := promlint.New(strings.NewReader(body)).Lint()
	if err != nil || len(problems) > 0 {
		t.Errorf("Prometheus's parser and linter found %v, %v", err, problems)
	}
	got := w.metrics()
	for name, want := range map[string]float64{
		"bogglebot_rounds_live": 1, "bogglebot_guesses_total": 2, "bogglebot_finds_total": 2, "bogglebot_gateway_connected": 1,
	} {
		if got[name] != want {
			t.Errorf("%s is %v, want %v", name, got[name], want)
		}
	}
}
