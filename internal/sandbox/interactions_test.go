package sandbox_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

const (
	reply    = `{"type":4,"data":{"content":"hello"}}`
	private  = `{"type":4,"data":{"content":"secret","flags":64,"components":` + controls + `}}`
	original = "/messages/@original"
	controls = `[
		{"type":1,"components":[{"type":3,"custom_id":"menu","options":[{"label":"One","value":"1"}]}]},
		{"type":1,"components":[
			{"type":2,"style":1,"label":"Go","custom_id":"go"},
			{"type":2,"style":1,"label":"Off","custom_id":"off","disabled":true}]}]`
	label = `{"type":18,"label":"Words","component":{"type":4,"custom_id":"words","style":2,"max_length":10}}`
)

func form(components string) string {
	return `{"type":9,"data":{"custom_id":"f","title":"Title","components":` + components + `}}`
}

func (s *socket) ping() received { return s.receive(s.r.ann.User.Run(s.r.General, "/ping")) }

// press posts a message with controls and has ann press its button.
func (s *socket) press() received {
	s.r.post(s.r.General, `{"components":`+controls+`}`).ok()
	all := s.r.General.Messages()
	return s.receive(s.r.ann.User.Press(all[len(all)-1], "Go"))
}

func (s *socket) submit(opener received) received {
	opener.answer(form("[" + label + "]")).ok()
	return s.receive(s.r.ann.User.Submit(opener.result().Form, "tea"))
}

func TestAnswersAreDueInThreeSecondsAndOnce(t *testing.T) {
	withBot(t, func(r *rig, s *socket) {
		in := s.ping()
		in.webhook("POST", "", hello).is(404, 10015)
		time.Sleep(2999 * time.Millisecond)
		in.answer(reply).is(204, 0)
		in.answer(reply).is(400, 40060)
		equal(r.t, "latency", in.result().Latency, 2999*time.Millisecond)

		late, ignored := s.ping(), s.ping()
		if _, err := ignored.Wait(r.t.Context()); !errors.Is(err, sandbox.ErrUnanswered) {
			r.t.Errorf("Wait: %v", err)
		}
		late.answer(reply).is(404, 10062)
		st := r.Stats()
		equal(r.t, "sent, missed, late", []int{st.Interactions, st.Missed, st.Late}, []int{3, 2, 1})
		equal(r.t, "late", []bool{late.Late(), ignored.Late()}, []bool{true, false})
		equal(r.t, "missed", r.Missed()[0].String(), "ann ran /ping in #general")

		in.webhook("PATCH", original, hello).ok()
		r.Advance(15 * time.Minute)
		in.webhook("PATCH", original, hello).is(401, 50027)
	})
}

func TestCallbackTypes(t *testing.T) {
	bodies := map[int]string{
		1: `{"type":1}`, 4: reply, 5: `{"type":5}`, 6: `{"type":6}`, 7: `{"type":7,"data":{"content":"x"}}`,
		8: `{"type":8,"data":{"choices":[]}}`, 9: form("[" + label + "]"),
	}
	withBot(t, func(r *rig, s *socket) {
		for _, c := range []struct {
			start   func() received
			allowed []int
		}{
			{s.ping, []int{4, 5, 9}},
			{s.press, []int{4, 5, 6, 7, 9}},
			{func() received { return s.submit(s.press()) }, []int{4, 5, 6, 7}},
			{func() received { return s.receive(r.ann.User.Complete(r.General, "/poll start question:")) }, []int{8}},
		} {
			for kind, body := range bodies {
				if resp := c.start().answer(body); slices.Contains(c.allowed, kind) {
					resp.is(204, 0)
				} else {
					resp.blames("type")
				}
			}
		}
		s.submit(s.ping()).answer(bodies[7]).is(404, 10008)
	})
}

func TestInvalidCallbacksDoNotUseUpTheAnswer(t *testing.T) {
	const input = `{"type":4,"custom_id":"i#","style":1,"label":"l"}`
	withBot(t, func(r *rig, s *socket) {
		in := s.ping()
		for _, c := range []struct{ body, path string }{
			{`{"type":4,"data":{"content":"` + long(2001) + `"}}`, "data.content"},
			{`{"type":5,"data":{"flags":4096}}`, "data.flags"},
			{`{"type":9}`, "data.custom_id"},
			{`{"type":9,"data":{"title":"` + long(46) + `"}}`, "data.title"},
			{form(list(6, `{"type":1,"components":[`+input+`]}`)), "data.components"},
			{form(`[{"type":18,"label":"l","component":` + input + `}]`), "data.components.0.component.label"},
			{form(`[{"type":18,"label":"l"}]`), "data.components.0.component"},
			{form(`[{"type":18,"label":"` + long(46) + `"}]`), "data.components.0.label"},
			{form(`[{"type":1,"components":[{"type":4,"custom_id":"i","style":1}]}]`), "data.components.0.components.0.label"},
			{form(`[{"type":10}]`), "data.components.0.content"},
		} {
			in.answer(c.body).blames(c.path)
		}
		receipt := r.do("POST", callbackPath(in.event)+"?with_response=true", reply).is(200, 0)
		equal(r.t, "receipt", dig(receipt.body, "resource.message.content"), "hello")

		in = s.receive(r.ann.User.Complete(r.General, "/poll start question:te"))
		equal(r.t, "focused", dig(in.event, "data.options.0.options.0"), `{"name":"question","type":3,"value":"te","focused":true}`)
		suggest := func(choices string) response { return in.answer(`{"type":8,"data":{"choices":` + choices + `}}`) }
		suggest("null").blames("data.choices")
		suggest(list(26, `{"name":"n","value":"#"}`)).blames("data.choices")
		suggest(`[{"name":"n","value":1}]`).blames("data.choices.0.value")
		suggest(`[{"name":"Tea","value":"tea"}]`).ok()
		equal(r.t, "suggested", in.result().Text(), "Tea")
	})
}

func TestPrivateMessagesStayPrivate(t *testing.T) {
	withBot(t, func(r *rig, s *socket) {
		bo, in := r.Person("bo"), s.ping()
		in.answer(private).ok()
		m := in.result().Message
		equal(r.t, "ann", r.ann.Transcript(), "bot (ann used /ping, only ann sees this): secret\n    [ One ]\n    [ Go ] [ Off (disabled) ]\n")
		equal(r.t, "bo", bo.Transcript(), "")
		equal(r.t, "guild of the echo", dig(s.expect("MESSAGE_CREATE")[0].D, "guild_id"), "")
		equal(r.t, "history", string(r.do("GET", messages(r.General), "").body), "[]\n")
		r.do("PATCH", message(m), hello).is(404, 10008)
		in.webhook("PATCH", original, `{"content":"still secret","flags":0}`).ok()
		equal(r.t, "bo after an edit", bo.Transcript(), "")

		refused(bo.User.Press(m, "Go"))(r.t, "sees no message")
		forged := s.receive(bo.User.Forge(m, "anything", "v"))
		equal(r.t, "forged", dig(forged.event, "data"), `{"component_type":3,"id":0,"custom_id":"anything","values":["v"]}`)
	})
}

func TestDeferralsAndFollowUps(t *testing.T) {
	withBot(t, func(r *rig, s *socket) {
		in := s.ping()
		in.answer(`{"type":5}`).ok()
		equal(r.t, "placeholder", r.ann.Transcript(), "bot (ann used /ping): (thinking)\n")
		in.webhook("POST", "", `{"content":"sorry","flags":64}`).ok()
		equal(r.t, "a public deferral stays public", in.result().String(), "bot (ann used /ping): sorry")

		second := in.webhook("POST", "", `{"content":"@everyone","flags":64}`).message()
		equal(r.t, "follow-up", second.String(), "bot (ann used /ping, only ann sees this): @everyone")
		path := fmt.Sprint("/messages/", second.ID)
		in.webhook("GET", path, "").ok()
		in.webhook("DELETE", original, "").is(204, 0)
		in.webhook("GET", original, "").is(404, 10008)
		equal(r.t, "messages left", len(in.Messages()), 1)

		other := s.ping()
		other.answer(`{"type":5}`).ok()
		other.webhook("DELETE", path, "").is(404, 10008)
		refused(other.Result(r.t.Context()))(r.t, "only deferred")
	})
}

func TestControls(t *testing.T) {
	withBot(t, func(r *rig, s *socket) {
		ann, in := r.ann.User, s.press()
		m := r.General.Messages()[0]
		in.answer(`{"type":6}`).ok()
		equal(r.t, "@original after type 6", in.webhook("PATCH", original, hello).message().ID, m.ID)
		refused(ann.Press(m, "Off"))(r.t, "disabled")
		refused(ann.Pick(m, "Two"))(r.t, "no option")
		refused(ann.Pick(m))(r.t, "1 to 1 options")

		r.Advance(24 * time.Hour)
		in = s.receive(ann.Use(m, "menu", "One"))
		equal(r.t, "picked", dig(in.event, "data.values"), `["1"]`)
		in.answer(`{"type":7,"data":{"components":[]}}`).ok()
		equal(r.t, "updated", r.ann.Refresh(m).Text(), "hello")
		refused(ann.Press(m, "Go"))(r.t, `no button "Go"`)

		in = s.receive(ann.Forge(m, "go"))
		r.General.DeleteMessages(m.ID)
		in.answer(`{"type":7,"data":{}}`).is(404, 10008)
	})
}

func TestForms(t *testing.T) {
	const row = `{"type":1,"components":[{"type":4,"custom_id":"old","style":1,"label":"Old","required":false}]}`
	withBot(t, func(r *rig, s *socket) {
		ann := r.ann.User
		s.press().answer(form(`[{"type":10,"content":"Why"},` + label + `,` + row + `]`)).ok()
		f, _ := ann.Form()
		equal(r.t, "form", f.String(), "Title\nWhy\nWords\n[____]\nOld [____]")
		refused(ann.Submit(f, "tea"))(r.t, "2 inputs")
		refused(ann.Submit(f, "", ""))(r.t, "1 to 10 characters")
		refused(ann.Submit(f, long(11), ""))(r.t, "1 to 10 characters")

		in := s.receive(ann.Submit(f, "tea", ""))
		equal(r.t, "sent", dig(in.event, "data.components"), `[{"id":1,"type":10},`+
			`{"component":{"custom_id":"words","id":3,"type":4,"value":"tea"},"id":2,"type":18},`+
			`{"components":[{"custom_id":"old","id":5,"type":4,"value":""}],"id":4,"type":1}]`)
		equal(r.t, "its message", dig(in.event, "message.id"), r.General.Messages()[0].ID.String())
		f, _ = ann.Form()
		refused(ann.Submit(f))(r.t, "no form")
	})
}

func TestAnInteractionsURLTakesTheCommandsAway(t *testing.T) {
	bubble(t, sandbox.Config{InteractionsURL: "https://example.com"}, func(r *rig) {
		r.register(commands).ok()
		s := r.connect(typicalIntents)
		must(r.ann.User.Run(r.General, "/ping"))
		s.expect()
	})
}
