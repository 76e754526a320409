package main

// icon is a basket with a card and a puzzle piece in it. Launchers may crop it to a circle.
func icon(p pen) {
	p.wash(box(0, 0, 1000, 1000, 0), 0x1FA596, teal)
	p.glow(aqua.pale(.4).fade(.6), 500, 430, 520)
	p.at(500, 775, 1).shadow(250)
	p = p.at(500, 772, 4.2)
	p.basketHandle()
	card := p.at(-22, -86, .94).turn(-13)
	card.solid(cream, box(-21, -29, 42, 58, 6))
	card.at(0, -6, .8).solid(red, heart())
	p.at(20, -86, 1).turn(12).solid(sunshine, path("M-19 -19 L-5 -19 C-15 -37 15 -37 5 -19 L19 -19 L19 -8 C2 -17 2 12 19 3 L19 30 L-19 30"))
	p.basketBody()
}
