package model

import (
	"slices"
	"time"

	"picnic/model/game"
	"picnic/model/problem"
)

// firstPlayer is the id of the player that every library starts with.
const firstPlayer = "first"

// Player is someone with their own stars and games in progress. The name may
// be empty, as the first player's is.
type Player struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Face game.Face `json:"face"`
	// Removed is when the player was removed, or zero.
	Removed time.Time `json:"removed,omitzero"`
}

// Validate reports a name or a face that cannot be shown.
func (p Player) Validate() error {
	if err := checkName("name", p.Name); err != nil {
		return err
	}
	return game.ValidateFaces("face", []game.Face{p.Face})
}

func (p Player) present() bool { return p.Removed.IsZero() }

func unnamedPlayer() Player { return Player{ID: firstPlayer, Face: game.Face{Emoji: "🙂"}} }

type family struct {
	Players []Player `json:"players"`
}

// all returns a copy of the players, removed ones too. There is always one.
func (f *family) all() []Player {
	if len(f.Players) == 0 {
		return []Player{unnamedPlayer()}
	}
	return slices.Clone(f.Players)
}

func (f *family) index(id string) int {
	return slices.IndexFunc(f.Players, func(p Player) bool { return p.ID == id })
}

// checkIDs leaves out the faces, which need the emoji tables: too slow for Open.
func (f *family) checkIDs() error {
	const mostPlayers = 1000
	if len(f.Players) > mostPlayers {
		return problem.New("Picnic has room for %d players. Remove some.", mostPlayers)
	}
	for i, player := range f.Players {
		if !validID(player.ID) {
			return badID()
		}
		if f.index(player.ID) != i {
			return problem.In("id", "Two players have the id %s.", player.ID)
		}
	}
	if !slices.ContainsFunc(f.all(), Player.present) {
		return problem.New("The last player cannot be removed. Add another first.")
	}
	return nil
}

func (f *family) check() error {
	for _, player := range f.Players {
		if err := player.Validate(); err != nil {
			return err
		}
	}
	return f.checkIDs()
}

// Players returns at least one player, in the order they were added.
func (l *Library) Players() []Player { return l.players(true) }

// RemovedPlayers returns those whom RestorePlayer can still bring back.
func (l *Library) RemovedPlayers() []Player { return l.players(false) }

func (l *Library) players(present bool) []Player {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.DeleteFunc(l.held.family.all(), func(p Player) bool { return p.present() != present })
}

// CurrentPlayer returns who is playing.
func (l *Library) CurrentPlayer() Player {
	players, id := l.Players(), l.Settings().Player
	return players[max(0, slices.IndexFunc(players, func(p Player) bool { return p.ID == id }))]
}

// SwitchPlayer makes someone the current player, even if that cannot be written.
func (l *Library) SwitchPlayer(id string) error {
	return l.UpdateSettings(func(s *Settings) { s.Player = id })
}

// SavePlayer changes a player or, without an ID, adds one.
func (l *Library) SavePlayer(p Player) (Player, error) {
	if p.ID == "" {
		p.ID = newID()
	}
	return p, l.changeFamily(func(f *family) error {
		if i := f.index(p.ID); i >= 0 {
			f.Players[i] = p
		} else {
			f.Players = append(f.Players, p)
		}
		return nil
	})
}

// RemovePlayer hides a player, whose stars and games are kept for BinTime.
func (l *Library) RemovePlayer(id string) error { return l.setRemoved(id, l.now()) }

// RestorePlayer brings back a removed player.
func (l *Library) RestorePlayer(id string) error { return l.setRemoved(id, time.Time{}) }

func (l *Library) setRemoved(id string, when time.Time) error {
	return l.changeFamily(func(f *family) error {
		i := f.index(id)
		if i < 0 {
			return problem.New("This player is no longer in the library.")
		}
		f.Players[i].Removed = when
		return nil
	})
}

func (l *Library) changeFamily(change func(*family) error) error {
	return l.locked(func() error {
		return rewrite(l, playersFile, &l.held.family, (*family).check, func(f *family) error {
			f.Players = f.all()
			return change(f)
		})
	})
}

// results holds one player's best win of each level, by the level's id.
type results struct {
	Best map[string]game.Result `json:"best"`
}

func (r *results) checkAs(player string) error {
	if !validID(player) {
		return badID()
	}
	for level, best := range r.Best {
		if !validID(level) {
			return badID()
		}
		if min(best.Spent, best.Par, best.Undos, best.Hints) < 0 || best.Millis < 0 {
			return problem.In("best", "A result cannot be negative.")
		}
	}
	return nil
}

// record keeps a win if it is a new best.
func (r *results) record(level string, win game.Result) (newBest bool) {
	if best, ok := r.Best[level]; win.Shown || ok && !win.Beats(best) {
		return false
	}
	if r.Best == nil {
		r.Best = map[string]game.Result{}
	}
	r.Best[level] = win
	return true
}

// Best returns a player's best win of a level.
func (l *Library) Best(player, level string) (game.Result, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	best, ok := l.held.results[player].Best[level]
	return best, ok
}

// RecordWin reports whether a win is the player's first or best of that level,
// and if so keeps it. A win that was shown never is.
func (l *Library) RecordWin(player, level string, win game.Result) (newBest bool, err error) {
	if !validID(player) || !validID(level) {
		return false, badID()
	}
	err = l.locked(func() error {
		held := l.held.results[player]
		err := rewrite(l, jsonName(resultsFolder, player), &held,
			func(r *results) error { return r.checkAs(player) },
			infallible(func(r *results) { newBest = r.record(level, win) }))
		l.publish(func() { l.held.results[player] = held })
		return err
	})
	return newBest, err
}
