package main

func picnic(p pen) {
	p.wash(box(0, 0, 1000, 500, 0), azure, cream)
	p.wash(land(1000, 0, 400, 300, 340, 700, 420, 1000, 360), lime, green)
	p.solid(white, poly(250, 600, 750, 600, 900, 920, 100, 920)).at(500, 760, 1).stretch(1, .5).turn(30).gingham(red, 60)
	p.at(500, 780, 2.5).basketHandle()
	p.at(500, 780, 2.5).basketBody()
}
