package tiles_test

import (
	"testing"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/tiles"
	"picnic/tools/uitest"
)

func TestAGameUnderWayKeepsItsHeapWhenABuiltInLevelIsRetuned(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		earlier, _ := model.FindBuiltIn("tiles-hard")
		earlier.Revision, earlier.Tiles.Kindness = 2, 39 // as in 2.0.0
		laidOtherwise := *earlier.Tiles
		laidOtherwise.Pattern = tiles.Spilled
		start, err := laidOtherwise.Deal(1)
		w.Must(err)
		round := game.NewRound[tiles.State, tiles.Move](start)
		w.Must(round.Play(start.WayToASet()[0]))
		w.Must(w.Library.Games.Keep(model.Save{ID: "begun", Player: library.FirstPlayer, Level: earlier, Record: new(round.Record())}))
		w.Restart()

		w.Tap("Tiles", earlier.Name)
		w.ExpectNo("has changed")
		pickAny(w)
		if record := w.Saved().Record; !record.Continues(new(round.Record())) || len(record.(*tiles.Record).Moves) != 2 {
			t.Error("the game did not go on")
		}
	})
}
