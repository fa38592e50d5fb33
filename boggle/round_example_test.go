package boggle_test

import (
	"fmt"
	"log"
	"time"

	"bogglebot/boggle"
	"bogglebot/dict"
)

func ExampleRound() {
	board, err := boggle.ParseBoard("qite/sarn/dolg/bcmp")
	if err != nil {
		log.Fatal(err)
	}
	words := boggle.WordList{Dictionary: dict.English()}
	answers, err := words.Answers(board, boggle.ClassicRules)
	if err != nil {
		log.Fatal(err)
	}
	start := time.Now()
	round, err := boggle.NewRound(boggle.Setup{
		Mode: boggle.Classic, Board: board, Rules: boggle.ClassicRules,
		Answers: answers, Dictionary: words.Dictionary,
		Start: start, End: start.Add(3 * time.Minute),
	})
	if err != nil {
		log.Fatal(err)
	}

	for player, text := range []string{"sat quite", "sat tar star"} {
		outcomes, _ := round.Submit(boggle.Guess{Player: boggle.Player(player), At: start, Text: text}, nil)
		for _, o := range outcomes {
			fmt.Println(player, o.Word, o.Verdict)
		}
	}
	for _, s := range round.Standings() {
		fmt.Printf("player %d has %d, and shared %s\n", s.Player, s.Points, s.Shared[0].Word)
	}
	// Output:
	// 0 sat scored
	// 0 quite scored
	// 1 sat scored
	// 1 tar scored
	// 1 star not on the board
	// player 0 has 2, and shared sat
	// player 1 has 1, and shared sat
}

func ExampleWordList_Answers() {
	board, _ := boggle.ParseBoard("zug/tea")
	small, _ := dict.New([]string{"tea", "get", "age"})
	house := boggle.WordList{Dictionary: small, Allowed: []string{"zug"}, Denied: []string{"get"}}
	answers, _ := house.Answers(board, boggle.ClassicRules)
	for _, a := range answers {
		fmt.Println(a.Word, a.Everyday)
	}
	// Output:
	// age true
	// tea true
	// zug false
}

func ExampleParseShare() {
	share, err := boggle.ParseShare("B1-P4B73ZJ85CNDT9TB5NJW5NB")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(share.Board, share.Mode, share.Duration)
	// Output: qite/sarn/dolg/bcmp race 3m0s
}
