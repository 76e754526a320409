package model

import (
	"testing"
	"time"

	"picnic/model/game"
)

func TestThereIsAlwaysAPlayer(t *testing.T) {
	l := fresh(t)
	ok(t, l.CurrentPlayer().Validate())
	refused(t, l.RemovePlayer(firstPlayer), "last player")
	_, err := l.SavePlayer(Player{Name: "No face"})
	refused(t, err, "face")

	child := must(l.SavePlayer(Player{Name: "Child", Face: game.Face{Emoji: "🦊"}}))
	ok(t, l.SwitchPlayer(child.ID))
	same(t, "current", restart(t, l).CurrentPlayer(), child)
	ok(t, l.RemovePlayer(child.ID))
	same(t, "current after removal", l.CurrentPlayer().ID, firstPlayer)
}

func TestRemovedPlayerKeepsStarsUntilExpiry(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	child, beach := l.CurrentPlayer(), l.Levels()[3]
	for _, c := range []struct {
		after time.Duration
		kept  bool
	}{{BinTime - time.Hour, true}, {BinTime + time.Hour, false}} {
		ok(t, l.RemovePlayer(child.ID))
		l.now = func() time.Time { return time.Now().Add(c.after) }
		ok(t, l.Tidy())
		l = restart(t, l)
		_, won := l.Best(child.ID, beach.ID)
		same(t, "restored, won and saved", []bool{l.RestorePlayer(child.ID) == nil, won, len(l.Saves(child.ID)) > 0}, []bool{c.kept, c.kept, c.kept})
	}
}

func TestEachPlayerHasTheirOwnBest(t *testing.T) {
	l := fresh(t)
	for i, c := range []struct {
		player string
		win    game.Result
		best   bool
	}{
		{"player-a", game.Result{Spent: 5, Par: 5, Tally: game.Tally{Shown: true}}, false},
		{"player-a", game.Result{Spent: 9, Par: 5}, true},
		{"player-a", game.Result{Spent: 6, Par: 5}, true},
		{"player-a", game.Result{Spent: 6, Par: 5}, false},
		{"player-b", game.Result{Spent: 20, Par: 5}, true},
		{"player-a", game.Result{Spent: 7, Par: 5}, false},
	} {
		if got := must(l.RecordWin(c.player, "level-one", c.win)); got != c.best {
			t.Errorf("win %d: new best is %v", i, got)
		}
	}
	best, _ := restart(t, l).Best("player-a", "level-one")
	same(t, "best", best.Spent, 6)
}
