package main

func jungle(p pen) {
	p.sky(1010, 0x5FBF9A, 0xDDF2B0, 0x8FD196, 0x2E8760)
	p.glow(0xFFFBD0, 520, 260, 380)
	p.far(0xA8DDA8, .7).each(palm, 250, 640, 4, 760, 620, 3.6, 400, 600, 2.6, 120, 620, 2.8, 900, 640, 2.8)
	p.at(592, 320, 1.22).rainbow()
	p.each(func(p pen, i int) {
		p.solid(colour(0x8C9DB8).mix(sand, float64(i%3)*.13), box(-55, -60, 110, 190, 34)).solid(green, disc(-44, -62, 20).row(5, 23, 0))
	}, 520, 365, 1, 665, 360, 1, 455, 450, .9, 730, 440, .9, 510, 505, .8, 680, 515, .8)
	fall := p.wash(path("M545 305 Q590 290 635 305 L660 610 L520 610"), white, azure, 0xDDF6FA)
	fall.scatter(24, 525, 310, 130, 280, func(p pen, i int) { p.line([]colour{white, 0x62BDE0}[i%2], 3.5, 0, -20, 0, 20) })
	p.far(0x8FD196, .25).each(func(p pen, i int) { p.bush([]colour{forest, green, teal}[i%3]) }, 60, 590, 2.8, 240, 590, 2.4, 410, 590, 2, 770, 590, 2.2, 940, 580, 2.8)
	p.wash(land(1010, -10, 590, 300, 600, 700, 590, 1010, 580), lime, green, forest)
	p.meadow(70, 620, 1000, 380)
	p.wash(path("M500 590 C440 640 600 680 560 760 C520 840 380 880 400 1010 L860 1010 C900 860 780 800 760 720 C750 660 740 620 680 590"), 0xB5EEF0, 0x2FA9C9).ripples(24, 420, 620, 440, 380)
	p.solid(white, discs(525, 600, 20, 560, 596, 26, 600, 602, 22, 635, 596, 25, 665, 604, 17))

	p.solid(bark, limb(110, 60, 10, 760, 35, 400, 10, -20), limb(38, 16, 30, 250, 200, 175, 440, 170), limb(80, 56, 990, 700, 970, 350, 995, -20), limb(32, 14, 980, 310, 860, 285, 735, 290))
	for i, x := range []float64{130, 470, 680, 900} {
		vine := p.at(x, 0, 1).turn(90)
		vine.hang(8, []float64{440, 300, 210, 480}[i], 0, 14, func(p pen, j int) {
			p.at(0, 0, .33).turn(float64(j%2)*80 + 50).leaf([]colour{lime, green, forest}[j%3])
		})
	}
	p.each(func(p pen, i int) { p.turn(180).plant([]colour{forest, teal, green}[i%3]) }, 40, -10, 1.7, 220, -25, 1.4, 400, -20, 1.2, 600, -25, 1.3, 790, -20, 1.5, 970, -10, 1.8)
	p.flat(forest, limb(5, 5, 228, 165, 228, 370), limb(5, 5, 374, 165, 374, 370))
	p.solid(wood, box(210, 362, 182, 16, 8))
	p.at(301, 378, 1.35).friend(monkey, red, cheering)
	p.each(func(p pen, _ int) { p.plant(forest) }, 30, 825, 1.3, 985, 755, 1.2)
	p.at(165, 158, .9).bird(rose, false)
	p.at(815, 275, 1.35).flip().toucan()
	p.at(850, 770, 1.7).flip().giraffe()
	p.at(330, 815, 2.1).elephant()
	p.at(120, 935, 1.35).friend(lion, aqua, sitting)
	p.each(func(p pen, _ int) { p.solid(green, oval(0, 0, 56, 16)) }, 560, 950, 1.2, 720, 860, .9, 690, 735, .6)
	p.at(560, 950, 1.15).frog()
	p.at(610, 800, .7).duck(sunshine)
	p.at(420, 880, .85).snail()
	p.each(func(p pen, _ int) { p.fan(7, 75, func(p pen, _ int) { p.solid(pink, leafShape()) }) }, 720, 860, .5, 690, 735, .32)
	fish(p.at(710, 955, .75).turn(-20), 0)
	p.each(func(p pen, _ int) { p.fan(3, 40, func(p pen, _ int) { p.frond(forest) }) }, 300, 1030, 1.6, 960, 940, 2)
	p.each(func(p pen, i int) { p.plant([]colour{teal, lime, plum}[i%3]) }, 20, 1030, 1.5, 860, 1030, 1.4, 400, 1030, .9)
	p.each(func(p pen, i int) {
		p.at(0, 0, .32).turn(p.between(0, 90)).solid(green, leafShape().around(3))
		p.blossom([]colour{red, pink, orange, white, rose}[i%5], 5)
	}, 950, 940, 2.2, 235, 900, 1.4, 60, 560, 1.5, 520, 40, 1.3, 60, 330, 1.3, 165, 55, 1.5, 940, 90, 1.6, 965, 560, 1.3)
	p.each(butterfly, 310, 445, .85, 190, 490, .9, 575, 150, 1, 95, 440, .7)
}

func (p pen) elephant() {
	const hide colour = 0x9FA9D6
	p.shadow(72)
	p.solid(hide, limb(5, 3, -62, -70, -74, -56, -75, -38))
	p.solid(hide.dark(.25), box(-36, -40, 24, 38, 7).row(2, 56, 0))
	body := p.solid(hide, oval(-10, -62, 56, 42), box(-58, -54, 26, 56, 8).row(2, 58, 0))
	body.flat(cream, disc(-53, 1, 4).row(3, 8, 0).row(2, 58, 0))
	p.solid(hide, oval(66, -108, 19, 26))
	p.solid(hide, disc(38, -94, 37), limb(27, 13, 50, -80, 72, -66, 94, -76, 102, -104))
	p.solid(hide, path("M16 -116 C-20 -148 -44 -100 -22 -72 C-8 -54 16 -66 16 -90")).flat(pink.fade(.8), oval(-7, -97, 15, 22))
	p.at(43, -100, .85).gaze()
	p.wash(path("M29 -81 Q37 -76 46 -79 C44 -66 31 -67 29 -81"), 0x6B2430, coral)
	p.at(104, -121, .55).flip().bird(red, false)
}

func (p pen) giraffe() {
	p.shadow(50)
	coat := p.solid(sunshine, oval(-8, -72, 40, 25), limb(13, 9, -36, -66, -38, -3).row(2, 14, 0).row(2, 42, 0), limb(30, 18, 16, -80, 30, -195))
	coat.scatter(28, -46, -188, 86, 150, func(p pen, _ int) { p.turn(p.between(0, 60)).flat(0xD9822F, box(-5.5, -5, 11, 10, 3.5)) })
	coat.flat(bark, box(-60, -7, 100, 12, 0))
	p = p.at(34, -204, 1).turn(8)
	p.solid(wood, limb(4, 4, 8, -16, 10, -32).paired(), disc(10, -34, 4.5).paired())
	p.solid(sunshine, oval(0, 0, 21, 22), limb(11, 5, 18, -10, 33, -17).paired())
	p.solid(0xFFE9C2, oval(0, 15, 19, 13)).flat(wood, disc(6, 10, 1.8).paired())
	p.at(0, -4, .62).gaze()
	p.line(ink, 1.4, -7, 18, 0, 22, 7, 18)
}

func (p pen) toucan() {
	p.solid(navy, limb(16, 20, -12, -10, -22, 36))
	p.solid(sunshine, path("M14 -86 C44 -98 76 -84 80 -58 Q46 -66 16 -60")).solid(red, disc(84, -70, 22))
	p.solid(navy, oval(-2, -34, 25, 35), disc(2, -70, 22)).solid(cream, oval(13, -60, 16, 26))
	p.solid(blue, path("M-4 -48 C10 -24 -8 -4 -24 0 Q-34 -34 -4 -48"))
	p.flat(aqua, disc(9, -74, 7))
	p.eye(9, -74, 3.4)
	p.flat(orange, oval(-2, 2, 5, 4).row(2, 12, 0))
}
