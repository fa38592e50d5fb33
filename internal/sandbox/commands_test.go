package sandbox_test

import (
	"fmt"
	"testing"

	"bogglebot/internal/sandbox"
)

const commands = `[
	{"name":"ping","description":"d"},
	{"name":"admin","description":"d","default_member_permissions":"32","contexts":[0]},
	{"name":"poll","description":"d","options":[
		{"type":1,"name":"stop","description":"d"},
		{"type":1,"name":"start","description":"d","options":[
			{"type":3,"name":"question","description":"d","required":true,"max_length":20,"autocomplete":true},
			{"type":4,"name":"seconds","description":"d","min_value":0,"max_value":600},
			{"type":4,"name":"size","description":"d","choices":[{"name":"Big","value":5}]},
			{"type":5,"name":"open","description":"d"},
			{"type":6,"name":"for","description":"d"},
			{"type":7,"name":"in","description":"d","channel_types":[0]},
			{"type":8,"name":"role","description":"d"}]}]}]`

// withBot runs a test with the commands registered and the bot connected.
func withBot(t *testing.T, test func(r *rig, s *socket)) {
	t.Helper()
	bubble(t, unlimited, func(r *rig) {
		r.Expect400(50035, 40060)
		r.register(commands).ok()
		test(r, r.connect(typicalIntents|directIntent))
	})
}

func TestInvalidCommands(t *testing.T) {
	const text, sub = `{"type":3,"name":"o#","description":"d"`, `{"type":1,"name":"s#","description":"d"`
	options := func(list string) string { return `[{"name":"c","description":"d","options":` + list + `}]` }
	one := func(option string) string { return options(list(1, option+"}")) }
	withBot(t, func(r *rig, _ *socket) {
		for _, c := range []struct{ body, path string }{
			{`null`, ""},
			{`[{"name":"Capital","description":"d"}]`, "0.name"},
			{`[{"name":"a-name-of-thirty-three-characters","description":"d"}]`, "0.name"},
			{`[{"name":"two words","description":"d"}]`, "0.name"},
			{`[{"name":"c"}]`, "0.description"},
			{`[{"name":"c","description":"` + long(101) + `"}]`, "0.description"},
			{`[{"name":"c","description":"d","description_localizations":{"es":"d"}}]`, "0.description_localizations.es"},
			{one(text + `,"description_localizations":{"fr":"` + long(101) + `"}`), "0.options.0.description_localizations.fr"},
			{options(list(4, text+`,"choices":`+list(25, `{"name":"a","name_localizations":{"de":"`+long(90)+`"},"value":"v"}`)+"}")), "0"},
			{list(2, `{"name":"c","description":"d"}`), "1.name"},
			{list(101, `{"name":"c#","description":"d"}`), ""},
			{options(list(26, text+"}")), "0.options"},
			{options(list(2, `{"type":3,"name":"o","description":"d"}`)), "0.options.1.name"},
			{options(`[{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}]`), "0.options.1"},
			{options(`[{"type":3,"name":"a","description":"d"},{"type":1,"name":"b","description":"d"}]`), "0.options.1.type"},
			{one(sub + `,"options":[` + sub + `}]`), "0.options.0.options.0.type"},
			{one(text + `,"min_value":1`), "0.options.0.min_value"},
			{one(text + `,"max_length":6001`), "0.options.0.max_length"},
			{one(text + `,"autocomplete":true,"choices":[{"name":"a","value":"a"}]`), "0.options.0.autocomplete"},
			{one(`{"type":4,"name":"n","description":"d","choices":[{"name":"a","value":"4"}]`), "0.options.0.choices.0.value"},
			{options(list(4, text+`,"choices":`+list(25, `{"name":"`+long(90)+`","value":"v"}`)+"}")), "0"},
		} {
			r.register(c.body).blames(c.path)
		}
		equal(r.t, "commands left", len(r.Commands(0)), 3)
	})
}

func TestRegistration(t *testing.T) {
	withBot(t, func(r *rig, _ *socket) {
		r.Expect400(30034)
		id := r.Commands(0)[0].ID.String()
		equal(r.t, "id of a kept command", dig(r.register(commands).ok().body, "0.id"), id)
		r.register(list(100, `{"name":"a#","description":"d"}`)).ok()
		r.register(list(100, `{"name":"b#","description":"d"}`)).is(400, 30034)

		r.register("[]").ok()
		path := fmt.Sprintf("/applications/%v/guilds/%v/commands", r.Bot().ID, r.Guild.ID)
		r.do("PUT", path, commands).ok()
		equal(r.t, "listed", dig(r.do("GET", path, "").body, "0.guild_id"), r.Guild.ID.String())
		equal(r.t, "offered in the guild", len(r.ann.User.Commands(r.General)), 2)
		equal(r.t, "offered in a DM", len(r.ann.User.Commands(r.ann.User.DM())), 0)
		r.Guild.KickBot()
		r.do("PUT", path, commands).is(403, 50001)
	})
}

func TestTheClientRefusesWhatIsNotRegistered(t *testing.T) {
	withBot(t, func(r *rig, _ *socket) {
		r.Guild.AddChannelOfType("voice", sandbox.VoiceChannel)
		for text, want := range map[string]string{
			"/nope":                     "no command /nope",
			"/admin":                    "no command /admin",
			"/ping pong":                "takes no options",
			"/poll":                     "needs one of its subcommands",
			"/poll start":               "needs the option question",
			"/poll start colour:red":    `no option "colour"`,
			"/poll start " + long(21):   "1 to 20 characters",
			"/poll start q question:q":  "twice",
			"/poll start q seconds:601": "600 at most",
			"/poll start q seconds:1.5": "a whole number",
			"/poll start q size:4":      "no choice",
			"/poll start q open:maybe":  "true or false",
			"/poll start q for:nobody":  "nothing called",
			"/poll start q in:voice":    "nothing called",
			"/poll start q role:none":   "nothing called",
		} {
			refused(r.ann.User.Run(r.General, text))(r.t, want)
		}
		refused(r.ann.User.Complete(r.General, "/poll start seconds:1"))(r.t, "autocomplete")
		refused(r.ann.User.Invoke(r.General, sandbox.Invocation{Name: "ping twice"}))(r.t, "no subcommand")
		equal(r.t, "interactions sent", r.Stats().Interactions, 0)
	})
}

func TestWhoIsOfferedACommand(t *testing.T) {
	withBot(t, func(r *rig, _ *socket) {
		mod, owner := r.Guild.AddMember("mod", sandbox.ManageGuild), r.Guild.AddMember("owner", sandbox.Administrator)
		offered := func() (who string) {
			for _, u := range []*sandbox.User{r.ann.User, mod, owner} {
				if _, err := u.Run(r.General, "/admin"); err == nil {
					who += u.Name() + " "
				}
			}
			return who
		}
		equal(r.t, "by default", offered(), "mod owner ")
		r.Guild.OverrideCommand("admin", r.ann.User, true)
		r.Guild.OverrideCommand("admin", mod, false)
		r.Guild.OverrideCommand("admin", owner, false)
		equal(r.t, "overridden", offered(), "ann owner ")
		refused(owner.Run(owner.DM(), "/admin"))(r.t, "no command")
	})
}

func TestCommandPayload(t *testing.T) {
	withBot(t, func(r *rig, s *socket) {
		ann, role := r.ann.User, r.Guild.AddRole("fans")
		r.Guild.SetNick(ann, "Annie")
		r.General.Deny(r.Bot(), sandbox.SendMessages)
		in := s.receive(ann.Run(r.General, "/poll start size:big question:Tea at: 4? seconds:0 open:False for:@ann in:#general role:fans"))
		for path, want := range map[string]string{
			"data.options.0.name":            "start",
			"data.options.0.options.0.value": "Tea at: 4?",
			"data.options.0.options.1":       `{"name":"seconds","type":4,"value":0}`,
			"data.options.0.options.2":       `{"name":"size","type":4,"value":5}`,
			"data.options.0.options.3":       `{"name":"open","type":5,"value":false}`,
			"member.nick":                    "Annie",
			"user":                           "",

			"data.resolved.members." + ann.ID.String() + ".nick":        "Annie",
			"data.resolved.channels." + r.General.ID.String() + ".name": "general",
			"data.resolved.roles." + role.ID.String() + ".name":         "fans",
		} {
			equal(r.t, path, dig(in.event, path), want)
		}
		app := sandbox.Permissions(must(sandbox.ParseID(dig(in.event, "app_permissions"))))
		equal(r.t, "may view, may attach", []bool{app.Has(sandbox.ViewChannel), app.Has(sandbox.AttachFiles)}, []bool{true, false})
		in.answer(`{"type":4,"data":{"embeds":[{"title":"needs no permission"}]}}`, "file").ok()

		in = s.receive(ann.Invoke(ann.DM(), sandbox.Invocation{Name: "poll stop"}))
		for path, want := range map[string]string{"user.username": "ann", "member": "", "guild_id": "", "context": "1", "app_permissions": "442368"} {
			equal(r.t, path, dig(in.event, path), want)
		}
	})
}
