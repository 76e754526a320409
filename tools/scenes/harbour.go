package main

func harbour(p pen) {
	p.sky(400, 0x6DB9EC, 0xC5E4F3, 0xFFDDBD)
	p.at(400, 170, .42).hotAirBalloon(rose, cream)
	p.at(660, 105, .85).sun()
	p.each(cloudAt, 90, 50, .95, 430, 70, 1, 850, 165, .8, 1140, 50, .8, 560, 225, .6)
	p.each(gull, 260, 50, 1, 830, 55, 1.05, 520, 150, .8, 455, 255, .7, 1150, 190, .9, 750, 250, .75)
	p.far(0xC5E4F3, .45).wash(land(380, 560, 370, 700, 318, 800, 335, 900, 370), forest, green)
	p.wash(box(-5, 360, 1210, 450, 0), 0x9BE0E3, 0x35AECB, 0x1F72B5).ripples(120, 0, 370, 1200, 430)
	p.wash(path("M-10 150 C160 110 330 200 420 300 Q470 350 505 430 L-10 430"), lime, green)
	p.each(treeAt, 30, 175, .75, 230, 205, .7, 345, 275, .7)
	p.each(cottageAt, 130, 205, .8, 275, 290, .75, 45, 285, .8, 160, 300, .75)
	p.at(55, 430, .72).shop(0xFF9E8F, teal, 1, pig)
	p.at(145, 430, .72).shop(0xFFD166, red, 1, mouse)
	p.at(235, 430, .72).shop(0x9BD8F0, plum, 1, cat)
	p.at(325, 430, .72).shop(cream, orange, 1, fox)
	p.at(430, 425, .95).tree(forest, orange)
	p.solid(0xD9B995, box(-20, 426, 540, 40, 8)).flat(bark.fade(.25), box(-10, 434, 28, 10, 3).row(2, 17, 14).row(16, 34, 0))

	p.each(func(p pen, _ int) { p.rock(0x9A93B5) }, 1050, 470, 2.2, 1160, 480, 1.7, 940, 485, 1)
	p.solid(green, oval(1085, 402, 125, 22))
	p.at(1040, 402, 1).lighthouse()
	p.each(cottageAt, 1145, 410, .75)
	p.at(885, 410, .75).sailboat(plum, pink)
	p.each(palm, 745, 335, .55, 700, 330, .45)
	p.at(800, 378, .42).sailboat(teal, sunshine)
	p.at(1080, 640, 1.25).sailboat(sunshine, red)
	p.at(640, 670, 1.55).turn(-2).tugboat()
	p.at(950, 735, .85).flip().turn(-8).whale()
	p.at(912, 696, 1.2).fan(5, 50, func(p pen, _ int) { p.solid(0xDDF6FF, limb(1, 9, 0, -6, 0, -44)) })
	p.ripples(6, 850, 765, 190, 20)

	p.solid(bark, box(20, 610, 22, 160, 6).row(4, 86, 0))
	p.solid(wood, box(-10, 640, 330, 44, 5)).flat(bark.fade(.5), limb(2, 2, 14, 640, 6, 684).row(12, 27, 0))
	p.line(cream, 1.5, 385, 520, 388, 690)
	p.solid(red, disc(388, 694, 9)).flat(white, box(375, 694, 26, 12, 0))
	p.at(225, 655, 1.15).friend(cat, orange, sitting).strawHat(teal)
	p.solid(bark, limb(6, 3, 250, 625, 320, 560, 385, 520))
	p.at(75, 662, .95).crab()
	p.at(175, 735, 1).lifebelt()
	p.at(70, 770, .7).starfish(sunshine)
	p.each(func(p pen, i int) { fish(p.turn(-22), i) }, 340, 760, .7, 520, 755, .75, 680, 760, .6, 1135, 745, .75)
	p.at(950, 560, .7).flip().duck(white)
}

func (p pen) lifebelt() {
	p.solid(white, shape{append(arc(0, 0, 28, 28, 0, 360), arc(0, 0, 14, 14, 360, 0)...)}).flat(red, poly(0, 0, -12, -34, 12, -34).around(4))
}

func (p pen) lighthouse() {
	p.at(0, -266, 1).turn(90).beam(0xFFF0A0, 230, 60)
	p.at(0, -266, 1).turn(-90).beam(0xFFF0A0, 230, 60)
	p.solid(cream, poly(-52, 0, -32, -230, 32, -230, 52, 0)).flat(red.fade(.92), poly(-60, -30, 60, -50, 60, -88, -60, -68).row(3, 0, -76))
	p.solid(lamplight, box(-24, -288, 48, 56, 3)).glow(white, 0, -266, 26)
	p.solid(navy, box(-44, -236, 88, 11, 4), box(-41, -256, 3, 22, 1).row(7, 13.2, 0), box(-43, -258, 86, 4, 2))
	p.solid(red, dome(0, -286, 32, 30), disc(0, -320, 6))
	p.at(0, 0, 1.2).door(teal)
	p.at(0, -130, 1).window(blue)
}

func (p pen) tugboat() {
	p.line(bark, 4, 112, -60, 112, -170)
	p.at(-20, -186, .5).hang(6, 264, 36, 26, pennant)
	p.solid(sunshine, box(-52, -196, 36, 70, 4)).flat(navy, box(-54, -198, 40, 14, 0))
	p.each(func(p pen, _ int) { p.solid(white, discs(0, 0, 12, -11, 4, 9, 11, 4, 9)) }, -42, -213, .8, -68, -232, 1.15)
	p.solid(cream, box(-70, -140, 126, 90, 10))
	p.solid(teal, box(-78, -148, 142, 14, 6))
	p.wash(box(-10, -128, 56, 52, 9), 0xDFF5FA, azure).at(18, -44, .52).friend(bear, navy, standing).cap(white)
	p.solid(sunshine, disc(-40, -104, 17))
	p.wash(disc(-40, -104, 12), azure, blue)
	p.at(84, -48, .55).friend(rabbit, blue, waving)
	p.at(-98, -40, .5).flip().friend(panda, sunshine, waving)
	hull := p.solid(red, path("M-134 -58 Q0 -42 144 -74 Q132 -10 96 6 L-100 6 Q-132 -10 -134 -58"))
	hull.flat(navy, box(-140, -10, 290, 20, 0))
	p.solid(cream, limb(8, 8, -134, -58, 0, -54, 144, -74))
	p.each(func(p pen, _ int) { p.lifebelt() }, -70, -30, .55, 0, -30, .55, 70, -35, .55)
	p.scatter(46, -122, -1, 236, 12, func(p pen, i int) { p.solid([]colour{azure, 0xE8FAFF}[i%2], oval(0, 0, 11, 6)) })
}
