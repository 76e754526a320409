package main

// A colour is 0xTTRRGGBB, where TT is transparency, so that plain 0xRRGGBB is opaque.
type colour uint32

// The palette that all scenes share. The first six are the app's own.
const (
	cream    colour = 0xFFF6E9
	ink      colour = 0x3B2A20
	tomato   colour = 0xC8402F
	teal     colour = 0x0F7B72
	plum     colour = 0x7A4BB0
	sunshine colour = 0xFFC53D

	white  colour = 0xFFFFFF
	red    colour = 0xE8503F
	coral  colour = 0xFF8468
	orange colour = 0xF79233
	pink   colour = 0xFF9DB5
	rose   colour = 0xE9578A
	lilac  colour = 0xB595E6
	blue   colour = 0x3F8FDB
	azure  colour = 0x8FD3F4
	navy   colour = 0x2B3A6B
	aqua   colour = 0x35BDB2
	lime   colour = 0xA9D356
	green  colour = 0x5DB356
	forest colour = 0x2E8760
	sand   colour = 0xF5D69B
	wood   colour = 0xCE8F52
	bark   colour = 0x8A5738
	stone  colour = 0xABA9BC
	slate  colour = 0x4C4A63
)

// brights are for things that come in many colours: flags, flowers, presents.
var brights = []colour{red, sunshine, aqua, pink, plum, orange, blue}

func bright(i int) colour { return brights[i%len(brights)] }

// rgb is a colour being mixed, with channels from 0 to 255.
type rgb [3]float64

func (c colour) rgb() rgb {
	return rgb{float64(c >> 16 & 255), float64(c >> 8 & 255), float64(c & 255)}
}

func (c colour) opacity() float64 { return 1 - float64(c>>24)/255 }

func (c colour) fade(opacity float64) colour { return c&white | colour((1-opacity)*255)<<24 }

func (c colour) mix(with colour, t float64) colour { return c.rgb().mix(with.rgb(), t).colour() }

func (c colour) pale(t float64) colour { return c.mix(cream, t) }

func (c colour) dark(t float64) colour { return c.rgb().shaded(t).colour() }

func (a rgb) colour() colour { return colour(a[0])<<16 | colour(a[1])<<8 | colour(a[2]) }

func (a rgb) mix(b rgb, t float64) rgb {
	return rgb{lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)}
}

// shaded darkens towards a richer, cooler hue, as shadows mixed with black look muddy.
func (a rgb) shaded(t float64) rgb {
	return a.mix(rgb{a[0] * (.4 + a[0]/900), a[1] * (.36 + a[1]/900), a[2]*(.5+a[2]/1000) + 10}, t)
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(t float64) float64 { return max(0, min(1, t)) }

func ease(t float64) float64 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}
