package game

import (
	"cmp"
	"strconv"
	"strings"
)

// Options are settings by the names of their command options, with values as
// Discord sends them. A channel's own settings are kept in this form.
type Options map[string]string

// setters has a row for each setting that a channel can have of its own.
var setters = map[string]func(s *Settings, value string){
	"language":   func(s *Settings, v string) { s.Language = strings.TrimPrefix(v, English) },
	"mode":       func(s *Settings, v string) { SetText(&s.Mode, v) },
	"size":       func(s *Settings, v string) { SetInt(&s.Size, v) },
	"seconds":    func(s *Settings, v string) { SetInt(&s.Seconds, v) },
	"difficulty": func(s *Settings, v string) { SetText(&s.Difficulty, v) },
	"display":    func(s *Settings, v string) { s.TextDisplay = v == "text" },
	"rare-words": func(s *Settings, v string) { s.EverydayOnly = v == "false" },
	"family":     func(s *Settings, v string) { s.Family = v == "true" },
	"threads":    func(s *Settings, v string) { s.Threads = v == "true" },
}

// SetText stores an option's value, unless it was not given.
func SetText[T ~string](to *T, value string) { *to = cmp.Or(T(value), *to) }

// SetInt stores an option's value, if it is a number.
func SetInt(to *int, value string) {
	if n, err := strconv.Atoi(value); err == nil {
		*to = n
	}
}

// ForChannel returns those of the options that a channel can have of its own.
func (o Options) ForChannel() Options {
	own := Options{}
	for name, value := range o {
		if setters[name] != nil {
			own[name] = value
		}
	}
	return own
}

// With returns s with those options laid over it that a channel can have of its own.
func (s Settings) With(o Options) Settings {
	for name, value := range o.ForChannel() {
		setters[name](&s, value)
	}
	return s
}
