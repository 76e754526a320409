package main

func balloons(p pen) {
	p.sky(800, 0x7F9BE8, 0xC9B5EE, 0xFFC2B8, 0xFFE6A6)
	p.at(800, 640, 1).sun()
	p.each(func(p pen, i int) { p.cloud([]colour{cream, 0xFFE3E3}[i%2]) }, 70, 60, 1.2, 690, 55, 1, 930, 420, 1.3, 290, 470, 1.1, 660, 500, .8, 40, 560, 1, 330, 30, .6)
	p.each(func(p pen, i int) { p.mountain([]colour{0x9A8AD8, 0x8294D6}[i%2]) }, 90, 790, 2.1, 300, 790, 1.7, 960, 790, 1.7, 640, 790, 1.3)
	p.field(0x8CC7A5, 300, land(900, -10, 750, 250, 770, 520, 740, 800, 770, 1010, 740))
	p.far(0xD9E3C4, .3).each(pineAt, 30, 775, .6, 70, 785, .7, 690, 775, .5, 725, 780, .6, 950, 770, .65)
	p.field(0xF2C65A, -260, land(1010, 400, 860, 700, 805, 1010, 800))
	p.field(0xB795DD, 280, land(1010, -10, 810, 220, 815, 520, 870))
	p.wash(land(1010, -10, 920, 250, 890, 550, 860, 1010, 910), lime, green)
	p.meadow(50, 0, 910, 1000, 90)
	p.wash(path("M520 790 C420 820 600 840 500 880 C400 920 380 960 400 1010 L620 1010 C540 950 560 930 600 890 C670 830 470 820 540 790"), 0xD5F0F5, 0x55B5E3).ripples(8, 420, 880, 180, 120)
	p.at(500, 970, .7).sailboat(red, sunshine)
	p.at(880, 850, .85).windmill()
	p.each(cottageAt, 180, 925, .85, 300, 960, .95, 700, 915, .8)
	p.each(treeAt, 60, 990, 1.3, 385, 890, .7, 790, 930, .8, 960, 990, 1.2, 640, 860, .5, 170, 1020, .8)
	p.each(sheep, 700, 985, .55, 840, 985, .6)

	p.far(0xFFD3BE, .3).at(400, 650, .45).hotAirBalloon(aqua, cream)
	p.far(0xFFD3BE, .2).at(690, 600, .45).hotAirBalloon(rose, sunshine)
	p.at(945, 60, .55).hotAirBalloon(lime, cream)
	p.at(160, 545, .85).turn(4).hotAirBalloon(blue, cream, mouse)
	p.at(150, 215, 1.55).turn(-5).hotAirBalloon(teal, sunshine, panda)
	p.at(845, 235, 1.65).turn(5).hotAirBalloon(plum, pink, fox, cat)
	p.at(505, 255, 3.45).turn(-2).hotAirBalloon(red, 0xFFF0CF, rabbit, bear)
	p.each(birdAt, 220, 65, .8, 790, 60, .75, 300, 385, .7, 940, 545, .85, 720, 420, .65, 290, 580, .6, 40, 400, .65)
}
