package discord

import (
	"bytes"
	"fmt"
	"strconv"
	"time"
)

const (
	epochMillis = 1420070400000 // the first instant of 2015, where ids count from
	timeShift   = 22            // the bits of an id below its time
)

// An ID names a guild, channel, message, user or anything else in Discord.
// IDs sort by the time they were made. Zero means none.
type ID uint64

// ParseID reads an id written in decimal.
func ParseID(s string) (ID, error) {
	n, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%.30q is not a Discord id, which is a number of up to 20 digits", s)
	}
	return ID(n), nil
}

// IDAt returns the lowest id that Discord could make in the millisecond of t,
// or zero if t is before 2015.
func IDAt(t time.Time) ID {
	return ID(max(t.UnixMilli()-epochMillis, 0)) << timeShift
}

// String returns the id in decimal.
func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time returns when the id was made, on Discord's clock, to the millisecond.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>timeShift) + epochMillis) }

// MarshalJSON writes the id as Discord does, in quotes.
func (id ID) MarshalJSON() ([]byte, error) { return quoteDecimal(uint64(id)), nil }

// UnmarshalJSON reads an id with or without quotes. Null is zero.
func (id *ID) UnmarshalJSON(data []byte) error { return unquoteDecimal(data, (*uint64)(id)) }

func quoteDecimal(n uint64) []byte { return fmt.Appendf(nil, `"%d"`, n) }

func unquoteDecimal(data []byte, n *uint64) (err error) {
	digits := bytes.Trim(data, `"`)
	if len(digits) == 0 || string(digits) == "null" {
		*n = 0
		return nil
	}
	*n, err = strconv.ParseUint(string(digits), 10, 64)
	return err
}
