package main

func picnic(p pen) {
	p.sky(520, 0x62BDEB, 0xBFE8F2, 0xFFF1CC)
	p.at(690, 430, 2.9).rainbow()
	p.at(890, 105, .95).sun()
	p.each(cloudAt, 560, 70, .95, 930, 270, 1.1, 420, 290, .8, 780, 25, .45)
	p.at(690, 85, .85).turn(22).kite(red, sunshine)
	p.each(birdAt, 520, 165, .75, 690, 300, .65)
	p.wash(land(600, -10, 380, 200, 350, 480, 400, 760, 365, 1010, 400), 0x9CD3B4, 0xC9E6B0)
	p.far(0xCDEBD8, .3).each(treeAt, 680, 385, .55, 335, 385, .55)
	p.field(0xEBCB62, 260, land(600, 480, 480, 700, 420, 880, 385, 1010, 390))
	p.at(830, 415, .85).windmill()
	p.each(cottageAt, 940, 425, .72)
	p.wash(land(1010, -10, 450, 250, 430, 600, 470, 1010, 460), 0xC5E06E, 0x86C75A, 0x3F9E58)
	p.meadow(150, 470, 1000, 530)
	p.at(925, 550, 1.3).pond()
	p.at(930, 552, .85).flip().duck(white)
	p.at(865, 570, .45).flip().duck(sunshine)
	p.at(-5, 500, .9).fence(cream, 10)

	p.at(105, 600, 1).shadow(120)
	p.solid(bark, path("M35 606 Q80 560 72 400 L60 200 L140 200 Q122 480 178 606 Q105 622 35 606"), limb(36, 14, 110, 330, 210, 250, 380, 215)).
		flat(ink.fade(.22), limb(3, 2, 92, 440, 94, 500, 84, 570), limb(3, 2, 122, 470, 130, 540, 142, 580))
	p.flat(ink, oval(102, 372, 25, 34))
	p.at(102, 402, .72).owl()
	p.each(func(p pen, i int) { p.foliage([]colour{forest, forest, green, green, 0x7FC457}[i]) }, 20, 215, 2.8, 340, 60, 3, 215, 150, 2.8, 10, 50, 3.2, 160, 20, 2.8)
	p.each(func(p pen, _ int) { p.apple(red) }, 50, 90, 1, 175, 65, 1.05, 300, 60, .95, 400, 100, 1, 235, 180, 1.05, 60, 240, 1, 160, 190, .9)
	p.at(335, 198, .95).bird(blue, false)
	p.at(130, 302, 1).hang(6, 235, -82, 44, pennant)

	p.soft(navy.fade(.25), 8, path("M220 645 L785 645 L932 906 Q500 952 70 906"))
	p.solid(white, path("M225 640 Q500 622 780 640 L925 900 Q500 945 75 900")).at(500, 780, 1).stretch(1, .5).turn(38).gingham(red, 58)
	p.each(func(p pen, _ int) { p.shadow(55) }, 500, 705, 2.5, 270, 735, 1.8, 735, 735, 1.8)
	p.at(500, 690, 2.45).friend(bear, teal, sitting).strawHat(red)
	p.at(270, 740, 1.75).flip().friend(rabbit, plum, waving)
	p.at(735, 725, 1.9).flip().friend(fox, blue, sitting)
	p.at(500, 835, 1.35).cake()
	p.at(215, 880, 1.05).shadow(70)
	p.at(215, 880, 1.05).basketHandle()
	p.solid(0xEDB968, limb(30, 28, 200, 820, 172, 755)).flat(cream, limb(4, 4, 166, 768, 182, 760).row(3, 6, 14))
	p.each(func(p pen, i int) { p.apple([]colour{lime, red}[i%2]) }, 222, 818, 1.2, 252, 820, 1.1, 330, 885, 1.3)
	p.at(215, 880, 1.05).basketBody()
	p.at(675, 850, 1.05).teapot()
	p.each(teacup, 368, 800, 1, 600, 895, 1.1)
	p.at(795, 880, 1).turn(-8).melon()
	p.at(935, 795, 1).shadow(30)
	p.at(935, 795, .8).flip().friend(mouse, sunshine, cheering)

	p.each(butterfly, 375, 465, .75, 660, 440, .8, 55, 680, .9)
	p.each(bee, 940, 645, .9)
	p.at(48, 800, .8).mushroom(red)
	p.each(flower, 25, 1010, 1.7, 90, 1015, 1.3, 160, 1020, 1.1, 240, 1030, 1.1, 700, 1030, 1.05, 780, 1025, 1, 860, 1020, 1.2, 925, 1015, 1.4, 980, 1000, 1.8)
	p.at(420, 985, 1).snail()
	p.at(560, 980, 1.1).flip().ladybird()
}

func (p pen) cake() {
	p.shadow(66)
	p.solid(azure, oval(0, -2, 66, 14))
	sponge := p.solid(0xF3C27A, box(-48, -54, 96, 54, 12))
	sponge.flat(rose, limb(6, 6, -50, -20, 0, -15, 50, -20))
	p.solid(cream, oval(0, -54, 50, 14), limb(16, 15, -41, -52, -41, -40).row(6, 16.4, 0))
	p.each(func(p pen, _ int) { p.apple(red) }, 0, -58, .62, -30, -52, .55, 30, -52, .55, -12, -46, .55, 13, -46, .55)
}

func (p pen) teapot() {
	p.shadow(44)
	p.solid(aqua, limb(8, 8, 30, -52, 54, -52, 54, -26, 32, -16), limb(18, 9, -30, -22, -48, -34, -58, -58))
	p.solid(aqua, oval(0, -33, 39, 34)).flat(cream, discs(-20, -42, 5, 4, -46, 5, 26, -38, 5, -10, -22, 5, 14, -20, 5))
	p.solid(sunshine, dome(0, -61, 20, 12), disc(0, -76, 6))
}

func teacup(p pen, i int) {
	p.solid(cream, oval(0, 0, 30, 7))
	p.solid(bright(1+3*i), path("M-20 -30 L20 -30 C20 8 -20 8 -20 -30"), limb(4, 4, 18, -25, 29, -23, 26, -13, 15, -10))
	p.flat(cream, oval(0, -30, 20, 5))
	p.flat(bark, oval(0, -29.5, 16.5, 3.4))
}

func (p pen) melon() {
	p = p.at(0, -46, 1).turn(180)
	p.solid(forest, dome(0, 0, 54, 50))
	p.flat(cream, dome(0, 0, 48, 43))
	p.solid(0xFF6470, dome(0, 0, 44, 39)).flat(ink, discs(-26, -10, 2.4, -14, -23, 2.4, 2, -12, 2.4, 12, -26, 2.4, 27, -11, 2.4))
}
