package discord

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// A response is the outcome of one HTTP request.
type response struct {
	status int // zero if none arrived whole
	header http.Header
	body   []byte
	err    error // why none did
	unsent bool  // no connection was made, so nothing can have happened

	problem struct { // the body, if the status is a failure
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
}

// Discord's error codes that need more than a place in errorKinds.
const (
	codeTooOld       = 30046
	codeAcknowledged = 40060
)

// errorKinds sorts Discord's error codes by what a caller can do about them.
var errorKinds = map[int]error{
	10003:            ErrChannelGone,
	10004:            ErrChannelGone, // the guild
	10008:            ErrMessageGone,
	10015:            ErrExpired, // the interaction's webhook
	10062:            ErrExpired,
	codeAcknowledged: ErrExpired,
	50027:            ErrExpired,  // a 401, but not about the bot's token
	30010:            ErrRejected, // the message has all the reactions it can hold

	90001:      ErrRejected, // the author blocks the bot
	200000:     ErrRejected, // AutoMod, on a message
	200001:     ErrRejected, // AutoMod, on a thread's name
	240000:     ErrRejected, // the filter for harmful links
	codeTooOld: ErrTooOld,
	50001:      ErrForbidden,
	50007:      ErrForbidden, // direct messages are closed
	50013:      ErrForbidden,
	50278:      ErrForbidden, // no guild in common with the user
	160005:     ErrForbidden, // a locked thread
	400001:     ErrForbidden, // uploads are off in the guild
	50083:      ErrArchived,
}

func (r *response) ok() bool { return r.status >= 200 && r.status < 300 }

// uncertain reports whether the request failed in a way that may yet have let it
// take effect.
func (r *response) uncertain() bool {
	return r.status == 0 && !r.unsent || r.status >= 500 || r.status == http.StatusRequestTimeout
}

func (r *response) limited() bool {
	return r.status == http.StatusTooManyRequests && r.problem.Code != codeTooOld
}

// kind returns the exported error that the failure amounts to, or nil.
func (r *response) kind(interaction bool) error {
	if kind := errorKinds[r.problem.Code]; kind != nil {
		return kind
	}
	switch r.status {
	case http.StatusUnauthorized:
		if interaction {
			return ErrExpired
		}
		return ErrBadToken
	case http.StatusForbidden:
		if r.problem.Code != 0 { // otherwise it comes from something in front of Discord
			return ErrForbidden
		}
	case http.StatusBadRequest, http.StatusRequestEntityTooLarge:
		return ErrRejected
	}
	return nil
}

// describe says what went wrong. The text may hold a token.
func (r *response) describe() string {
	if r.status == 0 {
		return r.err.Error()
	}
	text := fmt.Sprintf("HTTP %d %s", r.status, cmp.Or(r.problem.Message, http.StatusText(r.status)))
	if r.problem.Code != 0 {
		text += fmt.Sprintf(", code %d", r.problem.Code)
	}
	return strings.TrimSpace(text + " " + string(r.problem.Errors))
}

// A limit is what a response says about when to send next.
type limit struct {
	bucket string        // Discord's name for the route's limit
	wait   time.Duration // zero if it names no time
	global bool          // every route must wait, named time or not
}

func (r *response) limit() limit {
	lim := limit{bucket: r.header.Get("X-Ratelimit-Bucket")}
	if r.header.Get("X-Ratelimit-Remaining") == "0" {
		lim.wait = r.headerSeconds("X-Ratelimit-Reset-After")
	}
	if !r.limited() {
		return lim
	}
	lim.wait = max(lim.wait, cmp.Or(seconds(r.problem.RetryAfter), r.headerSeconds("Retry-After")))
	scope := r.header.Get("X-Ratelimit-Scope")
	// A 429 with no mark of a route's limit on it is a ban on the whole host.
	banned := lim.bucket == "" && scope == "" && r.problem.RetryAfter == 0
	lim.global = banned || r.problem.Global || scope == "global" || r.header.Get("X-Ratelimit-Global") == "true"
	if !lim.global && lim.wait == 0 {
		lim.wait = time.Second
	}
	return lim
}

func (r *response) headerSeconds(name string) time.Duration {
	s, _ := strconv.ParseFloat(r.header.Get(name), 64) // nonsense names no time
	return seconds(s)
}

// seconds converts a wait that Discord gave, adding enough to cover its rounding
// to the millisecond. No wait is believed beyond a day.
func seconds(s float64) time.Duration {
	if s > 0 {
		return time.Duration(min(s, 24*60*60)*float64(time.Second)) + 2*time.Millisecond
	}
	return 0
}
