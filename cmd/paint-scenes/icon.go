package main

// icon is a basket with a card and a puzzle piece in it. Launchers may crop it to a circle.
func icon(p pen) {
	p.wash(box(0, 0, 1000, 1000, 0), 0x1FA596, teal)
	p.glow(aqua.pale(.4).fade(.6), 500, 430, 520)
	p.at(500, 790, 1).shadow(270)
	p = p.at(500, 785, 4.5)
	p.basketHandle()
	card := p.at(-21, -80, 1).turn(-13)
	card.solid(cream, box(-21, -29, 42, 58, 6))
	card.at(0, -6, .8).solid(red, heart())
	p.at(23, -77, 1).turn(14).solid(sunshine, discs(0, -27, 8.5, 26, -3, 8), box(-20, -21, 40, 50, 4))
	p.basketBody()
}

func heart() shape { return path("M0 17 C-30 -3 -13 -25 0 -9 C13 -25 30 -3 0 17") }

func (p pen) basketHandle() {
	p.solid(wood.pale(.2), limb(9, 9, -53, -60, -49, -98, -29, -124, 0, -132, 29, -124, 49, -98, 53, -60))
}

func (p pen) basketBody() {
	weave := p.solid(0xE5A355, path("M-62 -62 L62 -62 L54 -12 Q52 0 40 0 L-40 0 Q-52 0 -54 -12"))
	weave.flat(bark.fade(.33), join(box(-66, -49, 13, 8, 3), box(-54, -37, 13, 8, 3)).row(6, 24, 0).row(2, 0, 24))
	p.solid(wood, box(-68, -69, 136, 14, 7))
	p.solid(white, path("M-44 -68 Q-44 -71 -40 -71 L40 -71 Q44 -71 44 -68 L43 -58 L4 -20 Q0 -17 -4 -20 L-43 -58")).
		at(0, -57, 1).turn(45).gingham(red, 11)
}

// gingham is meant for a pen confined to a cloth.
func (p pen) gingham(c colour, check float64) {
	stripes := box(-8.5*check, -9*check, check, 18*check, 0).row(9, 2*check, 0)
	p.flat(c.fade(.58), stripes)
	p.turn(90).flat(c.fade(.58), stripes)
}
