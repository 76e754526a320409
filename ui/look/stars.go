package look

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/paint"
)

// Stars returns a centred row of three stars, of which some are earned.
func Stars(earned int, side float32) *Group {
	stars := []fyne.CanvasObject{NewIcon(paint.IconStarEmpty, side, Edge), NewIcon(paint.IconStarEmpty, side, Edge), NewIcon(paint.IconStarEmpty, side, Edge)}
	for i := range min(earned, len(stars)) {
		stars[i] = NewIcon(paint.IconStar, side, Gold)
	}
	return newGroup(stars, func(stars []fyne.CanvasObject, size fyne.Size) (boxes []Box, _ float32) {
		for i := range stars {
			boxes = append(boxes, box(size.Width/2+(float32(i)-1.5)*side, 0, side, side))
		}
		return boxes, side
	})
}

// LandingStars is Stars whose earned ones drop into place one by one. Landed is told of each.
func LandingStars(earned int, side float32, landed func(number int)) fyne.CanvasObject {
	const each = 320 * time.Millisecond
	var sparks Sparks
	stars, places := Stars(earned, side), Stars(0, side)
	down := 0
	row := Stack(places, stars, sparks.Layer())
	// Group would put them back at each layout, so they move within a holder of their own.
	var drops []func(t float32)
	for i, star := range stars.items {
		holder := &fyne.Container{Objects: []fyne.CanvasObject{star}}
		star.Resize(fyne.NewSquareSize(side))
		star.Hide()
		stars.items[i] = holder
		drops = append(drops, func(t float32) {
			SetVisible(star, t > 0)
			star.Move(fyne.NewPos(0, -side/2*(1-t*t)))
			if t == 1 && down == i {
				down++
				sparks.Burst(holder.Position().AddXY(side/2, side/2), side)
				landed(i)
			}
		})
	}
	new(Motion).Start(each*time.Duration(earned+1), func(t float32) {
		for i, drop := range drops[:earned] {
			drop(max(0, min(1, t*float32(earned+1)-float32(i+1))))
		}
	})
	return row
}
