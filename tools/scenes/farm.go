package main

func farm(p pen) {
	p.sky(460, 0x7CC6EE, 0xD3EDF0, 0xFFE7B5)
	p.at(120, 110, 1).sun()
	p.each(cloudAt, 310, 60, .85, 930, 175, 1, 170, 240, .7, 440, 170, .6)
	p.at(895, 70, 1.05).turn(3).aeroplane(rose, mouse)
	p.each(birdAt, 445, 55, .85, 310, 180, .75, 555, 60, .6, 700, 165, .6, 50, 265, .6)
	p.field(0xA5D29A, -300, land(600, -10, 340, 180, 305, 450, 350, 750, 290, 1010, 320))
	p.each(treeAt, 40, 345, .6, 150, 318, .5, 330, 335, .62, 965, 325, .6)
	p.field(0xF2C653, 260, land(620, -10, 380, 200, 385, 500, 420, 1010, 365))
	p.at(215, 400, 1.15).windmill()
	p.each(hayBale, 45, 440, 1, 110, 455, .8)
	p.at(345, 470, .9).scarecrow()
	p.wash(land(1010, -10, 500, 250, 470, 650, 455, 1010, 480), 0xBEDD6B, 0x82C45A, 0x4AA458)
	p.meadow(140, 500, 1000, 500)
	p.wash(path("M540 520 C520 620 380 640 420 760 C450 860 380 940 330 1010 L640 1010 C700 880 600 800 610 720 C620 640 690 600 670 520"), sand, 0xE5B574).
		scatter(40, 340, 530, 350, 470, func(p pen, _ int) { p.flat(wood.fade(.5), oval(0, 0, 6, 3)) })
	p.at(800, 500, 1).silo()
	p.at(600, 530, 1).barn()
	p.at(935, 540, 2.2).tree(green, red)
	p.at(-5, 525, .95).fence(cream, 17)
	p.each(sheep, 70, 615, .95, 205, 585, .8)
	p.at(810, 700, 1.3).flip().tractor()
	sheep(p.at(850, 805, .9), 1)
	p.at(270, 835, 2.15).cow()

	p.at(880, 925, 2.05).pond()
	p.at(900, 905, 1.35).flip().duck(white)
	p.each(func(p pen, _ int) { p.flip().duck(sunshine) }, 785, 925, .7, 850, 975, .65)
	p.at(965, 985, .7).frog()
	p.at(545, 745, 1).shadow(42)
	p.at(545, 745, 1.2).friend(pig, blue, waving).strawHat(teal)
	p.at(490, 935, 1.35).hen()
	p.each(chick, 590, 950, .9, 400, 975, .8, 590, 845, .8)
	p.each(pumpkin, 170, 965, 1.15, 275, 985, .85)
	p.each(func(p pen, _ int) { flower(p, 3) }, 25, 960, 2.4, 75, 1020, 1.8, 985, 830, 1.2)
	p.each(butterfly, 60, 690, .8, 680, 790, .75)
}

func (p pen) barn() {
	p.shadow(190)
	p.line(slate, 4, 0, -330, 0, -375)
	p.at(0, -390, .9).bird(orange, false)
	p.solid(0xDB4A3A, poly(-160, 0, -160, -190, -110, -285, 0, -335, 110, -285, 160, -190, 160, 0)).
		flat(ink.fade(.14), box(-150, -340, 2.5, 340, 0).row(15, 22, 0))
	p.solid(slate, limb(20, 20, 0, -338, 114, -287).paired(), limb(20, 20, 114, -287, 174, -176).paired())
	p.solid(cream, box(-112, -152, 224, 152, 3), arch(0, -190, 84, 96))
	p.wash(join(box(-50, -140, 100, 140, 0), arch(0, -198, 68, 80)), ink, 0x5B3628)
	p.flat(tomato, box(58, -140, 44, 132, 0).paired())
	p.flat(cream, limb(6, 6, 59, -139, 101, -9).paired(), limb(6, 6, 101, -139, 59, -9).paired())
	p.at(0, -224, .62).head(cat)
	p.solid(sunshine, box(-40, -204, 80, 14, 6))
	p.solid(0xF0C255, box(-48, -38, 62, 38, 8), box(-4, -38, 54, 38, 8), box(-30, -72, 62, 36, 8)).flat(wood, box(-30, -80, 3, 80, 0).row(4, 21, 0))
}

func (p pen) silo() {
	p.solid(0xDDE6EE, box(-50, -250, 100, 250, 4)).flat(slate.fade(.2), limb(3, 3, -52, -220, 0, -213, 52, -220).row(6, 0, 36))
	p.solid(teal, dome(0, -246, 56, 58))
	p.at(6, -170, 1.3).window(blue)
}

func (p pen) tractor() {
	p.shadow(95)
	p.at(-34, -58, .62).friend(bear, red, standing).cap(blue)
	p.solid(slate, limb(7, 7, 54, -80, 54, -118))
	p.solid(aqua, box(0, -90, 90, 54, 14), box(-66, -82, 90, 46, 8)).flat(teal, box(48, -76, 4, 22, 2).row(4, 9, 0))
	p.solid(sunshine, oval(90, -72, 5, 8))
	p.solid(teal, dome(-38, -42, 50, 50))
	p.wheel(-38, -40, 42, sunshine)
	p.wheel(62, -23, 25, sunshine)
}

func (p pen) cow() {
	p.shadow(66)
	p.solid(white, limb(5, 3, -52, -72, -68, -62, -70, -40))
	p.solid(slate, oval(-70, -35, 5, 9))
	p.solid(pink, disc(-14, -32, 12))
	hide := p.solid(white, box(-58, -92, 108, 64, 28), box(-50, -50, 16, 50, 5).row(2, 19, 0).row(2, 58, 0))
	hide.flat(slate, discs(-34, -84, 19, -22, -72, 12, 8, -50, 13, -54, -50, 9, 6, -92, 11), box(-60, -8, 120, 9, 0))
	p.solid(sunshine, dome(46, -44, 10, 18), disc(46, -43, 3))
	p = p.at(46, -94, .92).turn(6)
	p.solid(sand, limb(9, 4, 15, -26, 24, -35, 23, -46).paired())
	p.solid(slate, oval(39, -14, 16, 9).paired()).flat(pink, oval(40, -14, 9, 4).paired())
	p.solid(white, oval(0, 0, 31, 33)).flat(wood, disc(22, -16, 21))
	p.at(0, -5, .9).gaze()
	p.solid(0xFFBDBD, oval(0, 21, 28, 18)).flat(rose, oval(10, 15, 2.6, 3.6).paired())
	p.line(ink, 1.8, -9, 26, 0, 30, 9, 26)
}

func (p pen) hen() {
	p.shadow(34)
	p.flat(orange, limb(3, 3, -6, -18, -6, 0).row(2, 13, 0), limb(3, 3, -6, 0, 1, 0).row(2, 13, 0))
	p.at(-20, -40, .42).turn(-40).plant(teal)
	p.solid(red, discs(14, -80, 6, 22, -84, 6.5, 30, -79, 5.5, 34, -56, 5))
	p.solid(sunshine, poly(34, -70, 47, -64, 34, -59))
	p.solid(0xE08A45, oval(0, -38, 32, 24), limb(30, 28, 16, -44, 22, -66))
	p.solid(cream, path("M12 -42 C10 -20 -20 -22 -24 -44 Q-6 -50 12 -42"))
	p.eye(27, -68, 2.5)
}

func pumpkin(p pen, _ int) {
	p.solid(forest, limb(9, 6, 0, -54, 2, -66, 9, -71))
	for _, x := range []float64{26, 13, 0} {
		p.solid(orange, oval(x, -29, 18, 29-x/8).paired())
	}
}

func hayBale(p pen, _ int) {
	p.shadow(30)
	p.solid(0xE9A93C, box(-30, -46, 62, 46, 21))
	p.solid(0xFFDC7A, disc(-9, -23, 23)).line(wood, 2, -9, -23, -4, -26, -9, -32, -18, -23, -8, -13, 4, -22, -2, -37)
}

func (p pen) scarecrow() {
	p.solid(bark, limb(6, 6, 0, 0, 0, -90))
	p.solid(sunshine, limb(3, 3, 40, -76, 56, -82).row(3, 0, 6).paired())
	p.solid(blue, box(-46, -82, 92, 20, 6), poly(-20, -80, 20, -80, 25, -28, -25, -28)).flat(coral, box(3, -52, 13, 13, 2))
	head := p.at(0, -100, .62)
	head.solid(0xFFE9C2, disc(0, 0, 36))
	head.face()
	head.strawHat(plum)
	head.scarf(red)
}
