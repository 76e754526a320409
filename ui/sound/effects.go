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
	Deal                // cards, tiles or pieces are laid out
	Join                // the seam between two pieces melts
	Warn                // the tray is one place from full
	firstStar
	secondMatch = firstStar + 3
	effectCount = secondMatch + Effect(len(matchRun)-1)
)

// matchRun climbs the scale, three notes for each match of a run.
var matchRun = [...][3]int{{c5, e5, g5}, {d5, g5, a5}, {e5, g5, c6}, {g5, a5, d6}, {a5, c6, e6}}

// MatchAfter returns the sound of a match that follows so many others in a run.
func MatchAfter(earlier int) Effect {
	if earlier <= 0 {
		return Match
	}
	return min(secondMatch+Effect(earlier-1), effectCount-1)
}

// Star returns the sound of the first, second or third star as it lands, counted from 0.
func Star(number int) Effect { return firstStar + Effect(number) }

func matchClip(earlier int) clip {
	return bell.run(.085, .55, matchRun[earlier][:]...).scaledTo(effectPeak * .9)
}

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
		return matchClip(0)
	case Deal:
		return block.run(.05, .07, g4, a4, g4, c5, a4, d5, e5).scaledTo(effectPeak * .55)
	case Join:
		return marimba.run(.04, .3, e5, g5).scaledTo(effectPeak * .8)
	case Warn:
		return felt.run(.16, .22, d4, d4).scaledTo(effectPeak * .7)
	case Star(0), Star(1), Star(2):
		return bell.note([]int{g5, c6, e6}[e-firstStar], .5).scaledTo(effectPeak * .6)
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
	case Pick:
		return marimba.note(a5, .12).scaledTo(effectPeak * .65)
	}
	return matchClip(int(e-secondMatch) + 1)
}

// run plays notes one after another, gap seconds apart.
func (in instrument) run(gap, ring float64, pitches ...int) clip {
	out := make(clip, samples(gap*float64(len(pitches)-1))+samples(ring))
	for i, pitch := range pitches {
		out.add(in.note(pitch, ring), gap*float64(i), 1)
	}
	return out
}
