package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"bogglebot/internal/sandbox"
	"bogglebot/internal/sandbox/sandboxtest"
	"bogglebot/internal/shard"
)

// clientFor returns a client that runs some of the shards, as one of several processes would.
func (w *world) clientFor(shards string, claim func(context.Context, int, time.Duration) (time.Duration, error)) *Client {
	r, err := shard.Parse(shards)
	must(w.t, err)
	return newClient(w.t, Config{Token: w.Token(), APIURL: w.URL(), Dial: w.Dial, Shards: r, ClaimIdentify: claim})
}

// annOn returns ann in a new guild on shard id of count.
func (w *world) annOn(id, count int) sandboxtest.Person {
	g := w.AddGuildOnShard(fmt.Sprint("guild ", id), id, count)
	g.Join(w.ann.User, 0)
	return w.ann.In(g.AddChannel("general"))
}

// wantShards checks the events so far: a message by its text, and a shard's news as "2/8 ready".
func (l *listener) wantShards(t testing.TB, want ...string) {
	t.Helper()
	got := mapSlice(l.drain(), func(e Event) string {
		switch e := e.(type) {
		case Ready:
			return e.Shard.String() + " ready"
		case Resumed:
			return e.Shard.String() + " resumed"
		case Disconnected:
			return e.Shard.String() + " down"
		case Posted:
			return e.Content
		}
		return fmt.Sprintf("%T", e)
	})
	wantEqual(t, strings.Join(got, ", "), strings.Join(want, ", "))
}

func wantUp(t testing.TB, c *Client, want string) {
	t.Helper()
	synctest.Wait()
	up, all := c.Shards()
	wantEqual(t, fmt.Sprint(up, " of ", all), want)
}

func TestAdvisedShardsStartInOrderAndNoneIsRefused(t *testing.T) {
	for _, concurrency := range []int{1, 4, 16} {
		bubble(t, fmt.Sprint(concurrency, " at once"), func(t *testing.T) {
			w := newWorld(t, sandbox.Config{Shards: 16, MaxConcurrency: concurrency})
			start, l := time.Now(), listen(t, w.client)
			for range 16 {
				due := time.Duration((<-l.events).(Ready).Shard.First/concurrency) * identifyGap
				wantElapsed(t, start, due, due+time.Second)
			}
			wantUp(t, w.client, "16 of 16")
			wantEqual(t, w.Stats().Identifies, 16)
			w.wantCount("", http.StatusOK, 16) // one look at the day's limit for each

			w.LoseSessions()
			time.Sleep(100 * time.Second)
			wantUp(t, w.client, "16 of 16")
			wantEqual(t, w.Stats().Identifies, 32)
		})
	}
}

func TestAShardFailsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{Shards: 3})
		one, two := w.annOn(1, 3), w.annOn(2, 3)
		w.Shard(1).SetDown(true)
		l := listen(t, w.client)
		time.Sleep(time.Minute)
		two.Say("two")
		l.wantShards(t, "0/3 ready", "2/3 ready", "two")
		wantUp(t, w.client, "2 of 3")

		w.Shard(1).SetDown(false)
		time.Sleep(20 * time.Second)
		w.Shard(1).Cut()
		one.Say("one")
		synctest.Wait()
		w.ann.InDM().Say("direct")
		time.Sleep(2 * time.Second)
		l.wantShards(t, "1/3 ready", "1/3 down", "direct", "one", "1/3 resumed")
	})
}

func TestOnlyAShardThatWasDownReplays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{Shards: 2, MaxConcurrency: 2})
		far := w.annOn(1, 2)
		w.connect().drain()
		w.Shard(1).Cut()
		synctest.Wait()
		wantEqual(t, w.run("/game play").Replayed, false)
		wantEqual(t, w.received(far.User.Run(far.Channel, "/game play")).Replayed, true)
		synctest.Wait()
		wantEqual(t, w.received(far.User.Run(far.Channel, "/game play")).Replayed, false)
	})
}

func TestARefusedCountIsAskedForAgain(t *testing.T) {
	for _, code := range []int{4010, 4011} {
		bubble(t, fmt.Sprint(code), func(t *testing.T) {
			w := newWorld(t, sandbox.Config{Shards: 2})
			l := listen(t, w.client)
			time.Sleep(6 * time.Second)
			w.AdviseShards(3)
			w.Shard(1).Close(code)
			time.Sleep(15 * time.Second)
			l.wantShards(t, "0/2 ready", "1/2 ready", "1/2 down", "0/2 down", "0/3 ready", "1/3 ready", "2/3 ready")
			wantUp(t, w.client, "3 of 3")
			wantEqual(t, w.Stats().Identifies, 5)
		})
	}
}

func TestAFixedRangeThatIsOutgrownNamesTheFix(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{GuildsPerShard: 1})
		w.annOn(2, 6)
		const want = "BOGGLE_SHARDS gives a count of 2 and Discord advises 3"
		if err := <-listen(t, w.clientFor("0-1/2", nil)).done; !errors.Is(err, errTooManyGuilds) || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
		wantEqual(t, w.Stats().Identifies, 1)
	})
}

func TestShardsThatStartTogetherLeaveTheReserve(t *testing.T) {
	limit := sessionStartLimit{Total: 2000, Remaining: identifyReserve + 15, ResetMillis: 1000}
	if _, enough := limit.delay(16); enough {
		t.Error("sixteen shards may each take one of fifteen spare starts")
	}
	if _, enough := limit.delay(15); !enough {
		t.Error("fifteen may not")
	}
}

// claims is a ClaimIdentify for clients in one test.
type claims struct {
	mu   sync.Mutex
	next map[int]time.Time
}

func (c *claims) claim(_ context.Context, key int, gap time.Duration) (time.Duration, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if wait := time.Until(c.next[key]); wait > 0 {
		return wait, nil
	}
	c.next[key] = time.Now().Add(gap)
	return 0, nil
}

func TestProcessesTakeTurnsToIdentify(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{})
		far, shared := w.annOn(3, 4), &claims{next: map[int]time.Time{}}
		low, high := listen(t, w.clientFor("0-1/4", shared.claim)), listen(t, w.clientFor("2-3/4", shared.claim))
		time.Sleep(17 * time.Second)
		w.ann.Say("near")
		far.Say("far")
		low.wantShards(t, "0/4 ready", "1/4 ready", "near")
		high.wantShards(t, "2/4 ready", "3/4 ready", "far")
		wantEqual(t, w.Stats().Identifies, 4)
	})
}

func TestAClaimThatFailsKeepsNoShardAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{})
		l := listen(t, w.clientFor("1/2", func(ctx context.Context, _ int, _ time.Duration) (time.Duration, error) {
			<-ctx.Done()
			return 0, ctx.Err()
		}))
		time.Sleep(claimTimeout)
		l.wantShards(t, "1/2 ready")
	})
}

func TestProcessesTogetherKeepToTheGlobalLimit(t *testing.T) {
	for _, c := range []struct {
		ranges []string
		within time.Duration
	}{
		{[]string{"0-2/4", "3/4"}, 7 * time.Second},
		{[]string{"0/8", "1/8", "2/8", "3/8", "4/8", "5/8", "6/8", "7/8"}, 8 * time.Second},
	} {
		bubble(t, fmt.Sprint(len(c.ranges), " processes"), func(t *testing.T) {
			const posts = 320
			w := newWorld(t, sandbox.Config{})
			start := time.Now()
			var wg sync.WaitGroup
			for _, shards := range c.ranges {
				client := w.clientFor(shards, nil)
				for _, channel := range w.addChannels(int(posts * client.Share())) {
					wg.Go(func() { _, _ = client.Send(t.Context(), ID(channel.ID), "", Routine, says("tea")) })
				}
			}
			wg.Wait()
			w.wantCount(sandbox.CreateMessage, http.StatusOK, posts)
			w.wantCount("", http.StatusTooManyRequests, 0)
			wantElapsed(t, start, 6*time.Second, c.within+100*time.Millisecond)
		})
	}
}
