package main

// Creatures seen from the side face right.

func (p pen) bird(c colour, flying bool) {
	p.solid(c.dark(.2), path("M-14 4 L-42 -2 L-36 -7 L-40 -15 L-12 -8"))
	p.solid(orange, poly(24, -15, 36, -10, 24, -6))
	p.solid(c, oval(0, 0, 22, 15), disc(14, -10, 13)).flat(cream.fade(.85), oval(10, 11, 18, 11))
	if flying {
		p.solid(c.dark(.2), path("M6 -4 C8 -24 -6 -38 -24 -42 Q-20 -34 -24 -30 Q-17 -25 -20 -19 Q-14 -4 6 -4"))
	} else {
		p.solid(c.dark(.25), path("M6 -4 C4 10 -14 10 -22 -4 Q-8 -10 6 -4"))
		p.flat(bark, limb(2, 2, -3, 14, -3, 22).row(2, 8, 0))
	}
	p.eye(18, -13, 2.3)
}

func birdAt(p pen, i int) {
	p.turn(p.between(-20, 8)).bird([]colour{red, blue, sunshine, plum, rose}[i%5], true)
}

func gull(p pen, _ int) {
	p = p.turn(p.between(-18, 18))
	p.solid(white, path("M0 6 Q16 -12 48 -6 Q22 -30 0 -5").paired()).flat(slate, disc(50, -10, 13).paired())
	p.solid(orange, poly(12, -2, 22, 2, 12, 4))
	p.solid(white, oval(-2, 4, 13, 7), disc(8, 0, 7))
	p.eye(10, -1, 1.3)
}

func butterfly(p pen, i int) {
	c := []colour{orange, rose, blue, sunshine, lilac}[i%5]
	p = p.turn(p.between(-35, 35))
	p.solid(c.dark(.2), path("M0 0 C30 -2 26 28 10 22 Q2 18 0 0").paired())
	p.solid(c, path("M0 2 C4 -34 40 -32 30 -8 Q24 4 0 2").paired()).flat(cream, discs(20, -14, 5, 11, -6, 2.4).paired())
	p.flat(ink, limb(5, 3, 0, -10, 0, 15), limb(1, 1, 0, -10, 2, -19, 7, -24).paired())
}

func bee(p pen, _ int) {
	p.solid(0xEAF8FF, oval(-6, -16, 7, 11), oval(5, -16, 6, 10))
	p.solid(sunshine, oval(0, 0, 19, 13)).flat(ink, box(-13, -15, 5.5, 30, 0).row(2, 11, 0))
	p.eye(11, -2, 2)
}

func (p pen) ladybird() {
	p.solid(slate, disc(18, -7, 8))
	p.solid(red, dome(0, 0, 20, 22)).flat(ink, discs(-10, -7, 3.4, 0, -15, 3.4, 8, -6, 3.4))
	p.flat(white, disc(22, -8, 2))
}

func (p pen) snail() {
	p.solid(sand, limb(5, 15, -34, -2, 10, -6, 26, -12, 30, -28), limb(2, 3, 28, -32, 24, -46), limb(2, 3, 32, -32, 38, -45))
	p.solid(coral, disc(-4, -25, 22)).line(tomato, 2.6, -4, -25, 1, -28, -4, -34, -13, -26, -5, -15, 8, -20, 9, -35, -4, -43)
	p.eye(33, -28, 1.8)
}

func sheep(p pen, i int) {
	if i%2 == 1 {
		p = p.flip()
	}
	p.shadow(42)
	p.solid(slate, limb(8, 7, -22, -26, -22, -3).row(2, 12, 0).row(2, 32, 0))
	p.at(0, -44, 1).stretch(1.2, .9).solid(cream, disc(0, 0, 28), disc(0, -25, 11).around(10))
	p.at(38, -54, 1).solid(0xE8C4A8, oval(0, 2, 15, 17), limb(9, 6, 12, -6, 25, -1).paired())
	p.solid(cream, discs(29, -68, 7, 38, -71, 8, 47, -68, 7))
	p.at(38, -53, .45).face()
}

func (p pen) duck(c colour) {
	p.flat(white.fade(.45), oval(0, 0, 42, 6))
	p.solid(orange, oval(33, -38, 11, 4.5))
	p.solid(c, path("M-38 -32 Q-20 -22 4 -28 C36 -30 36 2 8 2 L-12 2 Q-38 -2 -38 -32"), disc(15, -41, 15))
	p.solid(c.dark(.08), path("M10 -17 C6 -2 -18 -4 -23 -20 Q-6 -24 10 -17"))
	p.eye(20, -44, 2.4)
}

func fish(p pen, i int) {
	c := []colour{orange, sunshine, rose, 0x6C8CF5, red, lime, lilac}[i%7]
	fins := []colour{red, orange, plum, sunshine, orange, teal, rose}[i%7]
	p.solid(fins, path("M-26 0 Q-40 -22 -54 -22 Q-46 0 -54 22 Q-40 22 -26 0"), path("M16 -18 Q0 -42 -20 -30 L-18 -10"), path("M6 18 Q-4 36 -16 28 L-14 12"))
	body := p.solid(c, path("M-34 0 C-16 -32 28 -32 38 0 C28 30 -16 30 -34 0"))
	if i%2 == 0 {
		body.flat(cream, limb(8, 8, 6, -28, 11, 0, 6, 28), limb(7, 7, -18, -28, -13, 0, -18, 28))
	} else {
		body.flat(fins, join(disc(-18, -4, 2.8), disc(-12, -12, 2.8), disc(-12, 6, 2.8)).row(3, 10, 0))
	}
	p.solid(fins, path("M4 4 Q-8 0 -12 10 Q-2 16 4 4"))
	p.flat(white, disc(23, -6, 6.5))
	p.eye(24, -6, 3.6)
	p.line(ink, 1.5, 26, 7, 30, 8.5, 34, 6)
}

func (p pen) crab() {
	p.solid(tomato, limb(5, 3, 20, -18, 38, -16, 44, 0).row(3, -7, 2).paired(), limb(6, 5, 24, -26, 42, -34, 46, -48).paired())
	p.solid(red, path("M46 -42 C28 -48 34 -70 43 -72 L46 -56 L55 -70 C66 -62 62 -44 46 -42").paired())
	p.solid(red, oval(0, -24, 32, 21))
	p.at(0, -28, .75).face()
}

func (p pen) starfish(c colour) {
	p.solid(c, limb(22, 8, 0, 0, 0, -34).around(5)).flat(cream, discs(0, -20, 2, 0, -29, 1.5).around(5))
	p.at(0, -1, .42).face()
}

func (p pen) frog() {
	p.solid(green, oval(26, -12, 15, 13).paired(), oval(32, -1, 15, 4).paired())
	p.solid(lime, oval(0, -22, 25, 23), oval(0, -44, 30, 19), disc(16, -60, 11).paired()).flat(cream.fade(.8), oval(0, -14, 15, 14))
	p.flat(white, disc(16, -60, 7).paired())
	p.eye(-16, -60, 3.8)
	p.eye(16, -60, 3.8)
	p.line(ink, 2, -14, -44, 0, -37, 14, -44)
}

func chick(p pen, _ int) {
	p.flat(orange, limb(2.5, 2.5, -5, -8, -5, 0).row(2, 10, 0), poly(22, -42, 34, -37, 22, -32))
	p.solid(0xFFE14D, oval(0, -21, 21, 16), disc(11, -37, 14), poly(-26, -34, -8, -30, -18, -16))
	p.solid(sunshine, oval(-4, -20, 10, 7))
	p.eye(16, -40, 2.4)
}

func (p pen) owl() {
	p.solid(wood, oval(0, -36, 28, 36), poly(8, -68, 27, -80, 26, -50).paired()).flat(sand, oval(0, -18, 17, 20))
	p.solid(bark, limb(14, 6, 24, -38, 24, -10).paired())
	p.flat(cream, disc(12, -50, 13).paired())
	p.eye(-12, -50, 5.5)
	p.eye(12, -50, 5.5)
	p.flat(orange, poly(-4, -44, 4, -44, 0, -35), oval(9, 0, 6, 3).paired())
}

func (p pen) whale() {
	body := p.solid(0x4468BE, path("M100 0 C100 -62 20 -64 -20 -34 C-50 -12 -72 -8 -84 -30 Q-72 -44 -72 -60 Q-88 -54 -95 -44 Q-108 -52 -124 -48 Q-118 -32 -100 -26 C-94 30 -30 52 30 50 C74 50 100 34 100 0"))
	body.solid(0xDDF1FA, path("M104 8 Q60 26 20 20 Q-30 16 -70 30 L0 70 L100 50")).flat(azure, limb(1.5, 1.5, -20, 28, 40, 30, 96, 20).row(3, 0, 7))
	p.solid(0x3A58A8, path("M20 18 Q14 56 -18 58 Q-14 34 -4 16"))
	p.glow(pink, 50, 8, 11)
	p.eye(58, -4, 4.4)
}
