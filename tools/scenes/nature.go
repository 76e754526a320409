package main

// Things that stand have their foot at the origin and are about 100 tall.
// Things that float are centred on it.

func (p pen) sky(depth float64, colours ...colour) { p.wash(box(-5, -5, 1210, depth, 0), colours...) }

func (p pen) cloud(c colour) {
	puff := func(x, r float64) shape {
		r *= p.between(.82, 1.15)
		return disc(x, 17-r*1.1, r)
	}
	outline := join(box(-72, -2, 144, 21, 10.5), puff(-46, 17), puff(-16, 29), puff(18, 23), puff(46, 15))
	p.wash(outline, c, c, c.mix(lilac, .28)).soft(white.fade(.35), 4, discs(-24, -24, 16, 14, -14, 11))
}

func cloudAt(p pen, _ int) { p.cloud(white) }

func (p pen) sun() {
	p.glow(0xFFF3B8, 0, 0, 170)
	p.flat(sunshine.fade(.85), limb(9, 5, 0, -62, 0, -80).around(14))
	p.solid(0xFFD34E, disc(0, 0, 50))
	p.at(0, 2, 1.1).face()
}

func (p pen) rainbow() {
	for i, c := range []colour{coral, orange, 0xFFE066, lime, aqua, lilac} {
		r := 100 - 6*float64(i)
		p.flat(c.pale(.2), band(0, r, r, 6.3))
	}
}

func (p pen) sparkle(c colour) {
	p.glow(c.fade(.35), 0, 0, 18)
	p.flat(c, path("M0 -11 Q1 -1 9 0 Q1 1 0 11 Q-1 1 -9 0 Q-1 -1 0 -11"))
}

func (p pen) mountain(c colour) {
	face := p.wash(path("M-105 0 Q-45 -42 -8 -95 Q0 -105 8 -95 Q45 -42 105 0"), c, c.pale(.45))
	snowline := []float64{0, -130}
	for i := range 9 {
		snowline = append(snowline, float64(i-4)*11, p.between(-60, -50)-float64(i%2)*12)
	}
	face.solid(white, poly(snowline...))
	face.flat(plum.fade(.2), poly(0, -105, 6, -76, -4, -56, 14, -32, 4, 0, 120, 0, 60, -100))
}

func leafShape() shape { return path("M0 0 C-30 -22 -22 -68 0 -100 C22 -68 30 -22 0 0") }

func (p pen) leaf(c colour) {
	p.solid(c, leafShape()).flat(c.pale(.45).fade(.7), limb(2.6, .8, 0, 0, 0, -88),
		limb(1.4, .7, 0, -14, 15, -32).row(4, 0, -16).paired())
}

// fan spreads n of a thing from one root.
func (p pen) fan(n int, spread float64, draw func(p pen, i int)) {
	for i := range n {
		side := float64(1 - i%2*2) // outermost first, so that the middle lies on top
		out := 1 - float64(i/2*2)/float64(n-1)
		draw(p.at(0, 0, p.between(.9, 1.1)-.2*out).turn(side*spread*out), i)
	}
}

func (p pen) plant(c colour) {
	p.fan(5, 62, func(p pen, i int) { p.leaf(c.dark(.3 - .08*float64(i))) })
}

// frond is a fern or palm leaf that arches to the right.
func (p pen) frond(c colour) {
	for i := range 11 {
		t := float64(i+1) / 11
		node := p.at(34*t*t, -92*t+8*t*t, .33-.2*t*t).turn(42 * t)
		node.turn(-58).stretch(.6, 1).solid(c, leafShape())
		node.turn(58).stretch(.6, 1).solid(c.dark(.2), leafShape())
	}
	p.flat(c.pale(.3), limb(2.6, 1, 0, 0, 8.5, -44, 34, -84))
}

func (p pen) foliage(c colour) {
	crown := p.solid(c, discs(0, 0, 30, -24, 6, 18, 24, 7, 18, -17, -17, 18, 15, -19, 19, -9, 19, 16, 11, 19, 16))
	crown.scatter(16, -34, -32, 68, 60, func(p pen, i int) {
		p.turn(p.between(-50, 50)).flat([]colour{c.mix(0xFFF3A0, .45), c.dark(.3)}[i%2], oval(0, 0, 1.6, 3.2))
	})
}

// tree bears fruit of the given colours, if any.
func (p pen) tree(c colour, fruit ...colour) {
	p.shadow(26)
	p.solid(bark, limb(10, 6, 0, -3, -1, -25, 1, -55), limb(4, 3, 0, -24, 14, -44))
	crown := p.at(0, -68, 1)
	crown.foliage(c)
	for _, f := range fruit {
		crown.scatter(7, -27, -26, 54, 54, func(p pen, _ int) { p.solid(f, disc(0, 0, 3.8)) })
	}
}

func treeAt(p pen, i int) { p.tree([]colour{green, forest, lime, 0xF2B03D, green, pink}[i%6]) }

func (p pen) bush(c colour) { p.at(0, -18, 1).stretch(1.2, .8).foliage(c) }

func (p pen) pine(c colour, snowy bool) {
	p.solid(bark, box(-4, -16, 8, 17, 2))
	for i := range 4 {
		tier := p.at(0, -11-19*float64(i), 1-.2*float64(i))
		boughs := tier.solid(c, path("M0 -48 Q14 -18 35 -3 Q24 4 13 0 Q0 7 -13 0 Q-24 4 -35 -3 Q-14 -18 0 -48"))
		if snowy {
			boughs.solid(0xF4F8FF, discs(-22, -19, 11, -7, -22, 12, 9, -21, 12, 23, -20, 10, 0, -38, 15))
		}
	}
}

func pineAt(p pen, i int) { p.pine(forest.mix(teal, float64(i%3)/2), false) }

func (p pen) blossom(c colour, petals int) {
	p.solid(c, oval(0, -11, 38/float64(petals), 10).around(petals))
	middle := sunshine
	if c == sunshine {
		middle = bark
	}
	p.solid(middle, disc(0, 0, 6.5))
}

// flower is a daisy, a tulip or a spike, by turns.
func flower(p pen, i int) {
	p = p.turn(p.between(-12, 12))
	c := []colour{white, red, lilac, sunshine, rose, blue, pink, orange}[i%8]
	p.line(forest, 3.4, 0, 0, -2, -35, 0, -70)
	p.at(0, -4, .42).turn(40).solid(green, leafShape())
	p.at(0, -12, .36).turn(-44).solid(forest, leafShape())
	switch i % 3 {
	case 0:
		p.at(0, -72, 1.1).blossom(c, 9)
	case 1:
		p.solid(c.dark(.25), oval(0, -80, 9, 17))
		p.solid(c, path("M0 -60 C-20 -60 -20 -80 -15 -96 Q-4 -90 0 -80 Q4 -90 15 -96 C20 -80 20 -60 0 -60"))
	default:
		for j := range 6 {
			p.at(0, -50-9*float64(j), 1-.12*float64(j)).solid(c, discs(-8, 0, 6.5, 8, 0, 6.5, 0, 2, 7))
		}
	}
}

// meadow strews grass and small flowers across the picture, from y down.
func (p pen) meadow(n int, y, w, h float64) {
	p.scatter(n, 0, y, w, h, func(p pen, i int) {
		p.flat([]colour{forest.fade(.4), 0xE6F29A}[i%2], limb(3, .6, -3, 0, -5, -7, -9, -12), limb(3, .6, 0, 0, 0, -17), limb(3, .6, 3, 0, 5, -7, 9, -11))
		if i%3 == 0 {
			p.at(18, -6, .32).blossom([]colour{white, pink, white, 0xFFE680, lilac}[i%5], 5)
		}
	})
}

func (p pen) mushroom(c colour) {
	p.solid(cream, limb(20, 14, 0, -8, 1, -36))
	p.solid(c, path("M-36 -32 C-34 -76 34 -76 36 -32 Q0 -22 -36 -32")).flat(cream, discs(-19, -43, 6, 2, -55, 6.5, 20, -41, 5, 0, -36, 3.5))
}

func (p pen) rock(c colour) {
	p.solid(c, path("M-50 0 C-52 -30 -30 -52 -4 -50 C30 -52 50 -26 52 0 Q0 9 -50 0"))
}

func (p pen) ripples(n int, x, y, w, h float64) {
	p.scatter(n, x, y, w, h, func(p pen, _ int) { p.line(white.fade(.5), 2.6, -18, 0, -9, 3, 0, 0, 9, 3, 18, 0) })
}

// pond is about 200 wide, with bulrushes on the far bank.
func (p pen) pond() {
	outline := path("M-100 4 C-104 -26 -56 -26 -30 -36 C20 -52 104 -36 104 0 C104 40 30 44 -20 36 C-60 30 -98 30 -100 4")
	p.at(0, 1, 1.07).wash(outline, forest.mix(lime, .5), sand)
	p.wash(outline, 0x9BE0F2, 0x45A8DE).at(0, 0, .5).ripples(14, -190, -70, 380, 140)
	p.at(-62, -25, .42).fan(5, 24, func(p pen, _ int) {
		p.line(forest, 3.5, 0, 0, 0, -100)
		p.solid(bark, limb(10, 10, 0, -68, 0, -90))
	})
	p.each(func(p pen, _ int) { p.rock(stone) }, -88, 27, .2, -72, 33, .13, -50, -24, .14)
}

// field is a hill sown in rows.
func (p pen) field(c colour, slant float64, outline shape) {
	p.wash(outline, c.pale(.3), c, c.dark(.15)).
		flat(c.dark(.5).fade(.25), limb(5, 9, -500, outline[0][0].Y-150, -500+slant*.7, outline[0][0].Y+40, -500+slant, outline[0][0].Y+300).row(80, 28, 0))
}

func palm(p pen, _ int) {
	p.solid(wood, limb(8, 5, 0, 0, 5, -45, 2, -90))
	p.at(2, -90, .5).fan(7, 110, func(p pen, i int) { p.stretch(float64(1-i%2*2), 1).frond(forest) })
}

func (p pen) comet() {
	for i, c := range []colour{rose, orange, sunshine} {
		p.flat(c.fade(.75), limb(44-12*float64(i), 1, 0, 0, -70, -16, -150+25*float64(i), -42))
	}
	p.solid(cream, disc(0, 0, 20))
	p.at(0, -1, .5).face()
}

func smilingStar(p pen, i int) {
	p = p.turn(float64(i%3)*20 - 20)
	p.glow(sunshine.fade(.5), 0, 0, 62)
	p.solid(0xFFD95A, path("M-14 -18 L-4 -36 Q0 -42 4 -36 L14 -18 L0 12").around(5))
	p.at(0, -1, .55).face()
}
