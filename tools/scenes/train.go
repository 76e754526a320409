package main

func train(p pen) {
	p.sky(480, 0x6FC0EC, 0xC6E9F1, 0xFFEBC4)
	p.at(130, 330, 2.9).rainbow()
	p.each(cloudAt, 300, 55, .85, 40, 60, .8, 1110, 150, .9, 980, 45, .6)
	p.at(1125, 45, .36).hotAirBalloon(plum, sunshine)
	p.each(func(p pen, i int) { p.mountain([]colour{0x8E9DDA, 0x7FB0D6}[i%2]) }, 240, 400, 2.6, 20, 400, 2, 480, 400, 2.1, 1090, 400, 2, 760, 400, 1.8)
	p.field(0x9BD08F, 260, land(600, -10, 340, 250, 365, 600, 335, 900, 360, 1210, 320))
	p.far(0xCDEBD8, .2).each(pineAt, 30, 360, .8, 75, 370, .65, 330, 370, .7, 1060, 350, .7)
	p.each(cottageAt, 1140, 365, .7)
	p.wash(land(810, -10, 450, 300, 420, 700, 440, 1210, 410), lime, green, forest)
	p.meadow(110, 450, 1200, 350)
	p.each(treeAt, 1160, 520, 1.3, 20, 520, 1.2)
	p.wash(path("M410 560 L400 700 C380 740 330 760 310 810 L860 810 C850 760 810 740 800 700 L790 560"), azure, blue).ripples(20, 330, 640, 500, 160)
	for i := range 6 {
		span := p.at(100+200*float64(i), 560, 1)
		span.flat(navy.fade(.22), oval(100, 150, 44, 8))
		span.flat(0xA8623F, path("M-80 150 C-80 0 80 0 80 150 L60 146 C60 18 -70 18 -74 150"))
		span.wash(path("M-101 0 L101 0 L101 150 L74 150 C74 10 -74 10 -74 150 L-101 150"), 0xF3C592, 0xD98E63).
			scatter(22, -100, 8, 180, 136, func(p pen, j int) { p.flat([]colour{tomato, cream}[j%2].fade(.28), box(0, 0, 20, 9, 3)) })
	}
	p.solid(sand, box(-10, 552, 1220, 16, 0))
	p.solid(slate, box(-10, 545, 1220, 8, 0))

	p.each(func(p pen, _ int) { p.solid(white, discs(0, 0, 26, -24, 8, 19, 24, 7, 19, 2, 14, 18)) }, 560, 70, 1.7, 700, 85, 1.55, 820, 125, 1.25, 910, 170, .95, 965, 222, .65)
	p.each(birdAt, 410, 45, .75, 460, 150, .7, 620, 185, .7, 850, 40, .65, 1005, 130, .7)
	p.line(slate, 8, 100, 500, 800, 500)
	p.at(135, 545, 1.2).carriage(plum, pig, mouse)
	p.at(355, 545, 1.2).carriage(orange, rabbit, panda)
	p.at(575, 545, 1.2).carriage(blue, monkey, fox)
	p.at(880, 545, 1.5).engine()

	p.at(310, 715, .62).frog()
	p.at(500, 745, .9).duck(white)
	p.at(420, 765, .5).duck(sunshine)
	p.at(700, 775, 1).sailboat(red, teal)
	p.each(sheep, 100, 715, .8, 1100, 715, .8)
	p.each(func(p pen, i int) { p.bush([]colour{forest, pink, 0xF2B03D, green}[i]) }, 200, 725, .9, 1000, 725, .9, 805, 730, .7, 0, 730, .9)
	p.at(900, 780, .78).friend(cat, red, waving).strawHat(blue)
	p.each(flower, 30, 815, 1, 95, 820, .85, 165, 815, .9, 240, 815, 1, 990, 820, .85, 1060, 815, .8, 1125, 820, .9, 1180, 810, 1.2)
}

func (p pen) carriage(c colour, left, right animal) {
	p.solid(cream, box(72, -170, 6, 100, 2).paired())
	p.at(-32, -48, .68).friend(left, bright(int(left)), standing)
	p.at(32, -48, .68).flip().friend(right, bright(int(right)+1), standing)
	p.solid(cream, dome(0, -172, 88, 26), disc(-77, -172, 11).row(8, 22, 0)).flat(c, box(-88, -200, 22, 44, 0).row(4, 44, 0))
	p.solid(c, box(-84, -80, 168, 56, 8)).flat(c.pale(.45), box(-72, -68, 42, 22, 5).row(3, 51, 0))
	p.wheel(-48, -20, 20, sunshine)
	p.wheel(48, -20, 20, sunshine)
}

func (p pen) engine() {
	p.solid(slate, path("M58 -120 L48 -180 L92 -180 L82 -120"))
	p.solid(sunshine, box(43, -190, 54, 14, 6), arch(12, -120, 30, 34), oval(120, -92, 9, 14))
	p.solid(teal, box(-44, -130, 162, 82, 32)).flat(sunshine, box(-8, -134, 7, 90, 0).row(3, 42, 0))
	p.solid(red, box(-122, -180, 92, 140, 6))
	p.wash(box(-110, -166, 68, 62, 10), 0xDFF5FA, azure).at(-76, -64, .62).friend(bear, blue, standing).cap(blue)
	p.solid(navy, box(-132, -194, 112, 18, 8), box(-126, -54, 244, 18, 5))
	p.solid(red, poly(104, -50, 122, -50, 152, -6, 104, -6)).flat(cream, limb(3, 3, 108, -44, 116, -8).row(3, 11, 0))
	p.wheel(-76, -40, 40, sunshine)
	p.wheel(6, -26, 26, red)
	p.wheel(68, -26, 26, red)
	p.solid(cream, limb(7, 7, -66, -26, 74, -18))
}
