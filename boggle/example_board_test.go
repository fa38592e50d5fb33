package boggle_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"bogglebot/boggle"
	"bogglebot/dict"
)

func ExampleParseBoard() {
	for _, text := range []string{"QITE SARN DOLG BCMP", "Th,A,#,E / quite", "qite/sar/dolg/bcmp"} {
		b, err := boggle.ParseBoard(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(b, b.Rows(), b.Cols(), b.Face(boggle.Cell{}))
	}
	// Output:
	// qite/sarn/dolg/bcmp 4 4 Qu
	// [th]a#e/qite 2 4 Th
	// Row 2 has 3 tiles but should have 4: every row must be the same length.
}

func ExampleNewBoard() {
	b, err := boggle.NewBoard([][]string{{"qu", "q"}, {"ñ", "#"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b)
	// Output: q[q]/ñ#
}

func ExampleBoard_Trace() {
	b, err := boggle.ParseBoard("qite/sarn/dolg/bcmp")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Trace("squat"))
	fmt.Println(b.Trace("star"))
	// Output:
	// [{1 0} {0 0} {1 1} {0 2}] true
	// [] false
}

func ExampleBoard_Resembles() {
	b, err := boggle.ParseBoard("qite/sarn/dolg/bcmp")
	if err != nil {
		log.Fatal(err)
	}
	mirrored, err := boggle.ParseBoard("etiq/nras/glod/zzzz")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Resembles(mirrored))
	// Output: true
}

func ExampleRules() {
	for size := 4; size <= 6; size++ {
		r, _ := boggle.RulesFor(size)
		fmt.Println(r, r.MinLength(), r.Duration(), r.Points("impression"))
	}
	// Output:
	// classic 3 3m0s 11
	// big 4 3m0s 11
	// super 4 4m0s 20
}

func ExampleSolve() {
	d, err := dict.New([]string{"sat", "quit", "quite", "star"})
	if err != nil {
		log.Fatal(err)
	}
	b, err := boggle.ParseBoard("qite/sarn/dolg/bcmp")
	if err != nil {
		log.Fatal(err)
	}
	answers, err := boggle.Solve(b, d, boggle.ClassicRules)
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range answers {
		fmt.Println(a.Word, a.Points, a.Path)
	}
	// Output:
	// quite 2 [{0 0} {0 1} {0 2} {0 3}]
	// quit 1 [{0 0} {0 1} {0 2}]
	// sat 1 [{1 0} {1 1} {0 2}]
}

func ExampleSolver() {
	d, err := dict.New([]string{"tea", "ten", "neat", "eaten"})
	if err != nil {
		log.Fatal(err)
	}
	s := boggle.NewSolver(d, boggle.ClassicRules)
	for _, text := range []string{"te/an", "eat/zne"} {
		b, err := boggle.ParseBoard(text)
		if err != nil {
			log.Fatal(err)
		}
		score, words, err := s.Score(b)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d points in %d words\n", b, score, words)
	}
	// Output:
	// te/an: 3 points in 3 words
	// eat/zne: 5 points in 4 words
}

func ExampleDesign() {
	rng, d := rand.New(rand.NewPCG(1, 2)), dict.English()
	b, err := boggle.Design(rng, d, boggle.Spec{Size: 5, Difficulty: boggle.Easy, With: []string{"happy", "birthday"}})
	if err != nil {
		log.Fatal(err)
	}
	_, planted := b.Trace("birthday")
	fmt.Println(b.Rows(), planted, len(b.HiddenLines(d)))

	_, err = boggle.Design(rng, d, boggle.Spec{Size: 4, With: []string{"internationalization"}})
	fmt.Println(err)
	// Output:
	// 5 true 0
	// That word does not fit: it needs 20 tiles, and a 4×4 board has 16.
}
