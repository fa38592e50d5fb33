package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

func TestASeasonIsCrownedOnce(t *testing.T) {
	playWith(t, slowBeats, nil, func(t *testing.T, w *world) {
		shows(t, w.duel([]person{w.ann, w.bo}, 4, 3), "rating 1138 (+138)", "rating 927 (-73)")
		shows(t, w.bo.Run("/boggle top by:rating"), "Ratings · All time", "🥇 **ann** · 1138\n🥈 **bo** · 927 ◀")

		// The month's last daily is scored in the next, and still counts for its own.
		w.away(func() { pass(26 * 24 * time.Hour) })
		w.mod.Run("/boggle-admin daily channel:general hour:9")
		words := everydayWords(boardOf(w.bo, w.bo.Run("/boggle daily").Message))
		w.bo.Run("/boggle daily " + words[0] + " " + words[1])
		w.ann.Run("/boggle daily " + words[1])
		shows(t, w.ann.Run("/boggle top by:streak"), "**ann** · 1 day ◀")
		pass(20 * time.Hour)
		hides(t, w.ann.Run("/boggle stats"), "Trophies")

		// The announcement is posted, but the bot dies before it hears so.
		w.FailNext(sandbox.CreateMessage, sandbox.Fault{After: true, Stall: time.Hour})
		pass(time.Hour + 5*time.Second)
		posts := func() []sandbox.Message { return matching(w.General, saying("The champions of")) }
		same(t, "announcements at first", len(posts()), 1)
		w.away(func() { pass(time.Hour) })
		pass(time.Minute)
		shows(t, w.bo.Run("/boggle top by:streak"), "**bo** · 1 day ◀")
		pass(24 * time.Hour)
		same(t, "announcements", len(posts()), 1)
		shows(t, posts()[0], "January 2026", "Most wins: **ann**, with 1 win", "Highest rating: **ann**, at 1138", "Best at the daily: **bo**")
		whispers(t, w.bo.Press(posts()[0], "Final table"), "January 2026", "🥇 **ann** · 1 win")
		shows(t, w.bo.Run("/boggle top by:daily period:last-month"), "🥇 **bo** · 1 win", "🥈 **ann** · 0 wins")
		shows(t, w.bo.Run("/boggle top by:daily period:month"), "No daily was finished")
		shows(t, w.bo.Run("/boggle top by:rating period:month"), "Nobody was rated")
		shows(t, w.bo.Run("/boggle top by:streak"), "Nobody has a streak")
		card := w.bo.Run("/boggle stats player:ann")
		shows(t, card, "Rating: **1138**", "Trophies: **2**", "Most wins, January 2026", "Dailies finished: **1**")
		same(t, "pictures", len(card.Message.Attachments), 1)

		w.ann.Press(w.ann.Run("/boggle forget-me").Message, "Erase my data")
		hides(t, w.bo.Run("/boggle top by:rating period:last-month"), "ann")
		w.duel([]person{w.ann, w.bo}, 4, 3)
		hides(t, w.ann.Run("/boggle stats"), "Trophies", "2 rounds")
	})
}

func TestTwoPlayersAreRankedUnlessGroupsPlay(t *testing.T) {
	playWith(t, slowBeats, nil, func(t *testing.T, w *world) {
		pair := []person{w.ann, w.bo}
		w.duel(pair, 4, 3)
		shows(t, w.duel(pair, 3, 4), "rating 960 (+33)")
		w.duel(pair, 4, 3)
		w.duel(pair, 4, 3)
		shows(t, w.duel(pair, 4, 3), "rating 1138 (+0)", "can rise further only in a round of three or more")

		group := []person{w.Person("cy"), w.Person("di"), w.Person("ed"), w.Person("flo")}
		w.duel(group, 4, 3, 2, 1)
		shows(t, w.duel(pair, 4, 3), "Ranked")
		w.duel([]person{w.bo, group[0], group[1]}, 3, 2, 1) // a fifth plays in a group
		table := w.ann.Run("/boggle top period:all")
		shows(t, table, "**ann** · 5 wins")
		results := w.duel(pair, 4, 3)
		shows(t, results, "ann wins", "a ranked round takes three players")
		hides(t, results, "rating")
		same(t, "the table", w.ann.Run("/boggle top period:all").Text(), table.Text())

		w.away(func() { pass(30*24*time.Hour - time.Hour) })
		shows(t, w.duel(pair, 4, 3), "takes three players")
		pass(time.Hour)
		shows(t, w.duel(pair, 4, 3), "Ranked")
	})
}

func TestLongTablesArePaged(t *testing.T) {
	playWith(t, slowBeats, nil, func(t *testing.T, w *world) {
		words := everydayWords(boardOf(w.bo, w.bo.Run("/boggle daily").Message))
		var last person
		for i := range 22 {
			last = w.Person(fmt.Sprint("p", i))
			last.Run("/boggle daily " + strings.Join(words[:22-i], " "))
		}
		pass(24 * time.Hour)
		public := w.ann.Run("/boggle top by:daily")
		shows(t, public, "🥇 **p0** · 1 win", "Page 1 of 3", "**ann** has no finished daily")
		own := last.Press(public.Message, "My place")
		whispers(t, own, "Page 3 of 3", `22\. **p21**`)
		whispers(t, last.Press(own.Message, "Previous"), "Page 2 of 3", `11\. **p10**`, `22\. **p21**`)
		shows(t, w.ann.Refresh(public.Message), "Page 1 of 3")
		pass(7 * 24 * time.Hour)
		whispers(t, w.ann.Press(public.Message, "Next"), "Last week", "Page 2 of 3")
	})
}
