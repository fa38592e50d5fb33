package store

import (
	"context"
	"fmt"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/league"
)

// rateOldRounds works out the ratings, daily wins and streaks that format 1 did not
// keep. Each server is one transaction, so an interrupted upgrade goes on where it was.
func (db *DB) rateOldRounds(ctx context.Context) error {
	guilds, err := collect(ctx, db, column[game.ID], `SELECT guild FROM unrated_guilds`)
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		if err := db.write(ctx, func(tx transaction) error { return rateGuild(tx, guild) }); err != nil {
			return fmt.Errorf("rating the rounds of server %s: %w", guild, err)
		}
	}
	return nil
}

func rateGuild(tx transaction, guild game.ID) error {
	rows, err := tx.Query(`
		SELECT id, mode, starts_at, scored_at, seconds, coalesce(day, 0), last_day, ending, unranked FROM rounds
		WHERE guild = $1 AND stage != 'live' AND (ranked = 1 OR day IS NOT NULL) ORDER BY scored_at, id`, guild)
	rounds, err := scanAll(rows, err, func(row scanner) (game.Round, error) {
		r := game.Round{Server: guild, Stage: game.Closed}
		var start, scored int64
		err := row.Scan(&r.ID, &r.Mode, &start, &scored, &r.Seconds, &r.Day, &r.LastDay, &r.Ending, &r.Unranked)
		r.Start, r.ScoredAt = time.UnixMilli(start), time.UnixMilli(scored)
		return r, err
	})
	if err != nil {
		return err
	}
	past := map[boggle.Player]league.Past{}
	for _, r := range rounds {
		standings, err := oldStandings(tx, r.ID)
		if err != nil {
			return err
		}
		_, scores := league.Settle(r, standings, past, league.Server{})
		var b batch
		for _, s := range scores {
			past[s.Player] = league.Past{Rating: s.Rating, Run: s.Run}
			from, to := ratingColumns(s.Change)
			b.add(`
				UPDATE scores SET rating_from = $1, rating_to = $2, won = CASE WHEN ranked = 1 THEN won ELSE $3 END WHERE round = $4 AND player = $5`,
				from, to, s.Won, r.ID, s.Player)
			addToLadders(&b, r, s)
		}
		if _, err := tx.ExecAll(b); err != nil {
			return err
		}
	}
	_, err = tx.Exec(`DELETE FROM unrated_guilds WHERE guild = $1`, guild)
	return err
}

// oldStandings returns as much of a round's standings as a rating needs: the words are only counted.
func oldStandings(tx transaction, round game.ID) ([]game.Player, error) {
	rows, err := tx.Query(`
		SELECT s.player, s.points, rank() OVER (ORDER BY s.points DESC), g.words, g.joined
		FROM (SELECT player, count(*) AS words, min(at) AS joined FROM guesses WHERE round = $1 GROUP BY player) g
		JOIN scores s ON s.round = $1 AND s.player = g.player ORDER BY 3, g.joined`, round)
	return scanAll(rows, err, func(row scanner) (p game.Player, err error) {
		var words int
		var joined int64
		err = row.Scan(&p.Player, &p.Points, &p.Place, &words, &joined)
		p.Words, p.Joined = make([]boggle.Answer, words), time.UnixMilli(joined)
		return p, err
	})
}
