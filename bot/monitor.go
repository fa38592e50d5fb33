package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"regexp"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"bogglebot/internal/live"
)

// serveMonitor serves /healthz and /metrics until ctx ends.
func (b *bot) serveMonitor(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", b.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	b.log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serving /healthz and /metrics: %w", err)
	}
	return nil
}

// health answers 200 only if a guess could be heard and saved right now. One shard
// that is up is enough, since a restart for the sake of another would interrupt them all.
func (b *bot) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), quickWorkTime)
	defer cancel()
	status, gateway, database := http.StatusOK, "ok", "ok"
	up, all := b.discord.Shards()
	if up == 0 {
		status, gateway = http.StatusServiceUnavailable, "not connected"
	} else if up < all {
		gateway = "partly connected"
	}
	if all > 1 {
		gateway += fmt.Sprintf(", %d of %d shards up", up, all)
	}
	if err := b.db.Probe(ctx); err != nil {
		status, database = http.StatusServiceUnavailable, err.Error()
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	fmt.Fprintf(w, "gateway: %s; database: %s\n", gateway, database)
}

// liveHeap adds the one figure for the heap that leaves garbage out.
var liveHeap = collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile(`^/gc/heap/live:bytes$`)}

const namespace = "bogglebot"

// metrics are what /metrics shows. None names a server or a player.
type metrics struct {
	registry          *prometheus.Registry
	requests          *prometheus.HistogramVec
	failures, ignored prometheus.Counter
}

func newMetrics(b *bot) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(liveHeap)), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	opts := func(name, help string) prometheus.CounterOpts {
		return prometheus.CounterOpts{Namespace: namespace, Name: name, Help: help}
	}
	counter := func(name, help string, read func() uint64) {
		add.NewCounterFunc(opts(name, help), func() float64 { return float64(read()) })
	}
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts(opts(name, help)), func() float64 { return float64(read()) })
	}
	flag := func(name, help string, read func() bool) {
		gauge(name, help, func() int {
			if read() {
				return 1
			}
			return 0
		})
	}

	m.requests = add.NewHistogramVec(prometheus.HistogramOpts{
		Namespace: namespace, Name: "interaction_seconds", Help: "Time from an interaction's arrival until Discord has taken its answer.",
		Buckets: []float64{.01, .05, .25, 1, 3},
	}, []string{"request"})
	m.failures = add.NewCounter(opts("interactions_failed_total", "Interactions that got an apology, or whose answer was not delivered."))
	m.ignored = add.NewCounter(opts("interactions_ignored_total", "Interactions dropped as part of a flood."))

	counter("guesses_total", "Guesses judged.", b.engine.Guesses.Load)
	counter("finds_total", "Words accepted and saved.", b.engine.Finds.Load)
	counter("saves_failed_total", "Guesses and scores that the database refused.", b.engine.FailedSaves.Load)
	counter("rounds_ended_total", "Rounds and dailies scored.", b.engine.RoundsEnded.Load)
	counter("rounds_refused_total", "Rounds and matches refused for lack of room.", b.engine.RoundsRefused.Load)
	flag("overloaded", "1 while guesses wait so long that new rounds are refused.", b.engine.Overloaded)
	gauge("rounds_live", "Rounds in play, dailies aside.", func() int {
		return len(slices.DeleteFunc(b.engine.Rounds(), func(r *live.Round) bool { return r.Traits.AllDay }))
	})

	gauge("servers", "Servers that the bot is in.", b.presence.count)
	add.NewGaugeFunc(prometheus.GaugeOpts(opts("players_active", "People who have played in the last 24 hours.")), b.activePlayers)

	gauge("pages_open", "Board pages that are open.", func() int {
		if b.page == nil {
			return 0
		}
		return b.page.Sockets()
	})

	counter("discord_requests_total", "REST requests sent.", b.discord.Requests.Load)
	counter("discord_rate_limited_total", "REST requests answered 429.", b.discord.RateLimited.Load)
	counter("discord_retries_total", "REST requests sent again.", b.discord.Retries.Load)
	counter("discord_dropped_total", "REST requests dropped under pressure.", b.discord.Dropped.Load)
	gauge("discord_queued", "REST requests waiting for their turn.", b.discord.Queued)
	counter("gateway_reconnects_total", "Times the gateway was connected again.", b.discord.Reconnects.Load)
	gauge("shards", "Shards that this process runs.", func() int {
		_, all := b.discord.Shards()
		return all
	})
	gauge("shards_up", "Those of them that are connected.", func() int {
		up, _ := b.discord.Shards()
		return up
	})
	flag("gateway_connected", "1 while every shard is connected.", b.discord.Connected)
	return m
}

// activePlayers is NaN if the database cannot say.
func (b *bot) activePlayers() float64 {
	ctx, cancel := context.WithTimeout(b.requests, quickWorkTime)
	defer cancel()
	n, err := b.db.ActivePlayers(ctx, b.discord.Clock().Now().Add(-24*time.Hour))
	if err != nil {
		b.log.Warn("the active players could not be counted", "err", err)
		return math.NaN()
	}
	return float64(n)
}
