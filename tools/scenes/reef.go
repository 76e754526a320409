package main

func reef(p pen) {
	p.sky(1010, 0x8FE6E0, 0x2FB4CF, 0x1C7FBE, 0x27539C)
	p.glow(0xF2FFE0, 380, -40, 380)
	for i := range 6 {
		p.at(380, -260, 1).turn(float64(i)*14-42).soft(white.fade(.1), 14, poly(-10, 0, 10, 0, 55, 1100, -55, 1100))
	}
	p.ripples(26, 0, 5, 1000, 60)
	deep := p.far(0x2277B8, .72)
	deep.wash(land(1010, -10, 600, 150, 640, 400, 740, 700, 700, 1010, 570), navy, navy)
	deep.each(seaweed, 40, 660, 3.2, 260, 720, 2, 700, 740, 2, 960, 620, 3.3, 820, 680, 1.8)
	deep.each(branchCoral, 150, 660, 1.5, 570, 750, 1.3)
	p.scatter(46, 0, 20, 1000, 720, func(p pen, i int) {
		p = p.at(0, 0, .5+float64(i%4)*.22)
		p.flat(white.fade(.22), disc(0, 0, 10))
		p.line(white.fade(.8), 2, -6.5, -1, -4.8, -4.8, -1, -6.5)
	})
	p.far(0x35B5D2, .15).at(790, 140, 1.35).flip().whale()
	p.scatter(12, 50, 270, 220, 140, func(p pen, _ int) { fish(p.at(0, 0, .38), 1) })
	p.wash(land(1010, -10, 830, 250, 800, 550, 835, 1010, 790), 0xFBE3AC, 0xE8B476).
		scatter(90, 0, 800, 1000, 200, func(p pen, i int) { p.flat([]colour{wood, cream}[i%2].fade(.6), oval(0, 0, 5, 2.6)) })

	p.each(seaweed, 30, 850, 3.4, 320, 830, 1.7, 975, 830, 3)
	p.each(branchCoral, 125, 800, 2.1, 880, 770, 2, 600, 850, 1.25)
	p.each(func(p pen, i int) { p.rock([]colour{0x8570BD, 0x6675BD}[i%2]) }, 80, 880, 2.1, 930, 850, 2.2, 200, 870, 1.2)
	p.each(sponge, 215, 830, 1.15, 960, 1010, 1.4)
	p.at(440, 890, 1.25).turn(-4).treasure()
	p.at(755, 790, 1.55).octopus()
	p.at(500, 440, 2.55).turn(-12).turtle()
	p.each(jellyfish, 100, 110, 1.15, 905, 340, 1.05, 215, 185, .65)
	p.each(fish, 180, 520, 1.35, 430, 175, 1.05, 425, 690, .95, 555, 70, .75, 565, 660, .85, 310, 70, .7, 60, 450, .6, 205, 55, .7, 300, 640, .7, 440, 60, .8)
	p.at(1000, 0, 1).flip().each(fish, 130, 500, .95, 215, 320, .7, 440, 215, .75, 50, 205, .55)
	p.at(320, 255, 1).pufferfish()
	p.at(745, 565, 1.05).flip().seahorse()
	p.at(270, 965, 1.15).crab()
	p.at(85, 830, 1).turn(14).starfish(sunshine)
	p.at(610, 945, 1.15).turn(-16).starfish(coral)
	p.each(scallop, 450, 980, .9, 790, 975, 1.15)
	p.each(func(p pen, i int) {
		p.fan(9, 70, func(p pen, _ int) { p.solid(bright(3-i), limb(9, 14, 0, 0, 4, -30, 0, -62)) })
	}, 40, 1010, 1.5, 140, 1015, .95)
}

func seaweed(p pen, i int) {
	p.fan(3, 13, func(p pen, j int) {
		p.solid([]colour{green, aqua, lime}[(i+j)%3], limb(9, 2, 0, 0, -4, -22, 4, -44, -4, -66, 3, -86, 0, -102))
	})
}

func branchCoral(p pen, i int) {
	twig := join(limb(12, 7, 0, 0, 8, -30, 30, -52, 36, -80), limb(8, 6, 22, -44, 42, -46, 52, -60), limb(8, 6, 10, -34, 14, -64, 18, -88))
	p.solid([]colour{coral, rose, sunshine}[i%3], twig.paired(), limb(10, 7, 0, 0, -2, -60, 1, -100)).
		scatter(50, -52, -100, 104, 90, func(p pen, _ int) { p.flat(cream.fade(.6), disc(0, 0, 1.3)) })
}

func sponge(p pen, i int) {
	c := []colour{orange, plum}[i%2]
	p.fan(5, 36, func(p pen, _ int) {
		p.solid(c, limb(14, 25, 0, 0, 0, -72))
		p.flat(c.dark(.9), oval(0, -76, 8, 4.5))
	})
}

func scallop(p pen, i int) {
	p.fan(7, 58, func(p pen, _ int) { p.solid([]colour{lilac, pink}[i%2], limb(5, 19, 0, 0, 0, -44)) })
	p.solid(white, disc(0, -8, 10))
}

func jellyfish(p pen, i int) {
	c := []colour{pink, lilac, 0xFFE9A0}[i%3]
	p = p.turn(p.between(-18, 18))
	p.glow(white.fade(.4), 0, 0, 80)
	p.flat(c.pale(.3), limb(6, 2, -24, 14, -29, 36, -21, 58, -27, 82).row(5, 12, 0))
	p.solid(c, dome(0, 12, 42, 50), disc(-33, 12, 9).row(5, 16.5, 0))
	p.at(0, -6, .8).face()
}

func (p pen) turtle() {
	const skin colour = 0x9BD67A
	p.solid(green, path("M20 10 Q56 24 58 56 Q26 48 8 20"), path("M-44 6 Q-76 2 -88 16 Q-66 28 -40 18"))
	p.solid(skin, limb(26, 30, 40, 2, 66, -12), oval(76, -18, 28, 24))
	p.solid(sand, oval(-2, 10, 58, 17))
	shell := p.solid(0xB5683A, path("M-62 8 C-60 -66 52 -66 54 6 Q0 20 -62 8"))
	shell.each(func(p pen, _ int) { p.turn(30).solid(0xEDA54C, star(3, 15, 15)) }, -4, -12, 1, -33, -8, .9, 25, -10, .9, -20, -36, .9, 10, -37, .9, -56, -18, .6, 46, -24, .6, -45, -32, .6)
	p.solid(0xF5C873, limb(9, 9, -62, 7, -4, 13, 53, 5))
	p.solid(skin, path("M28 14 C34 44 4 72 -26 74 Q-8 48 2 18"), path("M-34 16 Q-44 44 -72 46 Q-64 26 -50 14")).
		flat(forest.fade(.4), discs(14, 32, 4, 6, 46, 3.4, -6, 59, 2.6, 18, 44, 2, -52, 30, 3))
	p.at(80, -19, .72).face()
}

func (p pen) octopus() {
	const skin colour = 0xC377DB
	p.solid(skin.dark(.25), limb(20, 7, 14, -10, 44, 20, 70, 28, 84, 12).paired(), limb(20, 7, 4, 0, 10, 40, 4, 62).paired())
	p.solid(skin, oval(0, -48, 46, 46), limb(22, 7, 22, -14, 56, -8, 78, -30, 70, -54, 60, -50).paired(), limb(22, 7, 12, -10, 24, 32, 44, 54, 60, 46).paired()).
		flat(pink, discs(-20, -78, 6, -4, -84, 4, 26, -72, 5), discs(50, -4, 3, 65, -10, 2.8, 76, -22, 2.4, 22, 36, 3, 32, 48, 2.6).paired())
	p.at(0, -42, 1.1).face()
}

func (p pen) treasure() {
	p.shadow(66)
	p.solid(bark.dark(.4), box(-52, -104, 104, 60, 18))
	p.glow(sunshine.fade(.8), 0, -60, 80)
	p.scatter(34, -42, -76, 84, 26, func(p pen, _ int) { p.solid(sunshine, oval(0, 0, 9, 6)) })
	p.solid(rose, poly(-24, -84, -12, -84, -7, -77, -18, -64, -29, -77))
	p.solid(0xA9653A, box(-55, -52, 110, 52, 5)).flat(ink.fade(.25), box(-55, -36, 110, 2, 0).row(2, 0, 17))
	p.solid(sunshine, box(34, -53, 11, 54, 2).paired(), box(-10, -48, 20, 22, 5))
	p.flat(ink, limb(6, 3, 0, -40, 0, -32))
}

func (p pen) pufferfish() {
	p.solid(forest, star(16, 47, 32), oval(44, 6, 13, 8).paired())
	p.solid(lime, disc(0, 0, 37)).flat(cream, oval(0, 30, 34, 22))
	p.at(0, -4, .9).face()
}

func (p pen) seahorse() {
	p.solid(rose, path("M-10 -16 L-34 -22 Q-40 -2 -30 14 L-10 6"), star(7, 25, 14).moved(-3, -50))
	p.solid(0xFFB057, disc(2, -46, 18), limb(14, 9, 8, -42, 34, -36), limb(20, 30, -4, -36, 0, -4), limb(30, 5, 0, -4, -6, 30, 4, 54, 20, 48, 16, 34, 9, 39)).
		flat(cream, limb(4, 4, 6, -20, 18, -20).row(4, 0, 9))
	p.eye(7, -49, 3.4)
}
