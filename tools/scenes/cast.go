package main

// An animal is one of the friends who appear from scene to scene.
type animal int

const (
	bear animal = iota
	rabbit
	fox
	cat
	mouse
	panda
	pig
	monkey
	lion
)

func (a animal) fur() colour {
	return []colour{0xB97A4B, 0xFFF8F0, 0xF27D33, 0x9A9DB5, 0xCDB8AE, white, 0xFFB3B5, 0x9A5F3C, 0xFBC560}[a]
}

type pose int

const (
	standing pose = iota
	waving
	cheering
	sitting
)

func (p pen) eye(x, y, r float64) {
	p.flat(ink, oval(x, y, r, r*1.2))
	p.flat(white, disc(x-r*.3, y-r*.45, r*.38))
}

// face is two eyes, rosy cheeks and a smile, about 60 wide.
func (p pen) face() {
	p.gaze()
	p.line(ink, 2.2, -7, 9, -3.5, 12.5, 0, 13.3, 3.5, 12.5, 7, 9)
}

func (p pen) gaze() {
	p.glow(rose.fade(.55), -26, 11, 12)
	p.glow(rose.fade(.55), 26, 11, 12)
	p.eye(-16, -1, 4)
	p.eye(16, -1, 4)
}

func (p pen) ears(a animal) {
	fur := a.fur()
	switch a {
	case rabbit:
		for _, tilt := range []float64{-13, 19} {
			ear := p.turn(tilt)
			ear.solid(fur, oval(0, -58, 12, 34)).flat(pink, oval(0, -58, 5.5, 24))
		}
	case fox, cat, pig:
		p.solid(fur, path("M8 -30 Q22 -52 37 -54 Q44 -34 36 -10").paired()).
			flat(fur.mix(rose, .5).dark(.2), path("M18 -28 Q25 -41 33 -44 Q37 -32 33 -18").paired())
	case mouse:
		p.solid(fur, disc(35, -30, 23).paired()).flat(pink, disc(35, -29, 15).paired())
	case monkey:
		p.solid(fur, disc(42, 0, 14).paired()).flat(0xF7C9A0, disc(43, 0, 8).paired())
	case panda:
		p.solid(slate, disc(30, -28, 14).paired())
	case lion:
		p.solid(0xD96A2B, disc(0, -4, 44), disc(0, -42, 15).around(12).moved(0, -4))
		fallthrough
	default:
		p.solid(fur, disc(30, -28, 14).paired()).flat(fur.mix(pink, .6), disc(30, -28, 7.5).paired())
	}
}

// head is 80 wide, about the origin.
func (p pen) head(a animal) {
	p.ears(a)
	outline := path("M0 -35 C26 -35 41 -16 41 5 C41 26 22 34 0 34 C-22 34 -41 26 -41 5 C-41 -16 -26 -35 0 -35")
	if a == fox {
		outline = join(outline, path("M36 -10 Q42 4 51 9 Q42 28 14 32").paired())
	}
	skin, nose := p.solid(a.fur(), outline), ink
	switch a {
	case fox:
		skin.flat(cream, path("M0 12 C8 -4 30 -4 54 10 L30 40 L-1 40").paired())
	case cat:
		skin.flat(slate.fade(.55), limb(5, 3, -9, -35, -8, -23).row(3, 8.5, 0))
		skin.flat(cream, oval(0, 19, 19, 14))
		nose = rose
	case rabbit, mouse:
		nose = rose
	case panda:
		skin.flat(slate, limb(17, 21, 16, -2, 20, 3).paired())
		skin.flat(white, disc(16, -1, 5.6).paired())
	case monkey:
		skin.flat(0xF7C9A0, disc(13, -5, 17).paired(), oval(0, 14, 30, 17))
	case pig:
		nose = 0xF58A98
	default:
		skin.flat(a.fur().pale(.7), oval(0, 15, 16, 13))
	}
	p.gaze()
	p.wash(path("M-6.5 17 Q-2 17.5 0 13 Q2 17.5 6.5 17 C6 28 -6 28 -6.5 17"), 0x6B2430, 0x7B2836, coral)
	p.flat(ink, limb(1.6, 1.6, 0, 11, 1.5, 16, 5.5, 17.5, 9.5, 15).paired())
	p.flat(nose, path("M-5.5 8 Q0 4.5 5.5 8 Q4 13 0 13.5 Q-4 13 -5.5 8"))
	if a == pig {
		p.solid(nose, oval(0, 10, 12, 8.5)).flat(tomato, oval(4.5, 10, 1.8, 3).paired())
	}
	if a == cat || a == mouse {
		p.flat(ink.fade(.6), limb(1.2, .6, 30, 12, 50, 8).paired(), limb(1.2, .6, 30, 17, 49, 20).paired())
	}
}

func (p pen) tail(a animal) {
	switch a {
	case fox:
		p.solid(a.fur(), path("M-10 -20 C-60 -4 -86 -44 -72 -92 C-40 -84 -44 -50 -10 -44")).
			flat(cream, poly(-90, -56, -70, -68, -62, -58, -56, -70, -40, -68, -60, -110))
	case cat, monkey, lion:
		p.solid(a.fur(), limb(9, 8, -16, -30, -44, -30, -54, -52, -50, -70, -60, -80))
	case mouse:
		p.solid(pink, limb(5, 2, -16, -26, -44, -20, -58, -38, -54, -56))
	default:
	}
}

// knits are the patterns on jumpers: stripes, spots and diamonds.
func knits() []shape {
	return []shape{
		limb(4.5, 4.5, -36, -62, 0, -56, 36, -62).row(3, 0, 12),
		disc(-28, -60, 2.8).row(5, 14, 0).row(2, 7, 10).row(2, 0, 20),
		join(poly(-36, -46, -30, -54, -24, -46, -30, -38).row(6, 12, 0), limb(3, 3, -36, -35, 0, -29, 36, -35)),
	}
}

// friend is an animal in a jumper, 140 tall. It returns a pen at the head, for a hat.
func (p pen) friend(a animal, jumper colour, how pose) pen {
	paws := a.fur()
	if a == panda {
		paws = slate
	}
	if how == sitting {
		p = p.at(0, 16, 1)
	} else {
		p.solid(paws, limb(18, 16, 13, -32, 14, -8).paired(), oval(17, -5, 13, 7).paired())
	}
	p.tail(a)
	body := p.solid(jumper, path("M-17 -78 C-30 -66 -34 -42 -31 -28 Q0 -14 31 -28 C34 -42 30 -66 17 -78"))
	body.flat(cream.fade(.75), knits()[a%3])
	arm := func(p pen, raised bool) {
		x, y := 38.0, -42.0
		switch {
		case raised:
			x, y = 54, -88
		case how == sitting:
			x, y = 24, -42
		}
		p.solid(paws, disc(x, y, 8.5))
		p.solid(jumper, limb(16, 15, 21, -66, lerp(21, x, .4)+5, lerp(-66, y, .3), lerp(21, x, .72)+2, lerp(-66, y, .68)))
	}
	arm(p, how == waving || how == cheering)
	arm(p.flip(), how == cheering)
	if how == sitting {
		p.solid(paws, limb(22, 22, 16, -23, 32, -20).paired())
		p.solid(paws, oval(35, -23, 13, 16).paired()).
			flat(paws.mix(pink, .7), discs(35, -19, 6, 29.5, -29, 2.4, 35.5, -31.5, 2.4, 41.5, -29, 2.4).paired())
	}
	head := p.at(0, -104, 1).turn(p.between(-7, 7))
	head.head(a)
	return head
}

// The things below are worn, and drawn with the pen that friend returns.

func (p pen) strawHat(ribbon colour) {
	p.solid(sand, dome(0, -28, 25, 27)).flat(ribbon, box(-30, -39, 60, 9, 0))
	p.solid(sand, oval(0, -27, 46, 7))
}

func (p pen) cap(c colour) {
	p.solid(c, dome(0, -22, 31, 25)).flat(sunshine, disc(0, -35, 5))
	p.solid(navy, limb(8, 8, -30, -22, 0, -21, 32, -22))
}

func (p pen) woollyHat(c colour) {
	p.solid(c, dome(0, -22, 33, 32)).flat(cream, disc(-21, -37, 2.6).row(5, 10.5, 0))
	p.solid(cream, disc(0, -58, 10), limb(12, 12, -31, -20, 0, -24, 31, -20))
}

func (p pen) scarf(c colour) {
	p.solid(c, limb(12, 14, 12, 38, 19, 52, 19, 68)).flat(cream, box(0, 52, 40, 4, 0).row(2, 0, 9))
	p.solid(c, limb(12, 12, -23, 32, 0, 39, 23, 32))
}
