package discord

import (
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"bogglebot/internal/sandbox"
)

var board = File{Name: "board.png", Alt: "Sixteen dice", Data: []byte("not quite a picture")}

func TestComponentsAndFormsRoundTrip(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{}).connect()
		c, ctx, ann := w.client, t.Context(), w.ann.User
		must(t, c.Reply(ctx, w.run("/game play"), Message{
			Content: "pick", Private: true, Files: []File{board}, Embeds: []Embed{{Title: "Round"}},
			Select: &Select{ID: "length", Choices: []Choice{{Name: "Four", Value: "4"}}},
			Rows:   [][]Button{{}, {{ID: "guess", Label: "Guess", Style: Primary}}},
		}))
		reply := w.latest()

		i := w.received(ann.Press(reply, "Guess"))
		if i.Kind != ComponentUsed || i.CustomID != "guess" || i.Message != ID(reply.ID) || !i.FromPrivate {
			t.Errorf("the press is %+v", i)
		}
		must(t, c.ShowForm(ctx, i, Form{ID: "words", Title: "Guess", Text: "T E A", Label: "Words", MaxLength: 100}))
		form, _ := ann.Form()
		wantEqual(t, form.Components[0].Content, "T E A")

		i = w.received(ann.Submit(form, "tea\nten"))
		wantEqual(t, []any{i.Kind, i.CustomID, i.Values}, []any{FormSent, "words", []string{"tea\nten"}})

		i = w.received(ann.Pick(reply, "Four"))
		wantEqual(t, i.Values, []string{"4"})
		must(t, c.Update(ctx, i, Message{Content: "done", Private: true}))
		if m := w.latest(); m.ID != reply.ID || m.Content != "done" || len(m.Attachments)+len(m.Embeds)+len(m.Components) > 0 {
			t.Errorf("the update left %v", m)
		}
	})
}

func TestSuggestionsHaveTheOptionsType(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{}).connect()
		for option, want := range map[string]string{"word": `"60"`, "seconds": `60`} {
			in, err := w.ann.User.Complete(w.General, "/game play "+option+":6")
			i := w.received(in, err)
			wantEqual(t, []any{i.Kind, i.Focused, i.Options[option]}, []any{Completing, option, "6"})
			must(t, w.client.Suggest(t.Context(), i, []Choice{{Name: "Sixty", Value: "60"}}))
			answer, _ := in.Answer()
			wantEqual(t, string(answer.Choices[0].Value), want)
		}
		must(t, w.client.Suggest(t.Context(), w.received(w.ann.User.Complete(w.General, "/game play word:zz")), nil))
	})
}

func TestLaterAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{}).connect()
		c, ctx, i := w.client, t.Context(), w.run("/game play")
		must(t, c.Reply(ctx, i, Message{Content: "wait", Private: true}))
		must(t, c.EditReply(ctx, i, Message{Content: "here", Files: []File{board}}))
		if m := w.latest(); !m.Private() || m.Content != "here" || len(m.Attachments) != 1 {
			t.Errorf("the reply is %v", m)
		}

		var wg sync.WaitGroup
		for range 12 {
			wg.Go(func() { wantError(t, c.EditReply(ctx, i, Message{Content: "more"}), nil) })
		}
		wg.Wait()
		wantEqual(t, w.latest().Content, "more")
		w.wantCount("", http.StatusTooManyRequests, 0)
	})
}

func TestExpiredInteraction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{}).connect()
		late, old, m := w.run("/game play"), w.run("/game play"), Message{Content: "tea"}
		must(t, w.client.Reply(t.Context(), old, m))
		time.Sleep(16 * time.Minute)
		sent := w.client.Requests.Load()
		wantError(t, w.client.Reply(t.Context(), late, m), ErrExpired)
		wantEqual(t, w.client.Requests.Load(), sent)
		wantError(t, w.client.EditReply(t.Context(), old, m), ErrExpired)
		must(t, send(t, w.client, w.general))
	})
}

// transientFaults lists the faults that a second attempt gets past.
var transientFaults = map[string]sandbox.Fault{
	"500":             {Status: 500},
	"502 once done":   {Status: 502, After: true},
	"503":             {Status: 503},
	"cut":             {Drop: true},
	"cut once done":   {Drop: true, After: true},
	"stall once done": {Stall: time.Hour, After: true},
	"route limit":     {Throttle: sandbox.RouteLimit},
	"shared limit":    {Throttle: sandbox.SharedLimit},
	"global limit":    {Throttle: sandbox.GlobalLimit},
	"ban":             {Throttle: sandbox.Ban},
	"ban as a page":   {Throttle: sandbox.BanPage},
}

func TestReplyArrivesOnceThroughFaults(t *testing.T) {
	for name, fault := range transientFaults {
		bubble(t, name, func(t *testing.T) {
			w := newWorld(t, sandbox.Config{}).connect()
			w.Expect400(codeAcknowledged)
			w.FailNext(sandbox.Callback, fault)
			must(t, w.client.Reply(t.Context(), w.run("/game play"), Message{Content: "tea"}))
			wantEqual(t, len(w.ann.Messages()), 1)
		})
	}
}

func TestInteractionDescribesWhatItNames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{}).connect()
		fans, staff, hidden := w.Guild.AddMentionableRole("fans"), w.Guild.AddRole("staff"), w.Guild.AddChannel("hidden")
		hidden.Deny(w.Bot(), sandbox.ViewChannel)
		w.ann.User.SetLocale("de")
		i := w.run("/game play role:fans channel:#hidden")
		wantEqual(t, i.Locale, "de")
		wantEqual(t, i.Roles, map[ID]Role{ID(fans.ID): {Mentionable: true}})
		wantEqual(t, *i.Channels[ID(hidden.ID)].AppPermissions, 0)
		i = w.run("/game play role:staff channel:#general")
		wantEqual(t, i.Roles, map[ID]Role{ID(staff.ID): {}})
		wantEqual(t, i.Channels[w.general].AppPermissions.Has(SendMessages), true)
	})
}

func TestLinkButton(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{})
		m := w.post(w.General, Message{Rows: [][]Button{{{Label: "Open", URL: "https://example.com/play"}}}})
		wantEqual(t, m.Components[0].Components[0].URL, "https://example.com/play")
	})
}

func TestDeferredAnswersEndUpAsPromptOnesDo(t *testing.T) {
	for name, tt := range map[string]struct {
		pressed, private, update bool
		want                     []string
	}{
		"private, to a command": {false, true, false, []string{"public: menu", "private: edited"}},
		"public, to a command":  {false, false, false, []string{"public: menu", "public: edited"}},
		"private, to a button":  {true, true, false, []string{"public: menu", "private: edited"}},
		"public, to a button":   {true, false, false, []string{"public: menu", "public: edited"}},
		"an update":             {true, false, true, []string{"public: edited"}},
	} {
		bubble(t, name, func(t *testing.T) {
			w := newWorld(t, sandbox.Config{}).connect()
			c, ctx := w.client, t.Context()
			menu := w.post(w.General, Message{Content: "menu", Rows: [][]Button{{{ID: "go", Label: "Go"}}}})
			i, answer := w.run("/game play"), c.Reply
			if tt.pressed {
				i = w.received(w.ann.User.Press(menu, "Go"))
			}
			if tt.update {
				answer = c.Update
			}
			must(t, c.Defer(ctx, i))
			time.Sleep(10 * time.Second)
			must(t, answer(ctx, i, Message{Content: "answer", Private: tt.private, Files: []File{board}}))
			wantEqual(t, []any{w.latest().Content, len(w.latest().Attachments)}, []any{"answer", 1})
			must(t, c.EditReply(ctx, i, Message{Content: "edited"}))
			wantEqual(t, mapSlice(w.ann.Messages(), func(m sandbox.Message) string {
				return map[bool]string{true: "private: ", false: "public: "}[m.Private()] + m.Content
			}), tt.want)
		})
	}
}

func TestADeferredFormIsAnsweredInPrivate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, sandbox.Config{}).connect()
		c, ctx, ann := w.client, t.Context(), w.ann.User
		menu := w.post(w.General, Message{Content: "menu", Rows: [][]Button{{{ID: "go", Label: "Go"}}}})
		must(t, c.ShowForm(ctx, w.received(ann.Press(menu, "Go")), Form{ID: "words", Title: "Guess", Label: "Words"}))
		form, _ := ann.Form()
		i := w.received(ann.Submit(form, "tea"))
		must(t, c.Defer(ctx, i))
		time.Sleep(10 * time.Second)
		must(t, c.Reply(ctx, i, Message{Content: "scored", Private: true}))
		wantEqual(t, []any{w.latest().Content, w.latest().Private(), w.ann.Refresh(menu).Content}, []any{"scored", true, "menu"})
	})
}
