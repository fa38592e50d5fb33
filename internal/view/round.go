package view

import (
	"fmt"
	"strings"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/render"
)

// A Round is what every screen knows about a round or a daily.
type Round struct {
	ID           discord.ID
	Mode         boggle.Mode
	Board        boggle.Board
	Rules        boggle.Rules
	EverydayOnly bool
	// End is zero for an untimed round.
	End time.Time
	// Date is a daily's.
	Date time.Time
	Over bool
	// Typing says that the bot can read what is typed in the channel.
	Typing      bool
	TextDisplay bool
	// Permissions are the bot's in the channel.
	Permissions discord.Permissions
}

// A Player is a standing with a name.
type Player struct {
	Name string
	boggle.Standing
}

func (p Player) found() int { return len(p.Words) + len(p.Shared) }

var modeNames = map[boggle.Mode]string{boggle.Race: "Race", boggle.Classic: "Classic", boggle.Team: "Team"}

func (r Round) title() string {
	if r.Mode == boggle.Daily {
		return "Daily for " + r.Date.Format("Mon 2 Jan")
	}
	return modeNames[r.Mode]
}

func size(b boggle.Board) string { return fmt.Sprintf("%d×%d", b.Rows(), b.Cols()) }

func minimum(r boggle.Rules) string { return fmt.Sprintf("%d+ letters", r.MinLength()) }

// heading states the rules that a player needs with the board.
func (r Round) heading() string {
	parts := []string{bold(r.title()), size(r.Board), minimum(r.Rules)}
	if r.EverydayOnly {
		parts = append(parts, "everyday words only")
	}
	switch {
	case r.Over:
		parts = append(parts, "finished")
	case r.End.IsZero():
		parts = append(parts, "no timer")
	default:
		parts = append(parts, "ends "+relative(r.End))
	}
	return strings.Join(parts, separator)
}

func grid(b boggle.Board) string { return "```\n" + render.Text(b) + "\n```" }

// pictured reports whether a message in the channel shows the board as an image.
func (r Round) pictured() bool { return !r.TextDisplay && r.Permissions.Has(discord.AttachFiles) }

const boardFile = "board.png"

// withBoard ends m with the board, as an image or a text grid. The board comes
// last because a phone's keyboard hides all but the foot of a message.
func withBoard(m discord.Message, b boggle.Board, path []boggle.Cell, pictured bool) discord.Message {
	if pictured {
		png, err := render.PNG(b, path)
		if pictured = err == nil; pictured {
			m.Files = append(m.Files, discord.File{Name: boardFile, Alt: render.Alt(b), Data: png})
		}
	}
	return placeBoard(m, b, pictured)
}

// placeBoard is withBoard for a message that has the image already. Discord
// shows embeds below both the text and the files, so the last one takes the board.
func placeBoard(m discord.Message, b boggle.Board, pictured bool) discord.Message {
	switch last := len(m.Embeds) - 1; {
	case last >= 0 && pictured:
		m.Embeds[last].Image = boardFile
	case last >= 0:
		m.Embeds[last].Description = lines(m.Embeds[last].Description, grid(b))
	case !pictured:
		m.Content = lines(m.Content, grid(b))
	}
	return m
}

// gridRoom is the most that withBoard adds to a playable board's message.
const gridRoom = 200

// steps tells a path in words, for where it cannot be drawn.
func steps(path []boggle.Cell) string {
	arrows := [3][3]string{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}
	text := fmt.Sprintf("from row %d, column %d:", path[0].Row+1, path[0].Col+1)
	for i, to := range path[1:] {
		// The variation selector keeps a phone from showing an arrow as an emoji.
		text += " " + arrows[1+to.Row-path[i].Row][1+to.Col-path[i].Col] + "\ufe0e"
	}
	return text
}
