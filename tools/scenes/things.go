package main

const lamplight colour = 0xFFDF80

// window is 20 wide and 26 tall, about the origin.
func (p pen) window(glass colour) {
	if glass == lamplight {
		p.glow(sunshine.fade(.5), 0, 0, 32)
	}
	p.solid(cream, box(-10, -13, 20, 26, 2.5))
	p.wash(box(-7.5, -10.5, 15, 21, 1.5), glass.pale(.3), glass.dark(.15))
	p.flat(cream, box(-.8, -11, 1.6, 22, 0), box(-8, -2, 16, 1.6, 0))
}

func (p pen) door(c colour) {
	p.flat(cream, arch(0, 0, 24, 38))
	p.solid(c, arch(0, 0, 19, 35.5))
	p.flat(sunshine, disc(5, -15, 1.5))
	p.flat(lamplight, disc(0, -26, 3.6))
}

// tiles is meant for a pen confined to a roof.
func (p pen) tiles() {
	scallop := limb(1, 1, -70, -110, -68, -106, -65, -105, -62, -106, -60, -110).row(14, 10, 0)
	p.flat(ink.fade(.2), scallop.row(2, 5, 8).row(5, 0, 16))
}

func (p pen) cottage(wall, roof, glass colour) {
	p.shadow(58)
	p.solid(tomato, box(22, -104, 13, 30, 1), box(20, -107, 17, 6, 2))
	p.solid(wall, box(-46, -56, 92, 57, 2))
	p.solid(roof, path("M-40 -92 L40 -92 L55 -54 Q56 -50 51 -50 L-51 -50 Q-56 -50 -55 -54")).tiles()
	p.solid(wall, poly(-19, -49, -19, -66, 0, -84, 19, -66, 19, -49))
	p.solid(roof.dark(.15), limb(5, 5, 0, -85, 23, -63).paired())
	p.each(func(p pen, _ int) { p.window(glass) }, -29, -26, .9, 29, -26, .9, 0, -61, .62)
	p.door(teal)
}

func cottageAt(p pen, i int) {
	p.cottage([]colour{cream, 0xFFE08A, 0xFFC9C0, 0xCDEBF0}[i%4], []colour{red, teal, plum, orange, blue}[i%5], blue)
}

func (p pen) windmill() {
	p.solid(cream, poly(-24, 0, -14, -76, 14, -76, 24, 0))
	p.solid(red, dome(0, -74, 18, 20))
	p.at(0, 0, .6).door(teal)
	sails := p.at(0, -76, 1).turn(32)
	sails.solid(white, box(1, -58, 14, 44, 1).around(4)).flat(wood, box(0, -52, 16, 1.2, 0).row(5, 0, 8).around(4))
	sails.solid(bark, limb(3, 2, 0, 0, 0, -59).around(4), disc(0, 0, 4))
}

func (p pen) fence(c colour, posts int) {
	p.solid(c.dark(.12), box(-8, -34, float64(posts-1)*26+16, 6, 2).row(2, 0, 17))
	p.solid(c, path("M-6 0 L-6 -42 L0 -50 L6 -42 L6 0").row(posts, 26, 0))
}

// hang strings n things on a cord between the origin and x, y.
func (p pen) hang(n int, x, y, sag float64, draw func(p pen, i int)) {
	p.line(bark, 1.8, 0, 0, x/4, y/4+sag*.75, x/2, y/2+sag, x*3/4, y*3/4+sag*.75, x, y)
	for i := range n {
		t := (float64(i) + .5) / float64(n)
		draw(p.at(x*t, y*t+4*sag*t*(1-t), 1).turn(52*(y+4*sag*(1-2*t))/x), i)
	}
}

func pennant(p pen, i int) {
	p.solid(bright(i), poly(-15, 0, 15, 0, 0, 36)).flat(cream.fade(.8), discs(-6, 7, 2.2, 6, 7, 2.2, 0, 18, 2.2))
}

func (p pen) kite(a, b colour) {
	p.at(0, 50, 1).turn(100).hang(4, 110, 10, 14, func(p pen, i int) { p.solid(bright(i), poly(-6, -9, 6, -9, 0, 0).around(2)) })
	p.solid(a, poly(0, -46, 34, -10, 0, 52, -34, -10)).flat(b, box(0, -50, 40, 40, 0), box(-40, -10, 40, 70, 0))
	p.flat(cream, limb(1.6, 1.6, 0, -45, 0, 51), limb(1.6, 1.6, -33, -10, 33, -10))
}

func toyBalloon(p pen, i int) {
	p.line(cream, 1.3, 0, 0, 2, -40, 0, -80)
	p.solid(bright(i), oval(0, -104, 20, 24), poly(-4, -76, 4, -76, 0, -84)).flat(white.fade(.55), limb(4, 3, -12, -108, -10, -116, -5, -120))
}

// hotAirBalloon has the middle of its envelope at the origin, and room for two.
func (p pen) hotAirBalloon(a, b colour, crew ...animal) {
	p.flat(bark, limb(1, 1, 13, 62, 19, 100).paired())
	p.glow(sunshine, 0, 70, 14)
	envelope := path("M-14 64 C-22 42 -56 28 -56 -8 C-56 -76 56 -76 56 -8 C56 28 22 42 14 64")
	silk := p.solid(a, envelope)
	silk.stretch(.74, 1).solid(b, envelope)
	silk.stretch(.46, 1).solid(a, envelope)
	silk.stretch(.16, 1).solid(b, envelope)
	silk.glow(white.fade(.35), -24, -30, 36)
	p.at(-54, 6, .3).hang(10, 360, 0, 40, pennant)
	p.solid(b.dark(.2), box(-16, 60, 32, 7, 3))
	for i, friend := range crew {
		p.at(20*float64(i)-10*float64(len(crew)-1), 109, .24).stretch(float64(2*i-1), 1).friend(friend, bright(i*2), waving)
	}
	p.at(0, 120, .33).basketBody()
}

func (p pen) sailboat(hull, sail colour) {
	p.flat(navy.fade(.2), oval(0, 3, 46, 5))
	p.line(bark, 2.6, 0, -14, 0, -112)
	p.solid(cream, path("M-3 -104 Q-18 -56 -46 -24 L-3 -24")).flat(sail, box(-50, -72, 50, 9, 0).row(3, 0, 17))
	p.solid(sail, path("M3 -96 Q34 -64 40 -24 L3 -24"))
	p.flat(red, poly(0, -113, 17, -108, 0, -103))
	p.solid(hull, path("M-48 -19 L52 -19 Q44 0 30 2 L-32 2 Q-44 -2 -48 -19")).flat(cream, box(-50, -14, 104, 3, 0))
}

func (p pen) wheel(x, y, r float64, c colour) {
	p = p.at(x, y, r/20)
	p.solid(slate, disc(0, 0, 20))
	p.solid(c, disc(0, 0, 14.5)).flat(c.dark(.7), limb(1.5, 4, 0, -5, 0, -10).around(8))
	p.solid(cream, disc(0, 0, 4))
}

func (p pen) apple(c colour) {
	p.line(bark, 2, 0, -24, 2, -33)
	p.at(2, -28, .15).turn(60).solid(green, leafShape())
	p.solid(c, oval(5, -13, 11, 13.5).paired()).flat(white.fade(.5), oval(-8, -18, 2, 3.5))
}

func (p pen) present(c colour) {
	p.solid(sunshine, oval(9, -45, 9, 6).paired())
	p.solid(c, box(-20, -34, 40, 34, 2), box(-23, -41, 46, 11, 2)).flat(sunshine, box(-4, -42, 8, 44, 0))
}

func (p pen) lamppost() {
	p.glow(lamplight.fade(.7), 0, -112, 42)
	p.solid(navy, limb(5, 3.5, 0, 0, 0, -100), box(-6, -16, 12, 18, 3))
	p.solid(lamplight, poly(-7, -101, -11, -122, 11, -122, 7, -101))
	p.solid(navy, poly(-14, -121, 0, -133, 14, -121), box(-8, -103, 16, 4, 2))
}

// aeroplane tows a banner of hearts.
func (p pen) aeroplane(c colour, pilot animal) {
	p.line(bark, 1.5, -66, -4, -105, 0)
	p.solid(cream, path("M-100 -18 Q-135 -28 -165 -18 Q-195 -8 -225 -20 L-212 2 L-225 20 Q-195 30 -165 20 Q-135 10 -100 20")).
		each(func(p pen, i int) { p.flat(bright(i*2), heart()) }, -122, -4, .8, -156, -2, .8, -190, 3, .8)
	p.at(0, 16, .44).friend(pilot, teal, waving)
	p.solid(sunshine, limb(16, 12, -56, -6, -66, -32))
	p.solid(c, path("M-70 -12 L40 -16 C72 -16 72 24 40 24 Q-20 26 -70 -2"))
	p.solid(sunshine, limb(16, 22, 14, 8, -10, 34))
	p.flat(white.fade(.75), oval(68, 4, 4, 32))
	p.solid(navy, disc(66, 4, 6))
}

// shop is a tall house, 112 wide, with its keeper at the window.
func (p pen) shop(wall, trim colour, floors int, keeper animal) {
	eaves := -82 - 46*float64(floors)
	p.solid(wall, box(-56, eaves, 112, -eaves, 1)).
		scatter(16, -56, eaves, 104, -eaves, func(p pen, _ int) { p.flat(wall.dark(.25), box(0, 0, 9, 4, 1)) })
	roof := p.at(0, eaves+50, 1)
	roof.solid(tomato, box(26, -102, 13, 36, 1))
	roof.solid(trim, path("M-62 -48 L-4 -104 Q0 -107 4 -104 L62 -48")).tiles()
	roof.at(0, -68, .7).window(blue)
	for i := range floors * 3 {
		w := p.at(float64(i%3-1)*34, eaves+26+46*float64(i/3), 1)
		w.window([]colour{blue, blue, lamplight, aqua}[(i+int(keeper))%4])
		if (i+int(keeper))%2 == 0 {
			w.solid(green, disc(-8, 12, 4.5).row(4, 5.3, 0))
			w.flat(bright(i), disc(-8, 10, 2.4).row(3, 8, 0))
			w.solid(bark, box(-12, 13, 24, 6, 1.5))
		}
	}
	p.at(35, 0, 1.2).door(trim)
	p.solid(cream, box(-50, -58, 66, 48, 2))
	p.wash(box(-47, -55, 60, 42, 1), lamplight, orange).at(-17, 2, .3).friend(keeper, trim, waving)
	awning := p.solid(cream, poly(-52, -78, 52, -78, 59, -59, -59, -59), disc(-51.6, -59, 7.4).row(8, 14.75, 0))
	awning.flat(trim, box(-59, -80, 14.75, 32, 0).row(4, 29.5, 0))
}

func (p pen) basketHandle() {
	p.solid(0xE5A355, band(-62, 60, 76, 9))
}

func (p pen) basketBody() {
	weave := p.solid(0xE5A355, path("M-62 -62 L62 -62 L54 -12 Q52 0 40 0 L-40 0 Q-52 0 -54 -12"))
	weave.flat(bark.fade(.33), join(box(-66, -49, 13, 8, 3), box(-54, -37, 13, 8, 3)).row(6, 24, 0).row(2, 0, 24))
	p.solid(wood, box(-68, -69, 136, 14, 7))
	p.solid(white, path("M-44 -68 Q-44 -71 -40 -71 L40 -71 Q44 -71 44 -68 L43 -58 L4 -20 Q0 -17 -4 -20 L-43 -58")).
		at(0, -57, 1).turn(45).gingham(red, 11)
}

// gingham is meant for a pen confined to a cloth.
func (p pen) gingham(c colour, check float64) {
	stripes := box(-8.5*check, -9*check, check, 18*check, 0).row(9, 2*check, 0)
	p.flat(c.fade(.58), stripes)
	p.turn(90).flat(c.fade(.58), stripes)
}
