package dict_test

import (
	"fmt"
	"log"
	"strings"

	"bogglebot/dict"
)

func ExampleEnglish() {
	d := dict.English()
	for _, word := range []string{"colour", "aalii", "tarl"} {
		fmt.Printf("%s %+v\n", word, d.Lookup(word))
	}
	// Output:
	// colour {Accepted:true Everyday:true Hidden:false}
	// aalii {Accepted:true Everyday:false Hidden:false}
	// tarl {Accepted:false Everyday:false Hidden:false}
}

func ExampleNew() {
	d, err := dict.New([]string{"Tea", "ten", "tend"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Trie().Count("ten"), d.Lookup("tea").Everyday)
	// Output: 2 true
}

func ExampleLoad() {
	list := "# Spanish\naño\nniño\nMadrid\nmañana\n"
	d, report, err := dict.Load(strings.NewReader(list))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report)
	fmt.Println(d.Normalize("¡AÑO!"))
	// Output:
	// loaded 3 words; skipped 1: 1 with capitals, taken for names (first on line 4)
	// año true
}

func ExampleDictionary_Normalize() {
	for _, typed := range []string{"**Café!**", "it's"} {
		word, ok := dict.English().Normalize(typed)
		fmt.Printf("%q %t\n", word, ok)
	}
	// Output:
	// "cafe" true
	// "" false
}

func ExampleDictionary_Define() {
	meaning, _ := dict.English().Define("strained")
	fmt.Println(meaning)
	// Output: past tense of strain: to stretch or strive to the limit
}
