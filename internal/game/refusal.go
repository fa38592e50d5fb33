package game

// A Refusal is an error that the rules give a player. Each front end finds its
// own words for it.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	TooBusy         Refusal = "too busy"
	NoRoom          Refusal = "no room for more rounds"
	TooManyRounds   Refusal = "too many rounds"
	RoundRunning    Refusal = "round running"
	RoundEnding     Refusal = "round ending"
	NotStarted      Refusal = "not started"
	RoundOver       Refusal = "round over"
	DailyOver       Refusal = "daily over"
	RoundNotOver    Refusal = "round not over"
	NotYoursToStop  Refusal = "not yours to stop"
	HintsAreForTeam Refusal = "hints are for team"
	NothingToHint   Refusal = "nothing to hint at"
	HintJustGiven   Refusal = "hint just given"
	NoDailyThen     Refusal = "no daily on that day"
	PastBoardUnfit  Refusal = "past board spells a forbidden word"
	NoYesterday     Refusal = "no earlier daily"
	BoardUnfit      Refusal = "board spells a forbidden word"
	BoardBarren     Refusal = "board has no everyday word"
	BoardTooHard    Refusal = "board has too many paths"
	NoBoardFound    Refusal = "no board found"
	PlantForbidden  Refusal = "planted word forbidden"
	Damaged         Refusal = "the stored round is damaged"
	BoardIsLive     Refusal = "board gives away one in play"
	MatchRunning    Refusal = "match running"
	MatchWaiting    Refusal = "match waiting"
	NotYourMatch    Refusal = "not your match to stop"
	StartUnclear    Refusal = "start unclear"
	StartPast       Refusal = "start past"
	StartTooFar     Refusal = "start too far"
	WordsFull       Refusal = "house words full"
	AppealsFull     Refusal = "appeals full"
	OwnAppealsFull  Refusal = "own appeals full"
)

// A PlantError is package boggle's reason that words cannot be planted.
type PlantError struct{ error }
