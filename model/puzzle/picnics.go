package puzzle

import "picnic/model/game"

// Picnics implements game.Picnicker.
func (l *Level) Picnics() game.Picnics {
	return game.Picnics{Turn: 1, Levels: []string{"puzzle-farm", "puzzle-reef", "puzzle-balloons", "puzzle-harbour"}}
}
