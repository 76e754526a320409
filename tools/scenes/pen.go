package main

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fogleman/gg"
)

// A pen paints on a picture in coordinates of its own. Moving it gives a new
// pen, so a thing is drawn about the origin and placed by p.at(x, y, size).thing().
type pen struct {
	picture *image.RGBA
	random  *rand.Rand
	matrix  gg.Matrix
	clips   []*mask
	mist    colour
	misted  float64
}

func (p pen) at(x, y, size float64) pen {
	p.matrix = p.matrix.Translate(x, y)
	return p.stretch(size, size)
}

func (p pen) stretch(x, y float64) pen {
	p.matrix = p.matrix.Scale(x, y)
	return p
}

func (p pen) flip() pen { return p.stretch(-1, 1) }

func (p pen) turn(degrees float64) pen {
	p.matrix = p.matrix.Rotate(gg.Radians(degrees))
	return p
}

// inside paints only within the mask.
func (p pen) inside(m *mask) pen {
	p.clips = append(slices.Clip(p.clips), m)
	return p
}

// far blends everything with the colour of the air, to set it back.
func (p pen) far(air colour, amount float64) pen {
	p.mist, p.misted = air, amount
	return p
}

func (p pen) between(low, high float64) float64 { return lerp(low, high, p.random.Float64()) }

// scatter places about n things over a rectangle, evenly but not in line, from back to front.
func (p pen) scatter(n int, x, y, w, h float64, draw func(p pen, i int)) {
	start := p.random.Float64()
	for i := range n {
		_, across := math.Modf(start + float64(i)*math.Phi + p.between(0, .07))
		draw(p.at(x+w*across, y+h*(float64(i)+.5)/float64(n), p.between(.75, 1.2)), i)
	}
}

// each places a thing at every x, y and size.
func (p pen) each(draw func(p pen, i int), places ...float64) {
	for i := range len(places) / 3 {
		draw(p.at(places[3*i], places[3*i+1], places[3*i+2]), i)
	}
}

func (p pen) mask(s shape) *mask {
	// The margin keeps the picture's edge from being shaded as the shape's.
	return newMask(s.through(p.matrix), p.picture.Rect.Inset(-120))
}

// paint lays on each pixel of an area the colour and opacity that brush gives it.
func (p pen) paint(area image.Rectangle, brush func(x, y int) (rgb, float64)) {
	area = area.Intersect(p.picture.Rect)
	mist := p.mist.rgb()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c, opacity := brush(x, y)
			for _, clip := range p.clips {
				opacity *= clip.cover(x, y, 0)
			}
			if opacity <= 0 {
				continue
			}
			pixel := p.picture.Pix[p.picture.PixOffset(x, y):]
			for i, v := range c.mix(mist, p.misted) {
				pixel[i] = uint8(lerp(float64(pixel[i]), v, opacity) + .5)
			}
			pixel[3] = 255
		}
	}
}

// flat paints shapes in one even colour.
func (p pen) flat(c colour, shapes ...shape) { p.soft(c, 0, join(shapes...)) }

// soft paints a shape with its edge blurred by so many pixels.
func (p pen) soft(c colour, blur int, s shape) {
	m := p.mask(s)
	p.paint(m.Inset(-blur), func(x, y int) (rgb, float64) { return c.rgb(), ease(m.cover(x, y, blur)) * c.opacity() })
}

func (p pen) line(c colour, width float64, xy ...float64) { p.flat(c, limb(width, width, xy...)) }

// solid paints shapes as one rounded body, lit from the upper left and casting a slight
// shadow. It returns a pen confined to the body, for its markings.
func (p pen) solid(c colour, shapes ...shape) pen {
	m := p.mask(join(shapes...))
	r := int(min(m.thickness*.36, 44)) + 1
	lift := min(r, 7)
	base, light := c.rgb(), c.mix(0xFFFBD8, .36).rgb()
	p.paint(m.Inset(-2*lift), func(x, y int) (rgb, float64) {
		return rgb{40, 25, 70}, .17 * ease(m.cover(x, y-lift/2, lift))
	})
	p.paint(m.Rectangle, func(x, y int) (rgb, float64) {
		cover := m.cover(x, y, 0)
		if cover == 0 {
			return base, 0
		}
		grain := 1 + .5*noise(x, y, 2)
		down := float64(y-m.Min.Y) / float64(m.Dy())
		shade := .46*(1-m.cover(x+r*2/3, y+r*3/4, r)) + .14*down*down
		shine := .75*(1-m.cover(x-r/2, y-r*2/3, r*2/3)) + .2*(1-down)
		return base.mix(light, clamp(shine*grain)).shaded(clamp(shade * grain)), cover
	})
	return p.inside(m)
}

// wash paints a shape in a mottled gradient from top to bottom, and returns a pen confined to it.
func (p pen) wash(s shape, colours ...colour) pen {
	m := p.mask(s)
	p.paint(m.Rectangle, func(x, y int) (rgb, float64) {
		cover := m.cover(x, y, 0)
		if cover == 0 {
			return rgb{}, 0
		}
		mottle := .045*noise(x/3, y, 30) + .025*noise(x, y, 3)
		t := clamp(float64(y-m.Min.Y)/float64(m.Dy())+mottle) * float64(len(colours)-1)
		i := min(int(t), len(colours)-2)
		return colours[i].rgb().mix(colours[i+1].rgb(), t-float64(i)), cover
	})
	return p.inside(m)
}

// glow is a light that fades to nothing at its radius.
func (p pen) glow(c colour, x, y, r float64) {
	x, y = p.matrix.TransformPoint(x, y)
	r *= math.Hypot(p.matrix.XX, p.matrix.YX)
	p.paint(image.Rect(int(x-r), int(y-r), int(x+r), int(y+r)), func(px, py int) (rgb, float64) {
		return c.rgb(), c.opacity() * ease(1-math.Hypot(float64(px)-x, float64(py)-y)/r)
	})
}

// beam is a cone of light that points down from the origin and fades along its length.
func (p pen) beam(c colour, length, width float64) {
	p.inside(p.mask(poly(-width/4, 0, width/4, 0, width, length, -width, length))).glow(c, 0, 0, length)
}

// shadow sets a thing on the ground.
func (p pen) shadow(width float64) {
	p.soft(navy.fade(.24), 5, oval(width*.04, -1, width, 2+width*.08))
}

// noise is the paper's texture: from -1 to 1, varying smoothly over cells of the given size.
func noise(x, y, cell int) float64 {
	corner := func(dx, dy int) float64 {
		h := uint32(x/cell+dx)*0x9E3779B1 ^ uint32(y/cell+dy)*0x85EBCA77
		h = (h ^ h>>15) * 0xC2B2AE3D
		return float64(h^h>>13)/(1<<31) - 1
	}
	u, v := float64(x%cell)/float64(cell), float64(y%cell)/float64(cell)
	return lerp(lerp(corner(0, 0), corner(1, 0), u), lerp(corner(0, 1), corner(1, 1), u), v)
}
