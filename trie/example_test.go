package trie_test

import (
	"fmt"
	"log"

	"bogglebot/trie"
)

func Example() {
	t, err := trie.New([]string{"tend", "tea", "ten", "año", "tea"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(t.Len(), string(t.Alphabet()))
	fmt.Println(t.Contains("te"), t.HasPrefix("te"), t.Count("te"))
	for word := range t.Words("ten") {
		fmt.Println(word)
	}
	// Output:
	// 4 adenotñ
	// false true 3
	// ten
	// tend
}

// A word's number can index a slice of data about the words.
func ExampleTrie_Index() {
	t, err := trie.New([]string{"ten", "tea", "tend"})
	if err != nil {
		log.Fatal(err)
	}
	uses := make([]int, t.Len())
	for _, word := range []string{"ten", "two", "tea", "ten"} {
		if i, ok := t.Index(word); ok {
			uses[i]++
		}
	}
	for i, n := range uses {
		fmt.Println(t.Word(i), n)
	}
	// Output:
	// tea 1
	// ten 2
	// tend 0
}

func ExampleCursor() {
	t, err := trie.New([]string{"tea", "ten", "tend"})
	if err != nil {
		log.Fatal(err)
	}
	c := t.Cursor()
	for _, letter := range "tent" {
		var ok bool
		if c, ok = c.Next(letter); !ok {
			fmt.Printf("%c: dead end\n", letter)
			break
		}
		_, isWord := c.Index()
		fmt.Printf("%c: %d words, ends one: %t\n", letter, c.Count(), isWord)
	}
	// Output:
	// t: 3 words, ends one: false
	// e: 3 words, ends one: false
	// n: 2 words, ends one: true
	// t: dead end
}

// A program would write the bytes to a file once, and embed that as a string.
func ExampleLoad() {
	built, err := trie.New([]string{"tea", "ten"})
	if err != nil {
		log.Fatal(err)
	}
	data, err := built.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}
	t, err := trie.Load(string(data))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(t.Contains("tea"))
	// Output: true
}
