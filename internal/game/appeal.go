package game

// An AppealState is how far an appeal has got.
type AppealState string

// The states. A decision can be undone until it is closed by a newer appeal or rule for the word.
const (
	AppealWaiting  AppealState = "waiting"
	AppealGranted  AppealState = "granted"
	AppealRejected AppealState = "rejected"
	AppealClosed   AppealState = "closed"
)

// An Appeal is a refused word that so many players have asked the moderators to allow.
type Appeal struct {
	Word    Word
	Players int
	State   AppealState

	Allowed, Denied bool // by the server, as things stand
	LiftedBan       bool // it was denied until this appeal was granted
	RejectedBefore  bool
}
