package shard

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]Range{"": {}, "0/1": {0, 0, 1}, "2/8": {2, 2, 8}, "0-3/8": {0, 3, 8}, "4-7/8": {4, 7, 8}} {
		got, err := Parse(text)
		if got != want || err != nil || got.String() != text {
			t.Errorf("Parse(%q) = %#v, %v, written %q; want %#v", text, got, err, got, want)
		}
	}
	for text, want := range map[string]string{
		"8": "write 0-3/8", "-1/8": "write 0-3/8", "0,1/8": "write 0-3/8", "0/99999999999999999999": "write 0-3/8",
		"0/0": "at least 1", "3-1/8": "backwards", "5-8/8": "the last of 8 is 7",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v; want an error with %q", text, err, want)
		}
	}
}

func TestWhichServersARangeHas(t *testing.T) {
	const server uint64 = 912952092627435520
	if got := Of(server, 16); got != 8 {
		t.Errorf("on shard %d of 16, want 8", got)
	}
	for _, c := range []struct {
		Range
		server, direct, all bool
	}{
		{Range{}, true, true, true},
		{Range{0, 15, 16}, true, true, true},
		{Range{0, 7, 16}, false, true, false},
		{Range{1, 15, 16}, true, false, false},
		{One(8, 16), true, false, false},
		{One(9, 16), false, false, false},
	} {
		if c.Has(server) != c.server || c.Has(0) != c.direct || c.IsAll() != c.all {
			t.Errorf("%q: has the server %t, direct messages %t, all %t", c.Range, c.Has(server), c.Has(0), c.IsAll())
		}
	}
}
