package sandbox_test

import (
	"fmt"
	"runtime"
	"sync"
	"testing"

	"bogglebot/internal/sandbox"
	"bogglebot/internal/sandbox/sandboxtest"
)

// BenchmarkTraffic spreads actions over 1,000 channels on loopback. Half are
// typed messages and half are commands, each answered privately. The figures
// include the bare client that plays the bot.
func BenchmarkTraffic(b *testing.B) {
	const channels, people, answerers = 1000, 8, 8
	r := newRig(b, sandboxtest.Loopback(b, sandbox.Config{Heartbeat: 1 << 50}))
	r.register(commands).ok()
	var places []*sandbox.Channel
	for i := range channels {
		places = append(places, r.Guild.AddChannel(fmt.Sprint(i)))
	}
	s := r.dial()
	s.identify(typicalIntents | directIntent)
	var bot sync.WaitGroup
	defer bot.Wait()
	defer s.ws.Close()
	for range answerers {
		bot.Go(func() {
			for p := range s.frames {
				if p.T == "INTERACTION_CREATE" {
					r.do("POST", callbackPath(p.D), private)
				}
			}
		})
	}
	r.WaitForBot()

	b.ReportAllocs()
	b.ResetTimer()
	var crowd sync.WaitGroup
	for first := range people {
		crowd.Go(func() {
			for i := first; i < b.N; i += people {
				if c := places[i/people%channels]; i/people%2 == first%2 {
					must(r.ann.User.Say(c, "tea ten"))
				} else {
					must(must(r.ann.User.Run(c, "/poll start question:tea")).Wait(b.Context()))
				}
			}
		})
	}
	crowd.Wait()
	b.StopTimer()

	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "actions/s")
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
}
