package memory

import "picnic/model/game"

// Picnics implements game.Picnicker.
func (l *Level) Picnics() game.Picnics {
	return game.Picnics{Turn: 2, Levels: []string{"memory-farm", "memory-words", "memory-go", "memory-sea"}}
}
