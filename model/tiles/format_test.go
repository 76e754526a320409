package tiles

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
)

const sample = `{"tray":4,"match":3,"tiles":[[0,0,1],[1,1,0],[9,9,0]],"piles":[[0,1],[1]],"solution":[1,2,3,0,4,3]}`

func write(t failer, s State) string {
	t.Helper()
	text, err := json.Marshal(s)
	check(t, err)
	return string(text)
}

func TestADealSurvivesJSON(t *testing.T) {
	for _, text := range []string{sample, strings.Replace(sample, "}", `,"noProps":true,"noLosing":true}`, 1)} {
		if got := write(t, parse(t, text)); got != text {
			t.Errorf("%s, want %s", got, text)
		}
	}
	wantIDs(t, "proof", parse(t, sample).proof, 1, 2, 3, 0, 5, 4)
	if _, err := json.Marshal(play(t, parse(t, sample), Pick(1))); err == nil {
		t.Error("a played position was written as a deal")
	}
}

func TestAWrongSolutionIsNotBelieved(t *testing.T) {
	for _, solution := range []string{"0,1,2,3,4,3", "1,2", "1,2,3,0,4,4", "1,2,3,0,4,9", "-1,2,3,0,4,3"} {
		s := parse(t, strings.Replace(sample, "1,2,3,0,4,3", solution, 1))
		if s.proof != nil {
			t.Errorf("[%s] is kept as a proof", solution)
		}
		mustWin(t, s, Solve(patient(t), s).Moves)
	}
}

func TestTilesThatDoNotAddUpAreLostAndNotForPlaying(t *testing.T) {
	s := parse(t, `{"tray":7,"match":3,"tiles":[[0,0,0],[5,5,0]]}`)
	if s.Validate() == nil || (State{}).Validate() == nil || Solve(patient(t), s).Verdict != Lost {
		t.Error("two tiles, or none, pass for a game")
	}
}

func TestDealsAsPeopleSaveThem(t *testing.T) {
	clean := sample + "\n" + sample + "\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	check(t, err)
	for _, text := range []string{
		clean, wide, "\ufeff" + clean, strings.TrimSpace(clean), strings.ReplaceAll(clean, "\n", "\r\n \r\n"), strings.ReplaceAll(clean, ",", " ,\n\t"),
	} {
		got := ""
		for s, err := range ReadDeals(strings.NewReader(text)) {
			check(t, err)
			got += write(t, s) + "\n"
		}
		if got != clean {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

var badDeals = []struct{ old, with, want string }{
	{`"tray":4`, `"tray":2`, "tray: "},
	{`"tray":4`, `"tray":"4"`, "tray: "},
	{`"match":3,`, ``, "match: "},
	{`"piles"`, `"pile"`, "pile: "},
	{`"tiles":[[0,0,1],[1,1,0],[9,9,0]],`, ``, "tiles: "},
	{`[9,9,0]`, `[22,9,0]`, "tiles: Tile 2"},
	{`[9,9,0]`, `[9,9]`, "tiles: Tile 2"},
	{`[9,9,0]`, `[9,9,-1]`, "tiles: There is no kind -1"},
	{`[9,9,0]`, `[9,9,null]`, "tiles: "},
	{`[1]]`, `[36]]`, "piles: There is no kind 36"},
	{`[1]]`, `[],[],[],[]]`, "piles: "},
	{`[9,9,0]`, strings.Repeat("[9,9,0],", MaxTiles) + "[9,9,0]", "tiles: A deal can have at most"},
	{`}`, ``, "This is not a deal"},
	{`}`, strings.Repeat(" ", 2*maxDealBytes), "This is too long"},
}

func TestABadDealIsNamedByNumberAndField(t *testing.T) {
	for _, bad := range badDeals {
		var last error
		for _, last = range ReadDeals(strings.NewReader(sample + "\n\n" + strings.Replace(sample, bad.old, bad.with, 1) + "\n" + sample)) {
			continue
		}
		if last == nil || !strings.HasPrefix(last.Error(), "deal 2: "+bad.want) {
			t.Errorf("%.30s: %v, want %s", bad.with, last, bad.want)
		}
	}
}

func FuzzReadDeals(f *testing.F) {
	f.Add(sample + "\r\n" + `{"tray":2,"match":2,"tiles":[[0,0,0],[0,0,1],[0,0,0]],"piles":[[],[1]],"noLosing":true}`)
	f.Add(write(f, deal(f, builtIn(f, "easy"), 1)))
	for _, bad := range badDeals {
		if len(bad.with) < 100 {
			f.Add(strings.Replace(sample, bad.old, bad.with, 1))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for s, err := range ReadDeals(strings.NewReader(text)) {
			if err != nil {
				return
			}
			if again := parse(t, write(t, s)); view(again) != view(s) {
				t.Fatalf("%s reads back as %s", view(s), view(again))
			}
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			answer := Solve(ctx, s)
			cancel()
			if answer.Verdict == Win {
				mustWin(t, s, answer.Moves)
			} else if answer.Verdict == Lost && s.Count() < 13 && winnable(s, map[string]bool{}) {
				t.Fatal("a winnable deal is called lost")
			}
			if s.Validate() == nil && !s.NoProps() {
				shuffle, err := s.Shuffle(1)
				check(t, err)
				s = play(t, s, shuffle, Destroy(s.Kind(s.onBoard()[0])))
				mustWin(t, s, Solve(cancelled(), s).Moves)
			}
		}
	})
}
