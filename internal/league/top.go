package league

import (
	"context"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// Top returns a server's table for the period that holds now. Weeks start on
// Monday and months on the first, in the server's time zone.
func Top(ctx context.Context, db *store.DB, guild, asker discord.ID, period view.Period, now time.Time) (view.Table, error) {
	settings, err := db.Settings(ctx, guild)
	if err != nil {
		return view.Table{}, err
	}
	rows, err := db.Table(ctx, guild, periodStart(period, now.In(settings.Location())))
	table := view.Table{Period: period, Rows: make([]view.TableRow, len(rows))}
	for i, r := range rows {
		table.Rows[i] = view.TableRow{Place: i + 1, Name: r.Name, Wins: r.Wins, Points: r.Points, Own: r.Player == boggle.Player(asker)}
		if i > 0 && r.Wins == rows[i-1].Wins && r.Points == rows[i-1].Points {
			table.Rows[i].Place = table.Rows[i-1].Place
		}
	}
	return table, err
}

// periodStart returns the zero time for all time.
func periodStart(period view.Period, now time.Time) time.Time {
	var daysIn int
	switch period {
	case view.Week:
		daysIn = int(now.Weekday()+6) % 7
	case view.Month:
		daysIn = now.Day() - 1
	default:
		return time.Time{}
	}
	return (store.DayOf(now) - store.Day(daysIn)).At(0, now.Location())
}
