package main

func wrapping(name string, draw func(pen)) scene {
	return scene{"wrapping-" + name, 900, 900, .9, draw}
}

var wrappings = []scene{
	wrapping("party", partyPaper), wrapping("hearts", heartPaper), wrapping("flowers", flowerPaper),
	wrapping("winter", winterPaper), wrapping("stars", starPaper), wrapping("lanterns", lanternPaper),
}

// paper prints large things in staggered rows, with small ones between them.
func (p pen) paper(top, bottom colour, large, small func(p pen, i int)) {
	const across, down = 250, 167
	p.wash(box(-5, -5, 1010, 1010, 0), top, bottom)
	for i := range 7 * 5 {
		row, column := float64(i/5), float64(i%5)
		x, y := across*column+across/2*float64(i/5%2), down*row
		small(p.at(x-across/2+p.between(-12, 12), y+p.between(-12, 12), 1).turn(p.between(-40, 40)), i)
		large(p.at(x, y, 1).turn(p.between(-16, 16)), i+i/5)
	}
}

func partyPaper(p pen) {
	p.paper(0xBDE8F2, 0x8FD3F4, func(p pen, i int) {
		switch i % 3 {
		case 0:
			p.at(0, 55, 1.9).birthdayCake(bright(i))
		case 1:
			p.at(0, 120, 1.35).each(toyBalloon, -16, 0, 1)
			toyBalloon(p.at(22, 135, 1.35).turn(6), i)
		default:
			p.at(0, 50, 2.1).present([]colour{red, plum, teal, rose}[i%4])
		}
	}, func(p pen, i int) {
		p.solid(bright(i), star(5, 16, 8))
		p.flat(white, discs(-24, 38, 5, 30, -34, 6, 8, 62, 4))
	})
}

func (p pen) birthdayCake(icing colour) {
	p.solid(cream, oval(0, 0, 34, 5))
	p.solid(sand, box(-26, -30, 52, 29, 4)).flat(rose, box(-30, -14, 60, 4, 0))
	p.solid(icing, box(-27, -33, 54, 10, 5), disc(-20, -23, 5.5).row(5, 10, 0))
	for _, x := range []float64{-13, 0, 13} {
		p.solid(cream, box(x-2, -48, 4, 16, 1))
		p.glow(sunshine.fade(.7), x, -54, 10)
		p.solid(orange, oval(x, -54, 3, 5))
	}
}

func heartPaper(p pen) {
	p.paper(0xFFE3E3, 0xFFC2CF, func(p pen, i int) {
		p.at(0, 0, 3.7).solid([]colour{red, rose, white, coral, plum}[i%5], heart()).flat(white.fade(.5), limb(2.6, 2, -11, -3, -10, -8, -6, -10))
	}, func(p pen, i int) {
		p.solid([]colour{white, rose}[i%2], heart())
		p.flat(sunshine, discs(-20, 44, 5, 24, -40, 5))
	})
}

func flowerPaper(p pen) {
	p.paper(0xFFF6D8, 0xE4F2C2, func(p pen, i int) {
		p.fan(3, 240, func(p pen, _ int) { p.at(0, 0, .8).leaf(green) })
		p.at(0, 0, 2.5).blossom([]colour{rose, sunshine, lilac, coral, white, blue, pink}[i%7], 6+i%4)
	}, func(p pen, i int) { []func(pen, int){butterfly, bee}[i%2](p.at(0, 0, .9), i) })
}

func winterPaper(p pen) {
	p.paper(0xD6473A, 0xB5322B, func(p pen, i int) {
		if i%2 == 0 {
			p.at(0, 68, 1).pine(forest, true)
			return
		}
		p.line(sunshine, 3, 0, -70, 0, -40)
		p.solid(sunshine, box(-9, -50, 18, 14, 3))
		p.solid([]colour{aqua, cream, sunshine}[i%3], disc(0, 4, 44)).flat(teal, box(-50, -4, 100, 7, 0), disc(-32, 18, 4).row(5, 16, 0))
	}, func(p pen, _ int) {
		p.flat(white, join(limb(3.5, 3.5, 0, 0, 0, -26), limb(3, 3, -7, -22, 0, -14, 7, -22)).around(6))
	})
}

func starPaper(p pen) {
	p.paper(0x232B5E, 0x4B3A8C, func(p pen, i int) {
		p.glow(cream.fade(.25), 0, 0, 90)
		if i%3 == 0 {
			p.solid(0xFFF0B8, path("M10 -52 C-62 -48 -62 48 10 52 C26 52 38 46 46 34 C-14 40 -26 -30 10 -52"))
			return
		}
		smilingStar(p.at(0, 0, 1.9), i)
	}, func(p pen, i int) {
		p.at(0, 0, 1.3).sparkle([]colour{white, sunshine, pink}[i%3])
		p.flat(white.fade(.8), discs(-22, 46, 3, 26, -42, 2.5))
	})
}

func lanternPaper(p pen) {
	p.paper(0xFFE6A6, 0xFFC96B, func(p pen, _ int) {
		p.glow(white.fade(.6), 0, 0, 85)
		p.line(bark, 2.5, 0, -66, 0, 50)
		p.solid(tomato, poly(-4, 48, 4, 48, 10, 78, -10, 78))
		for i, width := range []float64{54, 38, 17} {
			p.solid(red.mix(coral, .2*float64(i)), oval(0, -4, width, 42))
		}
		p.solid(0xE8A51F, box(-20, -52, 40, 11, 3), box(-20, 33, 40, 11, 3))
	}, func(p pen, i int) { p.at(0, 0, 1.1).blossom([]colour{pink, white}[i%2], 5) })
}
