package library

import (
	"cmp"
	"maps"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/problem"
)

// results holds one player's best win of each level, by the level's id.
type results struct {
	Player string                 `json:"player"`
	Best   map[string]game.Result `json:"best"`
}

func (r *results) check(string) error {
	for level, best := range r.Best {
		if err := model.CheckID(level); err != nil {
			return err
		}
		if min(best.Spent, best.Par, best.Undos, best.Hints) < 0 || best.Millis < 0 {
			return problem.In("best", "A result cannot be negative.")
		}
	}
	return model.CheckID(r.Player)
}

// recordWins keeps each of a player's wins that is a new best. One that was shown never is.
func (c *contents) recordWins(player string, wins map[string]game.Result) {
	next := results{player, map[string]game.Result{}}
	maps.Copy(next.Best, c.results.at(player).Best)
	for level, win := range wins {
		if best, found := next.Best[level]; !win.Shown && (!found || win.Beats(best)) {
			next.Best[level] = win
			c.results.put(player, next)
		}
	}
}

// Best returns a player's best win of a level.
func (l *Library) Best(player, level string) (game.Result, bool) {
	best, found := l.current().results.at(player).Best[level]
	return best, found
}

// RecordWin keeps a win if it is the player's first or best of that level.
func (l *Library) RecordWin(player, level string, win game.Result) error {
	return l.change(func(c *contents) error {
		c.recordWins(player, map[string]game.Result{level: win})
		return cmp.Or(model.CheckID(player), model.CheckID(level))
	})
}

func (m *merger) mergeResults() {
	for player, theirs := range m.in.results.files {
		wins := map[string]game.Result{}
		for level, win := range theirs.Best {
			wins[m.idOf(Level, level)] = win
		}
		m.own.recordWins(m.idOf(Player, player), wins)
	}
}
