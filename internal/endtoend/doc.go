// Package endtoend holds only tests and benchmarks. They build the bogglebot
// program, run it as a process of its own against the sandbox on loopback, and
// judge it by what players and operators would see.
//
// Scores and answers are checked by a referee that shares no code with package
// boggle. Time is skipped by moving the sandbox's clock, which the bot follows.
// docs/reliability.md has the commands for the long runs.
package endtoend
