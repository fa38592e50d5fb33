package sandbox_test

import (
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

// identifyAs dials and identifies with a shard pair, written as JSON.
func (r *rig) identifyAs(pair string) *socket {
	s := r.dial()
	s.send(`{"op":2,"d":{"token":%q,"intents":%d,"properties":{},"shard":%s}}`, r.Token(), typicalIntents|directIntent, pair)
	return s
}

func (r *rig) advice(path string) string { return dig(r.do("GET", "/gateway/bot", "").ok().body, path) }

func TestAShardHearsOnlyItsOwnGuilds(t *testing.T) {
	bubble(t, unlimited, func(r *rig) {
		far := r.AddGuildOnShard("far", 1, 2)
		far.Join(r.ann.User, 0)
		there := r.ann.In(far.AddChannel("there"))
		zero, one, twin, whole := r.identifyAs("[0,2]"), r.identifyAs("[1,2]"), r.identifyAs("[1,2]"), r.identifyAs("[0,1]")
		equal(r.t, "shard 0's guild", dig(zero.expect("op 10", "READY", "GUILD_CREATE")[1].D, "guilds.0.id"), r.Guild.ID.String())
		ready := one.expect("op 10", "READY", "GUILD_CREATE")[1].D
		equal(r.t, "shard 1's guild", dig(ready, "guilds.0.id")+dig(ready, "shard"), far.ID.String()+"[1,2]")
		twin.drain()
		whole.drain()
		r.register(`[{"name":"play","description":"Play"}]`).ok()

		r.ann.Say("near")
		r.ann.InDM().Say("direct")
		zero.expect(created, created)
		there.Delete(there.Say("far"))
		must(there.User.Run(there.Channel, "/play"))
		far.KickBot()
		zero.expect()
		one.expect(created, "MESSAGE_DELETE", "INTERACTION_CREATE", "GUILD_DELETE")
		twin.expect(created, "MESSAGE_DELETE", "INTERACTION_CREATE", "GUILD_DELETE")
		equal(r.t, "events with no sharding", len(whole.drain()), 6)
	})
}

func TestShardsAreAdvisedAndChecked(t *testing.T) {
	bubble(t, sandbox.Config{NoRateLimits: true, GuildsPerShard: 1}, func(r *rig) {
		for _, pair := range []string{"[]", "[0]", "[0,0]", "[-1,2]", "[2,2]", "[0,2,1]"} {
			r.identifyAs(pair).expect("op 10", "close 4010")
		}
		equal(r.t, "shards for one guild", r.advice("shards"), "1")
		r.AddGuildOnShard("second", 2, 6)
		equal(r.t, "shards for two", r.advice("shards"), "3")
		r.identifyAs("null").expect("op 10", "close 4011")
		r.identifyAs("[0,2]").expect("op 10", "close 4011")
		r.identifyAs("[1,2]").expect("op 10", "READY")
		r.AdviseShards(8)
		equal(r.t, "shards as set", r.advice("shards"), "8")
	})
}

func TestEachKeyIdentifiesOnceInFiveSeconds(t *testing.T) {
	bubble(t, sandbox.Config{MaxConcurrency: 2}, func(r *rig) {
		r.identifyAs("[1,8]").expect("op 10", "READY")
		r.identifyAs("[2,8]").expect("op 10", "READY")
		r.Advance(5*time.Second - time.Millisecond)
		r.identifyAs("[3,8]").expect("op 10", "op 9")
		r.Advance(time.Millisecond)
		r.identifyAs("[3,8]").expect("op 10", "READY")
		equal(r.t, "remaining", r.advice("session_start_limit.remaining"), "996")
		equal(r.t, "concurrency", r.advice("session_start_limit.max_concurrency"), "2")
	})
}

func TestOneShardFailsAlone(t *testing.T) {
	bubble(t, unlimited, func(r *rig) {
		zero, one := r.identifyAs("[0,2]"), r.identifyAs("[1,2]")
		zero.drain()
		one.drain()
		r.Shard(1).SetDown(true)
		one.expect("close 1006")
		one.resume().expect("op 10", "close 4000")
		r.identifyAs("[1,2]").expect("op 10", "close 4000")
		equal(r.t, "connected", []bool{r.Shard(0).Connected(), r.Shard(1).Connected()}, []bool{true, false})
		r.Shard(1).SetDown(false)
		one.resume().expect("op 10", "RESUMED")
		r.Shard(1).LoseSessions()
		one.resume().expect("op 10", "op 9")
		zero.expect()
	})
}
