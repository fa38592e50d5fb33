package boggle

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestRulesOfEachSize(t *testing.T) {
	for size, want := range map[int]struct {
		name   string
		min    int
		timer  time.Duration
		points []int // for 2 to 10 letters
	}{
		4: {"classic", 3, 3 * time.Minute, []int{0, 1, 1, 2, 3, 5, 11, 11, 11}},
		5: {"big", 4, 3 * time.Minute, []int{0, 0, 1, 2, 3, 5, 11, 11, 11}},
		6: {"super", 4, 4 * time.Minute, []int{0, 0, 1, 2, 3, 5, 11, 18, 20}},
	} {
		r, ok := RulesFor(size)
		named, err := ParseRules(strings.ToUpper(want.name))
		if !ok || err != nil || named != r || r.String() != want.name || r.MinLength() != want.min || r.Duration() != want.timer {
			t.Errorf("size %d: %s, %d letters, %s (%t, %v); want %v", size, r, r.MinLength(), r.Duration(), ok, err, want)
		}
		var points []int
		for letters := 2; letters <= 10; letters++ {
			points = append(points, r.Points(strings.Repeat("ñ", letters)))
		}
		if !slices.Equal(points, want.points) {
			t.Errorf("%s scores %v, want %v", r, points, want.points)
		}
	}
}

func TestUnknownRules(t *testing.T) {
	for _, size := range []int{-1, 0, 3, 7} {
		if r, ok := RulesFor(size); ok {
			t.Errorf("RulesFor(%d) = %s", size, r)
		}
	}
	if _, err := ParseRules("huge"); err == nil || !strings.Contains(err.Error(), "classic, big or super") {
		t.Errorf("ParseRules: %v, want the choices", err)
	}
	if got := Rules(9).String(); got != "Rules(9)" {
		t.Errorf("String() = %q", got)
	}
}
