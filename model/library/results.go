package library

import (
	"cmp"
	"maps"
	"strings"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/problem"
)

// results holds one player's best win of each level, by the level's id. A win of the level
// in another form, such as before an edit or at another size, is under "ID/CHALLENGE".
type results struct {
	Player string                 `json:"player"`
	Best   map[string]game.Result `json:"best"`
}

func (r *results) check(string) error {
	for key, best := range r.Best {
		if err := model.CheckID(levelOfKey(key)); err != nil {
			return err
		}
		if min(best.Spent, best.Par, best.Allowance, best.Undos, best.Hints) < 0 || best.Millis < 0 {
			return problem.In("best", "A result cannot be negative.")
		}
	}
	return model.CheckID(r.Player)
}

// recordWins keeps each of a player's wins that is a new best. One without stars never is.
func (c *contents) recordWins(player string, wins map[string]game.Result) {
	next := results{player, map[string]game.Result{}}
	maps.Copy(next.Best, c.results.at(player).Best)
	for level, win := range wins {
		if best, found := next.Best[level]; win.Stars() > 0 && (!found || win.Beats(best)) {
			next.Best[level] = win
			c.results.put(player, next)
		}
	}
}

func formKey(level model.Preset) string { return level.ID + "/" + level.Game().Challenge() }

func levelOfKey(key string) string {
	level, _, _ := strings.Cut(key, "/")
	return level
}

// resultKey returns what the wins of a level, in the form given, are kept under.
func (c *contents) resultKey(level model.Preset) string {
	own, found := c.levels.get(level.ID)
	if !found {
		own.Preset, found = model.FindBuiltIn(level.ID)
	}
	if found && formKey(own.Preset) != formKey(level) {
		return formKey(level)
	}
	return level.ID
}

// levelEdit is a level before and after a change.
type levelEdit struct{ before, after model.Preset }

// keepResultsApart sets the wins of a level aside when it becomes another game, and
// brings back those of the form that it takes.
func (c *contents) keepResultsApart(edits ...levelEdit) {
	for player, r := range c.results.files {
		best := maps.Clone(r.Best)
		for _, edit := range edits {
			moveWin(best, edit.before.ID, formKey(edit.before))
			moveWin(best, formKey(edit.after), edit.after.ID)
		}
		if !maps.Equal(best, r.Best) {
			c.results.put(player, results{player, best})
		}
	}
}

func moveWin(best map[string]game.Result, fromKey, toKey string) {
	if win, found := best[fromKey]; found {
		delete(best, fromKey)
		best[toKey] = win
	}
}

// Best returns a player's best win of a level, in the form given.
func (l Results) Best(player string, level model.Preset) (game.Result, bool) {
	c := l.current()
	best, found := c.results.at(player).Best[c.resultKey(level)]
	return best, found
}

// Won returns the most stars that a player has won on each level, in any form, by its id.
func (l Results) Won(player string) map[string]int {
	stars := map[string]int{}
	for key, best := range l.current().results.at(player).Best {
		level := levelOfKey(key)
		stars[level] = max(stars[level], best.Stars())
	}
	return stars
}

// Record keeps a win if it is the player's first or best of that level.
func (l Results) Record(player string, level model.Preset, win game.Result) error {
	level = level.Clone()
	l.tellApart(player)
	return l.change(func(c *contents) error {
		c.recordWins(player, map[string]game.Result{c.resultKey(level): win})
		return cmp.Or(model.CheckID(player), model.CheckID(level.ID))
	})
}

func (m *merger) mergeResults() {
	for player, theirs := range m.in.results.files {
		m.own.recordWins(m.idOf(Player, player), withKeys(theirs.Best, m.ownResultKey))
	}
}

// withKeys returns wins under other keys, and the better of two that get the same.
func withKeys(best map[string]game.Result, keyFor func(string) string) map[string]game.Result {
	wins := map[string]game.Result{}
	for key, win := range best {
		key = keyFor(key)
		if other, found := wins[key]; !found || win.Beats(other) {
			wins[key] = win
		}
	}
	return wins
}

// ownResultKey allows for a gift's level, which may have another form here.
func (m *merger) ownResultKey(key string) string {
	theirID := levelOfKey(key)
	id, form := m.idOf(Level, theirID), key[len(theirID):]
	if theirs, found := m.in.levels.get(theirID); found && form == "" {
		theirs.ID = id
		return m.own.resultKey(theirs.Preset)
	}
	if own, found := m.own.levels.get(id); found && formKey(own.Preset) == id+form {
		return id
	}
	return id + form
}
