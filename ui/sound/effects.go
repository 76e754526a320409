package sound

// An Effect is a short sound for something that happened in a game.
type Effect int

// The effects.
const (
	Turn  Effect = iota // a card turns over
	Match               // a pair or a set is found
	Swap                // two pieces change places
	Miss                // no match, or a move that cannot be made
	Win                 // the game is won
	Pick                // a tile or a piece is picked up
	effectCount
)

// With mostAtOnce effects at their loudest over the music, the sum still does not clip.
const (
	mostAtOnce = 3
	effectPeak = .3
	musicPeak  = .09
)

func (e Effect) synthesise() clip {
	switch e {
	case Turn:
		return block.run(.035, .09, g4, d5).scaledTo(effectPeak * .65)
	case Match:
		return bell.run(.085, .55, e5, g5, c6).scaledTo(effectPeak * .9)
	case Swap:
		return marimba.run(.06, .18, c5, g4).scaledTo(effectPeak * .8)
	case Miss:
		return felt.run(.13, .32, g4, e4).scaledTo(effectPeak * .5)
	case Win:
		fanfare := make(clip, samples(2.3))
		fanfare.add(marimba.run(.11, .4, g4, c5, e5, g5, e5, g5), 0, 1)
		fanfare.add(bell.run(.035, 1.4, c5, g5, c6, e6), .72, .6)
		fanfare.add(felt.note(c4, 1.5), .72, .5)
		return fanfare.scaledTo(effectPeak)
	default:
		return marimba.note(a5, .12).scaledTo(effectPeak * .65)
	}
}

// run plays notes one after another, gap seconds apart.
func (in instrument) run(gap, ring float64, pitches ...int) clip {
	out := make(clip, samples(gap*float64(len(pitches)-1))+samples(ring))
	for i, pitch := range pitches {
		out.add(in.note(pitch, ring), gap*float64(i), 1)
	}
	return out
}
