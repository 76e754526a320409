package model

import (
	"reflect"
	"testing"
	"time"

	"picnic/model/game"
)

var jigsawJoins = time.Date(2027, time.January, 3, 0, 0, 0, 0, time.UTC)

func TestADateBeforeTheJigsawJoinedKeepsItsLevel(t *testing.T) {
	released := []string{
		"puzzle-farm", "memory-farm", "tiles-easy", "puzzle-reef", "memory-words",
		"tiles-heart", "puzzle-balloons", "memory-go", "tiles-toys", "puzzle-harbour", "memory-sea",
	}
	for date := jigsawJoins.AddDate(-3, 0, 0); date.Before(jigsawJoins); date = date.AddDate(0, 0, 1) {
		want, _ := FindBuiltIn(released[date.Unix()/86400%11])
		if got := Daily(date); got.Name == "" || got.Name != want.Name || !reflect.DeepEqual(got.Game(), want.Game()) {
			t.Fatalf("%s has %q, not %q", date.Format(time.DateOnly), got.Name, want.Name)
		}
	}
}

func TestEveryGameHasAPicnicInEachFortnightSinceTheJigsawJoined(t *testing.T) {
	for fortnight := range 13 {
		kinds := map[game.Kind]bool{}
		for day := range 14 {
			level := Daily(jigsawJoins.AddDate(0, 0, 14*fortnight+day))
			if !level.IsPlayable() {
				t.Fatalf("%s is no built-in level", level.ID)
			}
			kinds[level.Kind()] = true
		}
		if len(kinds) != len(Kinds()) {
			t.Errorf("fortnight %d has only %v", fortnight, kinds)
		}
	}
}
