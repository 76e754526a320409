package library

import (
	"testing"
	"time"

	"picnic/model"
	"picnic/model/game"
)

func TestThereIsAlwaysAPlayer(t *testing.T) {
	l := fresh(t)
	ok(t, l.CurrentPlayer().Validate())
	refused(t, l.Remove(Item{Player, FirstPlayer}), "last player")
	_, err := l.AddPlayer(model.Player{Name: "No face"})
	refused(t, err, "face")

	child := must(l.AddPlayer(model.Player{Name: "Child", Face: game.Face{Emoji: "🦊"}}))
	ok(t, l.switchPlayer(child.ID))
	same(t, "current", restart(t, l).CurrentPlayer(), child)
	ok(t, l.Remove(Item{Player, child.ID}))
	same(t, "current after removal", l.CurrentPlayer().ID, FirstPlayer)
}

func TestRemovedPlayerKeepsStarsUntilExpiry(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	child, beach := l.CurrentPlayer(), l.Levels()[3]
	ok(t, l.Remove(Item{Player, child.ID}))
	for _, c := range []struct {
		after time.Duration
		kept  bool
	}{{BinTime - time.Hour, true}, {BinTime + time.Hour, false}} {
		l = startAt(t, l, time.Now().Add(c.after))
		_, won := l.Best(child.ID, beach)
		same(t, "in the bin, won and saved", []bool{len(l.inBin(Player)) > 0, won, len(l.Saves(child.ID)) > 0}, []bool{c.kept, c.kept, c.kept})
	}
	refused(t, l.Restore(Item{Player, child.ID}), "no longer")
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
		before, _ := l.Best(c.player, model.Preset{ID: "level-one"})
		ok(t, l.RecordWin(c.player, model.Preset{ID: "level-one"}, c.win))
		if after, _ := l.Best(c.player, model.Preset{ID: "level-one"}); (after != before) != c.best {
			t.Errorf("win %d: the best is %v", i, after)
		}
	}
	best, _ := restart(t, l).Best("player-a", model.Preset{ID: "level-one"})
	same(t, "best", best.Spent, 6)
}
