package library

import (
	"testing"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library/internal/contents"
)

func TestThereIsAlwaysAPlayer(t *testing.T) {
	l := fresh(t)
	ok(t, l.Players.Current().Validate())
	refused(t, l.Bin.Remove(Player.Item(FirstPlayer)), "last player")
	_, err := l.Players.Add(model.Player{Name: "No face"})
	refused(t, err, "face")

	child := must(l.Players.Add(model.Player{Name: "Child", Face: game.Face{Emoji: "🦊"}}))
	ok(t, l.switchPlayer(child.ID))
	same(t, "current", restart(t, l).Players.Current(), child)
	ok(t, l.Bin.Remove(Player.Item(child.ID)))
	same(t, "current after removal", l.Players.Current().ID, FirstPlayer)
}

func TestRemovedPlayerKeepsStarsUntilExpiry(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	child, beach := l.Players.Current(), l.Levels.All()[3]
	ok(t, l.Bin.Remove(Player.Item(child.ID)))
	for _, c := range []struct {
		after time.Duration
		kept  bool
	}{{contents.BinTime - time.Hour, true}, {contents.BinTime + time.Hour, false}} {
		l = startAt(t, l, time.Now().Add(c.after))
		_, won := l.Results.Best(child.ID, beach)
		same(t, "in the bin, won and saved", []bool{len(l.inBin(Player)) > 0, won, len(l.Games.Of(child.ID)) > 0}, []bool{c.kept, c.kept, c.kept})
	}
	refused(t, l.Bin.Restore(Player.Item(child.ID)), "no longer")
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
		before, _ := l.Results.Best(c.player, model.Preset{ID: "level-one"})
		ok(t, l.Results.Record(c.player, model.Preset{ID: "level-one"}, c.win))
		if after, _ := l.Results.Best(c.player, model.Preset{ID: "level-one"}); (after != before) != c.best {
			t.Errorf("win %d: the best is %v", i, after)
		}
	}
	best, _ := restart(t, l).Results.Best("player-a", model.Preset{ID: "level-one"})
	same(t, "best", best.Spent, 6)
}
