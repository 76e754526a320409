package editor

import (
	"reflect"
	"testing"

	"picnic/model"
	"picnic/tools/uitest"
)

// overfull has 240 tiles, which need 10 layers of towers.
func overfull() model.Preset {
	level := uitest.Tiles()
	level.Tiles.Pattern, level.Tiles.Layers, level.Tiles.PerLayer, level.Tiles.Piles = "towers", 4, 60, 0
	return level
}

func TestAStoredHeapThatCannotBeBuiltSaysItsDepthAndKeepsItsTiles(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		stored := w.Shelve(overfull())
		w.Tap("More for "+stored.Name, "Edit", "How hard")
		w.Expect("This heap is 10 layers deep, not 4", "Layers: 10", "240 tiles")
		w.Fill("Name", "Renamed")
		if renamed := save(w); !reflect.DeepEqual(renamed.Tiles, stored.Tiles) {
			t.Errorf("a new name made it %+v", renamed.Tiles)
		}
		w.Tap("More for Renamed", "Edit", "More layers")
		w.ExpectNo("layers deep")
		if level := save(w).Tiles; level.Layers != 11 || level.Depth() != 11 {
			t.Errorf("one more layer made it %+v", level)
		}
	})
}

func TestNumbersThatAShapeCannotHoldComeBackWithARoomierOne(t *testing.T) {
	making(t, "Tiles", func(w *uitest.Window) {
		w.Tap("How hard")
		slideTo(w, "Tiles a layer", 1)
		w.Expect("288 tiles")
		w.Tap("Shape", "Towers")
		w.Expect("144 tiles")
		w.ExpectNo("layers deep")
		w.Tap("Pyramid")
		w.Expect("288 tiles")
	})
}
