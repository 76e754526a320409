package jigsaw

import "picnic/model/game"

// Picnics implements game.Picnicker.
func (l *Level) Picnics() game.Picnics {
	return game.Picnics{Turn: 4, Since: "2027-01-03", Levels: []string{"jigsaw-harbour", "jigsaw-farm"}}
}
