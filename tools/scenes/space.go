package main

func space(p pen) {
	p.sky(1010, 0x1B1F55, 0x33297A, 0x5D3591)
	for i, c := range []colour{rose, blue, aqua, plum, coral, blue} {
		p.glow(c.fade(.42), []float64{120, 880, 60, 520, 930, 480}[i], []float64{130, 90, 620, 330, 600, 700}[i], 330)
	}
	p.scatter(380, 0, 0, 1000, 860, func(p pen, i int) { p.flat(cream.fade(p.between(.3, 1)), disc(0, 0, 1+float64(i%3)*.5)) })
	p.scatter(44, 0, 0, 1000, 820, func(p pen, i int) { p.sparkle([]colour{cream, sunshine, azure, pink}[i%4]) })
	p.at(190, 180, 1).turn(-18).ringedPlanet()
	p.at(885, 115, 1).earth()
	p.each(planet, 75, 440, .9, 690, 55, .6, 930, 640, 1, 335, 395, .42, 560, 745, .5)
	p.at(545, 60, 1.15).turn(-22).comet()
	p.at(850, 400, 1.15).turn(12).saucer()
	p.each(smilingStar, 560, 180, .95, 55, 55, .8, 700, 570, .9, 55, 720, .85, 930, 290, .65)
	p.at(190, 345, .8).turn(-24).satellite()
	p.at(835, 595, .6).turn(20).comet()
	p.each(asteroid, 200, 765, .8, 430, 760, .6, 425, 235, .75)
	p.at(540, 430, 2.25).turn(36).rocket()

	moon := p.wash(land(1010, -10, 860, 250, 810, 600, 815, 1010, 790), 0xF6E9F2, 0xB9A5DB)
	moon.each(func(p pen, _ int) {
		p.solid(0xF3EAF7, oval(0, 0, 50, 19))
		p.wash(oval(0, -1, 40, 13), 0x8571B8, 0xC4B2E0)
	}, 70, 930, 1.2, 330, 965, 1, 450, 860, .7, 560, 950, 1.3, 940, 960, 1, 960, 835, .6, 200, 850, .5)
	moon.scatter(50, 0, 820, 1000, 180, func(p pen, _ int) { p.flat(plum.fade(.25), oval(0, 0, 6, 3)) })
	p.at(175, 690, 1.25).turn(-22).astronaut(cat, orange)
	p.line(cream, 5, 850, 900, 850, 715)
	p.solid(red, path("M852 715 Q890 703 935 720 L935 775 Q890 758 852 770")).at(893, 741, .9).flat(cream, heart())
	p.at(750, 950, 1).shadow(70)
	p.at(750, 950, 1.6).astronaut(bear, aqua)
	p.at(560, 950, 1.05).alien(lime)
	p.at(70, 930, .75).alien(pink)
	p.each(func(p pen, i int) {
		p.fan(5, 44, func(p pen, _ int) {
			p.solid([]colour{aqua, rose, sunshine}[i], poly(-5, 0, -12, -56, 0, -72, 12, -56, 5, 0))
		})
	}, 215, 985, 1.1, 410, 935, .7, 950, 965, .8)
}

func (p pen) bands(c colour) {
	p.flat(c.fade(.55), limb(9, 9, -60, -34, -20, -26, 20, -30, 60, -24).row(4, 0, 21))
}

func planet(p pen, i int) {
	c := []colour{coral, aqua, lilac, lime, azure}[i%5]
	p.glow(c.fade(.4), 0, 0, 85)
	p.turn(float64(i)*30-20).solid(c, disc(0, 0, 52)).bands(c.dark(.4))
	p.face()
}

func (p pen) ringedPlanet() {
	ring := func(from float64) {
		p.solid(pink, shape{append(arc(0, 8, 170, 50, from, from+181), arc(0, 4, 122, 28, from+181, from)...)})
	}
	ring(180)
	p.at(0, 0, 1.8).solid(sunshine, disc(0, 0, 52)).bands(orange)
	ring(0)
	p.at(0, -22, 1.6).face()
}

func (p pen) earth() {
	p.glow(azure.fade(.6), 0, 0, 130)
	globe := p.solid(0x4DAAEE, disc(0, 0, 82))
	globe.solid(0x7FCF6A, path("M-80 -50 Q-30 -80 -14 -52 Q-20 -30 -42 -24 Q-50 -4 -70 -4"), path("M24 -70 Q90 -60 84 10 Q60 20 54 -10 Q14 -26 24 -70"), path("M-30 36 Q0 26 20 46 Q50 44 40 70 Q-10 100 -30 36"))
	p.at(0, 0, 1.3).face()
}

func (p pen) alien(c colour) {
	p.solid(c, arch(0, 0, 62, 74), limb(4, 3, 12, -68, 22, -92).paired(), disc(23, -94, 7).paired(), limb(11, 9, 26, -24, 42, -34, 47, -50).paired())
	p.solid(white, disc(0, -46, 15))
	p.eye(0, -46, 7)
	p.line(ink, 2.4, -11, -22, 0, -16, 11, -22)
}

func (p pen) saucer() {
	p.beam(lamplight.fade(.8), 170, 90)
	p.at(0, 0, .62).alien(lime)
	p.flat(azure.fade(.35), dome(0, -4, 50, 66))
	p.solid(rose, oval(0, 8, 88, 23)).flat(lamplight, discs(0, 16, 6, -32, 14, 6, 32, 14, 6, -61, 8, 5, 61, 8, 5))
}

func (p pen) rocket() {
	p.glow(orange.fade(.7), 0, 110, 80)
	for i, c := range []colour{red, orange, sunshine, cream} {
		p.at(0, 72, 1-.21*float64(i)).flat(c, path("M-20 0 C-42 36 -12 66 0 112 C12 66 42 36 20 0"))
	}
	p.solid(slate, box(-24, 58, 48, 20, 5))
	p.solid(red, path("M30 4 C66 20 72 56 64 90 Q50 62 24 58").paired())
	hull := p.solid(cream, path("M0 -128 C52 -84 54 10 28 66 L-28 66 C-54 10 -52 -84 0 -128"))
	hull.solid(red, oval(0, -116, 60, 44))
	hull.flat(aqua, limb(9, 9, -48, 30, 0, 36, 48, 30))
	p.solid(tomato, limb(11, 5, 0, 34, 0, 88))
	p.solid(sunshine, disc(0, -24, 33))
	p.wash(disc(0, -24, 26), navy, blue).at(0, -20, .48).turn(-25).head(fox)
}

func (p pen) astronaut(a animal, trim colour) {
	p.solid(trim, box(-38, -82, 76, 48, 10))
	p.solid(white, box(-28, -78, 56, 56, 20), limb(21, 20, 13, -34, 17, -12).paired(), limb(18, 17, 22, -64, 42, -64, 56, -82), limb(18, 17, -22, -64, -46, -46))
	p.solid(trim, oval(19, -6, 15, 9).paired(), discs(59, -88, 10, -50, -42, 10), box(-14, -56, 28, 18, 4))
	p.flat(cream, disc(-7, -47, 2.6).row(3, 7, 0))
	p.solid(white, disc(0, -114, 52))
	p.wash(disc(0, -114, 44), navy, blue).at(0, -108, .85).head(a)
	p.line(white.fade(.6), 3.5, -36, -124, -29, -139, -16, -149)
}

func (p pen) satellite() {
	p.line(cream, 4, -40, 0, 40, 0)
	p.solid(blue, box(32, -20, 54, 40, 3).paired()).flat(azure, box(44, -20, 2, 40, 0).row(3, 14, 0).paired(), box(-90, -1, 180, 2, 0))
	p.solid(cream, limb(3, 3, 0, -20, 0, -46), disc(0, -48, 6))
	p.solid(coral, box(-22, -26, 44, 52, 10))
	p.at(0, -3, .55).face()
}

func asteroid(p pen, _ int) {
	p.turn(p.between(0, 360)).solid(0xB9A6D6, oval(0, 0, 40, 31), discs(-14, -12, 25, 16, 10, 26)).
		flat(plum.fade(.45), discs(-16, -10, 10, 16, -12, 6, 14, 14, 8, -12, 16, 4))
}
