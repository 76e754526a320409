package jigsaw

import "image"

// knob is the shape of the line between two pieces.
type knob struct {
	// side is 1 or -1, for which of the two has the knob.
	side int
	// The rest are in hundredths: of the line's length for middle, of the usual for size
	// and neck, and of the knob's height for lean and wave.
	middle, size, neck, lean, wave int
}

// knobCount is the number of ways to make the choices in knobNumber. No grid has
// that many corners, so each line can have a knob of its own.
const knobCount = 2 * 5 * 3 * 2 * 5 * 3

// knobNumber returns one of knobCount knobs, of which any two differ by enough to see.
func knobNumber(number int) knob {
	choose := func(choices ...int) int {
		chosen := choices[number%len(choices)]
		number /= len(choices)
		return chosen
	}
	return knob{
		side: choose(-1, 1), middle: choose(43, 46, 50, 54, 57), size: choose(86, 97, 108),
		neck: choose(86, 114), lean: choose(-18, -9, 0, 9, 18), wave: choose(-14, 0, 14),
	}
}

// waypoint is a point of a smooth curve, with the way from it to the next Bézier control point.
type waypoint struct{ at, heading image.Point }

// waypoints describes a line of a length, with X along it and Y toward the knob.
func (k knob) waypoints(length int) []waypoint {
	// scaled takes thousandths of a cell's shorter side.
	scaled := func(along, out int) image.Point {
		point := image.Pt(along, out).Mul(Unit / 1000 * k.size).Div(100)
		return image.Pt(point.X+point.Y*k.lean/100, point.Y)
	}
	middle, neck := image.Pt(length*k.middle/100, 0), 62*k.neck/100
	wave := scaled(0, 245).Y * k.wave / 100
	head := []waypoint{
		{scaled(-135, -22), scaled(45, 0)},
		{scaled(-neck, 42), scaled(0, 36)},
		{scaled(-112, 152), scaled(0, 52)},
		{scaled(0, 245), scaled(62, 0)},
		{scaled(112, 152), scaled(0, -52)},
		{scaled(neck, 42), scaled(0, -36)},
		{scaled(135, -22), scaled(45, 0)},
	}
	points := []waypoint{{image.Pt(0, 0), image.Pt(length/7, wave)}}
	for _, point := range head {
		points = append(points, waypoint{point.at.Add(middle), point.heading})
	}
	return append(points, waypoint{image.Pt(length, 0), image.Pt(length/7, wave)})
}

// line returns the points from one corner to another. Sideways is one step at right angles to the line.
func (k knob) line(from, to, sideways image.Point) []image.Point {
	const steps = 10
	span := to.Sub(from)
	length := max(span.X, span.Y)
	waypoints := k.waypoints(length)
	line := []image.Point{from}
	for i, end := range waypoints[1:] {
		start := waypoints[i]
		for step := 1; step <= steps; step++ {
			point := bezier(start.at, start.at.Add(start.heading), end.at.Sub(end.heading), end.at, step, steps)
			line = append(line, from.Add(span.Mul(point.X).Div(length)).Add(sideways.Mul(k.side*point.Y)))
		}
	}
	return line
}

// bezier returns the point of a cubic curve after so many of its steps.
func bezier(a, b, c, d image.Point, step, steps int) image.Point {
	left := steps - step
	sum := a.Mul(left * left * left).Add(b.Mul(3 * left * left * step)).Add(c.Mul(3 * left * step * step)).Add(d.Mul(step * step * step))
	return sum.Div(steps * steps * steps)
}
