package main

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"picnic/resources"
)

// BenchmarkCommands times each command on a usual job, and on one ten times as large.
func BenchmarkCommands(b *testing.B) {
	b.Chdir(b.TempDir())
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	file, err := resources.Scenes.Open("scenes/town.jpg")
	must(err)
	scene, err := jpeg.Decode(file)
	must(err)
	for _, size := range []int{1, 10} {
		must(os.Mkdir(fmt.Sprint("photos", size), 0o700))
		for i := range 2 * size { // 12 MP each, and all different
			must(imaging.Save(imaging.Resize(scene, 4000+i, 3000, imaging.Linear), fmt.Sprintf("photos%d/%d.jpg", size, i)))
		}
		var deals bytes.Buffer
		if run([]string{"deal", "sheep", "--count", fmt.Sprint(10 * size)}, nil, &deals, io.Discard) != 0 {
			b.Fatal("no deals")
		}
		for _, line := range []string{
			fmt.Sprint("deal sheep --count ", 10*size),
			"solve",
			fmt.Sprint("rate sheep --deals ", 200*size),
			fmt.Sprintf("make jigsaw --pieces 300 -o %d.picnic photos%[1]d", size),
			fmt.Sprintf("make memory --name Pairs -o %d.picnic photos%[1]d", size),
			fmt.Sprintf("check %d.picnic", size),
			fmt.Sprintf("add library%d %[1]d.picnic", size),
			fmt.Sprintf("send library%d -o sent%[1]d.picnic Pairs", size),
			fmt.Sprintf("backup library%d -o backup%[1]d.picnic", size),
		} {
			b.Run(fmt.Sprintf("%s/x%d", strings.Fields(line)[0], size), func(b *testing.B) {
				for b.Loop() {
					if strings.HasPrefix(line, "make") {
						must(os.RemoveAll(fmt.Sprint(size, ".picnic")))
					}
					if strings.HasPrefix(line, "add") {
						must(os.RemoveAll(fmt.Sprint("library", size)))
					}
					var complaint strings.Builder
					if run(strings.Fields(line), bytes.NewReader(deals.Bytes()), io.Discard, &complaint) != 0 {
						b.Fatal(complaint.String())
					}
				}
			})
		}
	}
}
