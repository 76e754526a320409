package main

func town(p pen) {
	p.sky(600, 0x74C3EE, 0xC8EAF3, 0xFFEFD0)
	p.each(cloudAt, 60, 40, .8, 690, 130, .95, 930, 50, .8, 170, 195, .65)
	p.at(310, 75, 1.05).turn(-7).aeroplane(red, fox)
	p.at(60, 170, .65).turn(-20).kite(plum, pink)
	toyBalloon(p.at(290, 275, .85), 2)
	p.at(820, 75, .5).hotAirBalloon(red, cream)
	p.each(birdAt, 385, 165, .7, 610, 45, .7, 950, 170, .65)
	p.wash(land(700, -10, 300, 250, 260, 600, 300, 1010, 250), 0xA9D9A8, green)
	p.far(0xCFEBDD, .3).each(cottageAt, 205, 285, .6, 800, 280, .55)
	p.far(0xCFEBDD, .2).each(treeAt, 30, 305, .7, 385, 290, .7, 620, 310, .7, 975, 270, .6)
	p.at(500, 660, 1).clockTower()
	p.at(85, 660, 1.75).shop(0xFFD166, red, 2, rabbit)
	p.at(300, 660, 1.9).shop(0xFF9E8F, teal, 2, cat)
	p.at(695, 660, 1.85).shop(0x7FD1C7, plum, 2, pig)
	p.at(905, 660, 1.7).shop(0xC9AEEF, orange, 3, panda)
	p.at(-10, 385, 1).hang(12, 455, -20, 50, pennant)
	p.at(555, 365, 1).hang(12, 455, 30, 50, pennant)

	p.wash(box(-5, 658, 1010, 350, 0), 0xF7E3C3, 0xEBC99B).flat(wood.fade(.22), box(-40, 668, 44, 14, 6).row(2, 26, 20).row(21, 52, 0).row(9, 0, 40))
	p.solid(cream, box(-20, 722, 1040, 186, 0))
	p.wash(box(-5, 732, 1010, 166, 0), 0x8C8FAE, 0x6E7194).flat(cream, box(10, 838, 56, 7, 3).row(10, 104, 0))
	p.each(func(p pen, _ int) { p.lamppost() }, 195, 712, 1.45, 800, 712, 1.45)
	p.at(140, 715, .72).friend(bear, green, waving)
	p.at(965, 715, .7).friend(lion, rose, standing)
	p.at(465, 860, 1.5).bus()
	p.at(900, 850, 1.15).car(aqua, mouse)
	p.at(95, 885, 1.05).car(sunshine, monkey)
	p.at(790, 898, 1.6).turn(-9).fan(3, 17, func(p pen, i int) { toyBalloon(p, i+3) })
	p.at(735, 990, 1).shadow(40)
	p.at(735, 990, 1.05).friend(rabbit, blue, waving)
	for i, x := range []float64{70, 300, 530, 920} {
		p.at(x, 985, 1).scatter(7, -62, -6, 124, 10, func(p pen, j int) { flower(p.at(0, 0, .75), i*2+j%2*3) })
		p.solid([]colour{teal, tomato, wood, plum}[i], box(x-76, 972, 152, 40, 6))
	}
	p.each(func(p pen, i int) { p.bird([]colour{plum, blue}[i], false) }, 185, 955, .85, 420, 950, .8)
}

func (p pen) clockTower() {
	p.line(slate, 3, 0, -590, 0, -640)
	p.flat(red, poly(0, -640, 42, -628, 0, -616))
	p.solid(0xFBE6C0, box(-78, -360, 156, 360, 2), box(-66, -490, 132, 140, 2)).
		scatter(40, -78, -490, 140, 480, func(p pen, _ int) { p.flat(wood.fade(.3), box(0, 0, 18, 8, 2)) })
	p.at(0, -390, 2).solid(teal, path("M-42 -48 Q-12 -66 0 -106 Q12 -66 42 -48")).tiles()
	p.solid(coral, box(-86, -362, 172, 14, 5))
	clock := p.at(0, -424, 1)
	clock.solid(sunshine, disc(0, 0, 52))
	clock.flat(white, disc(0, 0, 43))
	clock.flat(ink, limb(3, 3, 0, -33, 0, -38).around(12), limb(5, 3, 0, 0, -18, -13), limb(5, 3, 0, 0, 22, -21))
	p.each(func(p pen, _ int) { p.window(blue) }, -32, -290, 2, 32, -290, 2, 0, -200, 2.3)
	p.at(0, 0, 3.2).door(tomato)
}

func (p pen) bus() {
	p.shadow(150)
	body := p.solid(red, box(-145, -136, 290, 118, 26))
	body.solid(cream, box(-150, -140, 300, 22, 0))
	body.flat(sunshine, box(-150, -56, 300, 7, 0))
	for i, passenger := range []animal{panda, fox, pig, cat, bear} {
		x := -132 + 54*float64(i)
		p.wash(box(x, -112, 47, 48, 9), 0xDFF5FA, azure).at(x+23.5, -39, .46).friend(passenger, bright(i+1), standing)
	}
	p.solid(lamplight, oval(141, -42, 6, 9))
	p.solid(stone, box(-150, -28, 300, 11, 5))
	p.wheel(-84, -20, 24, cream)
	p.wheel(84, -20, 24, cream)
}

func (p pen) car(c colour, driver animal) {
	p.shadow(78)
	p.solid(c, dome(-6, -44, 56, 64))
	p.wash(dome(-6, -50, 46, 50), 0xDFF5FA, azure).at(-4, -17, .5).friend(driver, red, standing)
	p.solid(c, box(-76, -52, 152, 40, 18)).flat(cream, box(-10, -43, 14, 4, 2), disc(72, -36, 8))
	p.wheel(-42, -15, 17, cream)
	p.wheel(44, -15, 17, cream)
}
