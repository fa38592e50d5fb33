package view

import (
	"errors"
	"strings"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

// A Refusal is an error meant for the player, and the id of a message that names
// the cause and any fix. Any other error is the operator's, and the player gets [Apology].
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A detailedRefusal is a refusal whose message takes arguments.
type detailedRefusal func(Language) string

func (r detailedRefusal) Error() string { return r(English) }

// Refusals that never vary.
const (
	Apology  Refusal = "refusal.apology"
	SlowDown Refusal = "refusal.slow-down"
	Unknown  Refusal = "refusal.unknown"

	NoRound         Refusal = "refusal.no-round"
	NoRoundToGuess  Refusal = "refusal.no-round-to-guess"
	RoundsInThreads Refusal = "refusal.rounds-in-threads"
	RoundUnknown    Refusal = "refusal.round-unknown"
	UntimedIsTeam   Refusal = "refusal.untimed-is-team"
	BadSeconds      Refusal = "refusal.bad-seconds"

	BoardAndWith  Refusal = "refusal.board-and-with"
	CodeDamaged   Refusal = "refusal.code-damaged"
	CodeNewer     Refusal = "refusal.code-newer"
	WordForbidden Refusal = "refusal.word-forbidden"

	PageIsOff       Refusal = "refusal.page-is-off"
	MatchNeedsTimer Refusal = "refusal.match-needs-timer"
	ServersOnly     Refusal = "refusal.servers-only"
	OwnStatsOnly    Refusal = "refusal.own-stats-only"
	ManagersOnly    Refusal = "refusal.managers-only"
	PostersOnly     Refusal = "refusal.posters-only"
	NotYourButton   Refusal = "refusal.not-your-button"
	ConfirmExpired  Refusal = "refusal.confirm-expired"
	UnknownDay      Refusal = "refusal.unknown-day"
	DayToCome       Refusal = "refusal.day-to-come"
	NothingToShare  Refusal = "refusal.nothing-to-share"
	SharedAlready   Refusal = "refusal.shared-already"
	OnNeedsChannel  Refusal = "refusal.on-needs-channel"
	OffAndOn        Refusal = "refusal.off-and-on"

	ClearNeedsChannel Refusal = "refusal.clear-needs-channel"
	ZoneIsTheServers  Refusal = "refusal.zone-is-the-servers"

	AppealExpired  Refusal = "refusal.appeal-expired"
	AppealUntrue   Refusal = "refusal.appeal-untrue"
	AppealNeedless Refusal = "refusal.appeal-needless"
	NoHouseRule    Refusal = "refusal.no-house-rule"
)

// gameRefusals words the refusals that come from the rules.
var gameRefusals = map[game.Refusal]Refusal{
	game.TooBusy:         "refusal.too-busy",
	game.NoRoom:          "refusal.no-room",
	game.TooManyRounds:   "refusal.too-many-rounds",
	game.RoundRunning:    "refusal.round-running",
	game.RoundEnding:     "refusal.round-ending",
	game.NotStarted:      "refusal.not-started",
	game.RoundOver:       "refusal.round-over",
	game.DailyOver:       "refusal.daily-over",
	game.RoundNotOver:    "refusal.round-not-over",
	game.NotYoursToStop:  "refusal.not-yours-to-stop",
	game.HintsAreForTeam: "refusal.hints-are-for-team",
	game.HintJustGiven:   "refusal.hint-just-given",
	game.NothingToHint:   "refusal.nothing-to-hint",
	game.NoDailyThen:     "refusal.no-daily-then",
	game.PastBoardUnfit:  "refusal.past-board-unfit",
	game.NoYesterday:     "refusal.no-yesterday",
	game.Damaged:         "refusal.damaged",
	game.BoardIsLive:     "refusal.board-is-live",
	game.MatchRunning:    "refusal.match-running",
	game.MatchWaiting:    "refusal.match-waiting",
	game.NotYourMatch:    "refusal.not-your-match",
	game.StartUnclear:    "refusal.start-unclear",
	game.StartPast:       "refusal.start-past",
	game.StartTooFar:     "refusal.start-too-far",
	game.BoardUnfit:      "refusal.board-unfit",
	game.BoardBarren:     "refusal.board-barren",
	game.BoardTooHard:    "refusal.board-too-hard",
	game.NoBoardFound:    "refusal.no-board-found",
	game.PlantForbidden:  "refusal.plant-forbidden",
	game.AppealsFull:     "refusal.appeals-full",
	game.WordsFull:       "refusal.words-full",
	game.OwnAppealsFull:  "refusal.own-appeals-full",
}

// IsRefusal reports whether an error is meant for the player.
func IsRefusal(err error) bool { return wordingOf(err) != nil }

// Refusal tells its player alone why a request failed.
func (l Language) Refusal(err error) discord.Message { return private(l.explain(err)) }

func (l Language) explain(err error) string {
	if wording := wordingOf(err); wording != nil {
		return wording(l)
	}
	return l.explain(Apology)
}

// wordingOf returns nil for an error that is the operator's.
func wordingOf(err error) detailedRefusal {
	if why, ok := errors.AsType[game.Refusal](err); ok {
		return func(l Language) string {
			return l.say(string(gameRefusals[why]), "words", game.MaxHouseWords, "appeals", game.MaxPlayerAppeals)
		}
	}
	if why, ok := errors.AsType[game.PlantError](err); ok {
		return func(l Language) string {
			return l.say("refusal.cannot-plant", "reason", l.reason(why, "refusal.plant-rules"))
		}
	}
	if why, ok := errors.AsType[Refusal](err); ok {
		return func(l Language) string { return l.say(string(why)) }
	}
	wording, _ := errors.AsType[detailedRefusal](err)
	return wording
}

// reason is an error of package boggle, which is written for people but only in
// English. Readers of another language get the rules that were broken.
func (l Language) reason(err error, rulesID string) string {
	if l != English {
		return l.say(rulesID)
	}
	return escape(clip(err.Error(), 400)) + when(!strings.HasSuffix(err.Error(), "."), ".")
}

// BoardUnreadable says what is wrong with a board as it was written.
func BoardUnreadable(err error) error {
	_, hasExample := errors.AsType[interface {
		error
		ShowsExample()
	}](err)
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.unreadable", "reason", l.reason(err, "refusal.board-rules")) +
			when(!hasExample || l != English, " "+l.say("refusal.board-example"))
	})
}

// BoardUnplayable refuses a board of the wrong shape.
func BoardUnplayable(rows, cols int) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.unplayable", "rows", rows, "columns", cols)
	})
}

// SizeMismatch refuses a size that the given board does not have.
func SizeMismatch(size, asked int) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.size-mismatch", "size", size, "asked", asked)
	})
}

// BadOption refuses a value that Discord's own client would not have offered.
func BadOption(option string) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.bad-option", "option", option)
	})
}

// NotOneWord refuses text where a word was wanted.
func NotOneWord() error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.not-one-word", "most", MaxWordLength)
	})
}

// WordTooShort refuses a word that no round could score.
func WordTooShort(least int) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.too-short", "least", least)
	})
}

// CannotPost names the permissions that a round needs and the bot lacks.
func CannotPost(missing discord.Permissions) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.cannot-post", "permissions", l.permissionNames(missing))
	})
}

// UnknownZone refuses a time zone.
func UnknownZone(zone string) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.unknown-zone", "zone", escape(clip(zone, 60)))
	})
}

// StartIsPast refuses a match's time, and says what the time is.
func StartIsPast(now time.Time, zone string) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.start-is-past", "time", now.Format("15:04"), "zone", escape(zone))
	})
}
