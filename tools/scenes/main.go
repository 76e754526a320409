// Command scenes draws Picnic's built-in puzzle pictures, its wrapping papers and its icon.
//
// Run it with "go generate ./resources". To redraw only some, name them:
//
//	go run ./tools/scenes -out resources farm icon
package main

import (
	"errors"
	"flag"
	"image"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/disintegration/imaging"
	"github.com/fogleman/gg"
)

const thumbnailSize = 384

// A scene is drawn in units, of which there are 1000 × 1000 in a square and 1200 × 800 in a wide one.
type scene struct {
	name          string
	width, height int
	pixelsPerUnit float64
	draw          func(pen)
}

func square(name string, draw func(pen)) scene { return scene{name, 1600, 1600, 1.6, draw} }

func wide(name string, draw func(pen)) scene { return scene{name, 1800, 1200, 1.5, draw} }

var scenes = []scene{
	square("picnic", picnic), square("farm", farm), square("reef", reef), square("balloons", balloons),
	square("space", space), square("jungle", jungle), square("town", town), square("winter", winter),
	wide("train", train), wide("harbour", harbour),
}

var appIcon = scene{"icon", 1024, 1024, 1.024, icon}

func (s scene) render() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, s.width, s.height))
	s.draw(pen{picture: picture, random: rand.New(rand.NewPCG(1, 2)), matrix: gg.Scale(s.pixelsPerUnit, s.pixelsPerUnit)})
	return picture
}

func (s scene) save(folder string) error {
	picture := s.render()
	if s.name == appIcon.name {
		return imaging.Save(picture, filepath.Join(folder, "icon.png"))
	}
	stem := filepath.Join(folder, "scenes", s.name)
	if slices.ContainsFunc(wrappings, func(w scene) bool { return w.name == s.name }) {
		return imaging.Save(picture, stem+".jpg", imaging.JPEGQuality(80))
	}
	thumbnail := imaging.Fit(picture, thumbnailSize, thumbnailSize, imaging.Lanczos)
	return errors.Join(
		imaging.Save(picture, stem+".jpg", imaging.JPEGQuality(86)),
		imaging.Save(thumbnail, stem+"-thumb.jpg", imaging.JPEGQuality(90)))
}

func main() {
	folder := flag.String("out", "resources", "the resources `folder`")
	flag.Parse()
	all := slices.Concat(scenes, wrappings, []scene{appIcon})
	for _, name := range flag.Args() {
		if !slices.ContainsFunc(all, func(s scene) bool { return s.name == name }) {
			log.Fatalf("no scene is called %q", name)
		}
	}
	for _, s := range all {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), s.name) {
			continue
		}
		if err := s.save(*folder); err != nil {
			log.Fatal(err)
		}
	}
}

// icon is a basket with a card and a puzzle piece in it. Launchers may crop it to a circle.
func icon(p pen) {
	p.wash(box(0, 0, 1000, 1000, 0), 0x1FA596, teal)
	p.glow(aqua.pale(.4).fade(.6), 500, 430, 520)
	p.at(500, 775, 1).shadow(250)
	p = p.at(500, 772, 4.2)
	p.basketHandle()
	card := p.at(-22, -86, .94).turn(-13)
	card.solid(cream, box(-21, -29, 42, 58, 6))
	card.at(0, -6, .8).solid(red, heart())
	p.at(20, -86, 1).turn(12).solid(sunshine, path("M-19 -19 L-5 -19 C-15 -37 15 -37 5 -19 L19 -19 L19 -8 C2 -17 2 12 19 3 L19 30 L-19 30"))
	p.basketBody()
}
