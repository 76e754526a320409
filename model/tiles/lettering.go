package tiles

import (
	"image"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"picnic/model/problem"
)

// MaxLetters is the most in a shape.
const MaxLetters = 4

// strokes draw each letter as lines through points. A point is two digits, x and y, from 0 to 8.
var strokes = map[rune]string{
	'0': "20 60 82 86 68 28 06 02 20", '1': "40 48", '2': "01 20 60 82 83 07 08 88", '3': "00 60 82 64 34,64 86 68 08",
	'4': "00 05 85,70 78", '5': "80 00 04 64 86 68 08", '6': "70 20 02 06 28 68 86 64 04", '7': "00 80 81 38",
	'8': "24 02 20 60 82 64 24 06 28 68 86 64", '9': "18 68 86 82 60 20 02 24 84",
	'A': "08 02 20 60 82 88,05 85", 'B': "04 64 82 60 00 08 68 86 64", 'C': "80 20 02 06 28 88", 'D': "00 50 83 85 58 08 00",
	'E': "80 00 08 88,04 54", 'F': "80 00 08,04 54", 'G': "70 20 02 06 28 88 84 54", 'H': "00 08,80 88,04 84", 'I': "40 48",
	'J': "80 86 68 28 06", 'K': "00 08,80 24 88", 'L': "00 08 88", 'M': "08 00 43 80 88", 'N': "08 00 88 80",
	'O': "20 60 82 86 68 28 06 02 20", 'P': "08 00 60 82 65 05", 'Q': "20 60 82 85 58 28 06 02 20,55 88", 'R': "08 00 60 82 64 04,44 88",
	'S': "80 20 02 24 64 86 68 08", 'T': "00 80,40 48", 'U': "00 06 28 68 86 80", 'V': "00 03 48 83 80", 'W': "00 08 45 88 80",
	'X': "00 88,80 08", 'Y': "00 44 80,44 48", 'Z': "00 80 08 88",
}

// Lettered returns the outline of a number or a short name.
func Lettered(text string) (Outline, error) {
	var letters []rune
	for _, r := range norm.NFKD.String(strings.ToUpper(text)) {
		switch {
		case unicode.IsSpace(r) || unicode.IsMark(r):
		case strokes[r] == "":
			return nil, problem.In("outline", "A shape can be made of digits and the letters A to Z.")
		default:
			letters = append(letters, r)
		}
	}
	if len(letters) == 0 || len(letters) > MaxLetters {
		return nil, problem.In("outline", "A shape has room for %d letters. Try initials.", MaxLetters)
	}
	const readable, half = 9, Grid/2 - 1 // cells across a letter, and down one of two rows
	if letterWidth(letters) >= readable {
		return Blank().withRow(letters, 1, Grid-2), nil
	}
	return Blank().withRow(letters[:2], 0, half).withRow(letters[2:], Grid-half, half), nil
}

func isNarrow(letter rune) bool { return letter == '1' || letter == 'I' }

// letterWidth is that of each letter in a row, but for the narrow ones.
func letterWidth(letters []rune) int {
	const widest = 15
	room, wide := Grid-(len(letters)-1), 0
	for _, letter := range letters {
		if isNarrow(letter) {
			room -= TileSize
		} else {
			wide++
		}
	}
	return min(widest, room/max(1, wide))
}

func (o Outline) withRow(letters []rune, top, height int) Outline {
	widths, used := make([]int, len(letters)), 0
	for i, letter := range letters {
		widths[i] = min(letterWidth(letters), height)
		if isNarrow(letter) {
			widths[i] = TileSize
		}
		used += widths[i]
	}
	gap := min(TileSize, (Grid-used)/max(1, len(letters)-1))
	left := (Grid - used - gap*(len(letters)-1)) / 2
	for i, letter := range letters {
		o = o.withLetter(letter, image.Rect(left, top, left+widths[i], top+height))
		left += widths[i] + gap
	}
	return o
}

func (o Outline) withLetter(letter rune, box image.Rectangle) Outline {
	room := box.Size().Sub(image.Pt(TileSize, TileSize))
	centre := func(point string) image.Point {
		along := func(digit byte, length int) int { return (int(digit-'0')*length+4)/8 + TileSize/2 }
		return box.Min.Add(image.Pt(along(point[0], room.X), along(point[1], room.Y)))
	}
	for line := range strings.SplitSeq(strokes[letter], ",") {
		points := strings.Fields(line)
		for i := range len(points) - 1 {
			o = o.WithStroke(centre(points[i]), centre(points[i+1]), true)
		}
	}
	return o
}
