package tiles

import (
	"image/color"
	"math"
	"testing"

	"picnic/model/game"
	"picnic/ui/paint"
)

func TestAWordStandsOutOnABuriedTile(t *testing.T) {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	ground := drawTile(paint.New(nil, nil), game.Face{Word: "."}, 100, shadeBuried).At(30, 30)
	if contrast := luminance(ground) / luminance(paint.Ink); contrast < 4.5 {
		t.Errorf("its contrast is %.1f", contrast)
	}
}
