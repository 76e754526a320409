package tiles

import "picnic/model/game"

// Picnics implements game.Picnicker.
func (l *Level) Picnics() game.Picnics {
	return game.Picnics{Turn: 3, Levels: []string{"tiles-easy", "tiles-heart", "tiles-toys"}}
}
