// Package boggle holds the game: dice, boards, the solver, scoring and the
// round. It does no I/O, reads no clock and starts no goroutine. Randomness
// and time are arguments, so anything it does can be replayed.
//
// A game is put together in four steps:
//
//   - [Design] rolls a [Board] worth playing, or [ParseBoard] reads one.
//   - [WordList.Answers] finds the words that score on it. ([Solve] and
//     [Solver] do so for a bare dictionary.)
//   - [NewRound] starts a [Round], and [Round.Submit] judges each [Guess].
//   - [Round.Standings] gives the scores, and [Share.Code] a way to play the
//     same board again.
package boggle
