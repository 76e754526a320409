package main

func winter(p pen) {
	const snow colour = 0xF4F8FF
	p.sky(560, 0x232C6E, 0x4F55AE, 0xB98CCB, 0xFFC7B0)
	for i := range 90 {
		x := float64(i) * 11.5
		_, wave := polar(48, x*.62)
		light := colour(0x3DF5B5).mix(0x55B8FF, clamp(x/500)).mix(0xFF6FC8, clamp(x/500-1))
		p.at(x, 215+wave, 1).turn(186).beam(light.fade(.42), p.between(170, 250), 34)
	}
	p.scatter(22, 0, 0, 1000, 300, func(p pen, _ int) { p.sparkle(lamplight) })
	p.at(640, 175, .7).turn(14).comet()
	p.glow(cream.fade(.6), 840, 150, 160)
	p.solid(0xFFF2C4, disc(840, 150, 64)).flat(sand, discs(812, 114, 10, 880, 130, 7, 858, 194, 8))
	p.at(840, 152, 1.2).face()
	p.each(func(p pen, _ int) { p.far(0x8A86D0, .25).mountain(0x7C7FCB) }, 110, 490, 2.6, 620, 490, 2.7, 370, 490, 2, 900, 490, 2.2)
	p.wash(land(700, -10, 460, 250, 440, 600, 475, 1010, 440), 0xDDE2FA, 0xB5BDEB)
	fir := func(p pen, i int) { p.pine(forest.mix(teal, float64(i%2)), true) }
	p.far(0xA9AEE3, .35).each(fir, 30, 480, .9, 330, 470, .8, 385, 480, .95, 640, 490, .8, 960, 470, 1, 700, 480, .6)
	p.wash(land(1010, -10, 560, 300, 540, 650, 560, 1010, 530), snow, 0xE3E9FB, 0xBFCBF2).
		scatter(50, 0, 570, 1000, 430, func(p pen, _ int) { p.flat(lilac.fade(.25), limb(5, 1, -22, 2, 0, -2, 26, 2)) })
	p.each(func(p pen, i int) {
		p.glow(lamplight.fade(.6), 0, 10, 70)
		p.cottage([]colour{red, 0xF0B04D}[i], snow, lamplight)
		p.each(func(p pen, _ int) { p.soft(white.fade(.55), 3, disc(0, 0, 10)) }, 30, -117, .6, 37, -130, .85, 50, -143, 1.1)
	}, 200, 585, 1.9, 830, 545, 1.35)
	tree := p.at(775, 700, 1.45)
	fir(tree, 0)
	tree.each(func(p pen, i int) { p.solid(bright(i), disc(0, 0, 3.6)) }, -20, -15, 1, 3, -12, 1, 22, -16, 1, -12, -32, 1, 13, -33, 1, -6, -50, 1, 8, -51, 1, 0, -68, 1)
	smilingStar(tree.at(0, -92, .26), 1)
	p.each(fir, 30, 690, 2.7, 965, 660, 2.3)

	p.scatter(170, 0, 0, 1000, 1000, func(p pen, _ int) { p.soft(white.fade(.85), 1, disc(0, 0, 2.8)) })
	p.each(snowflake, 60, 190, 1.5, 200, 200, 1, 315, 190, 1.9, 440, 215, 1.2, 500, 300, 1.6, 700, 235, 1.1, 955, 215, 1.5, 770, 310, 1.3, 310, 290, .9)
	p.at(-10, 15, 1).hang(7, 740, -20, 48, lantern)
	p.at(730, -5, 1).hang(2, 290, 30, 14, lantern)

	p.wash(oval(840, 860, 230, 100), 0xCDF0FA, 0x7CC1EC).line(white.fade(.7), 3, 740, 905, 800, 900, 845, 860, 815, 825, 790, 865, 840, 925, 960, 905)
	skater := p.at(715, 900, 1.2).turn(-10).friend(fox, plum, cheering)
	skater.scarf(sunshine)
	p.at(905, 870, 1).turn(9).friend(rabbit, aqua, waving).scarf(red)
	p.at(480, 830, 2.3).snowman()
	p.at(225, 850, 1).shadow(60)
	cub := p.at(225, 850, 1.45).friend(bear, red, waving)
	cub.woollyHat(teal)
	cub.scarf(sunshine)
	p.solid(tomato, limb(7, 7, 300, 975, 470, 975, 495, 958, 485, 938), box(330, 945, 8, 30, 0).row(2, 100, 0))
	p.solid(wood, box(305, 936, 160, 14, 6))
	p.each(func(p pen, i int) { p.present(bright(i * 2)) }, 345, 937, 1.3, 415, 937, 1.6, 685, 690, .85, 845, 705, .65)
	p.at(575, 985, .72).friend(mouse, green, cheering).woollyHat(rose)
	p.at(20, 990, 1.2).fence(wood, 7)
	p.at(115, 908, 1.05).bird(red, false)
	p.at(80, 860, 1).shadow(16)
	p.at(80, 860, 1.15).lamppost()
	p.each(func(p pen, _ int) {
		p.plant(forest)
		p.solid(red, discs(-14, -30, 11, 10, -36, 11, 0, -14, 11))
	}, 960, 1010, .95, 800, 1015, .6)
}

func (p pen) snowman() {
	p.shadow(62)
	p.solid(bark, join(limb(4.5, 3, 32, -96, 58, -108, 76, -128), limb(3, 2, 60, -110, 80, -110)).paired())
	p.flip().at(74, -139, .45).flip().bird(blue, false)
	p.solid(white, oval(0, -40, 54, 44))
	p.solid(white, oval(0, -88, 41, 35))
	p.solid(slate, disc(0, -88, 3.8).row(3, 0, 19))
	head := p.at(0, -138, .85)
	head.solid(white, oval(0, 0, 39, 36))
	head.scarf(red)
	head.gaze()
	head.flat(slate, discs(0, 23, 1.9, 7, 21.5, 1.9, 13, 17.5, 1.9).paired())
	head.solid(orange, limb(10, 2, 0, 8, 26, 11))
	head.turn(-9).solid(navy, box(-24, -70, 48, 44, 5), box(-38, -32, 76, 9, 4.5)).flat(aqua, box(-24, -43, 48, 10, 0))
}

func snowflake(p pen, _ int) {
	p.turn(p.between(0, 60)).flat(white, join(limb(2, 2, 0, 0, 0, -15), limb(1.6, 1.6, 0, -8, 4.5, -12).paired()).around(6))
}

func lantern(p pen, i int) {
	p.glow(lamplight.fade(.55), 0, 32, 62)
	p.solid(sunshine, box(-9, 0, 18, 62, 3))
	p.solid(bright(i), oval(0, 31, 27, 25)).glow(0xFFF3B8, 0, 33, 26)
	p.flat(ink.fade(.15), limb(1.2, 1.2, 5, 7, 13, 31, 5, 55).paired())
}
