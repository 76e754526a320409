package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const levelFiles = "../../resources/levels/"

// printed runs a command line that must succeed, and returns its output.
func printed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := run(args, strings.NewReader(stdin), &stdout, &stderr); code != 0 || stderr.Len() > 0 {
		t.Fatalf("%v: exit %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

func TestHelpCoversEveryCommand(t *testing.T) {
	for _, c := range commands {
		if !strings.Contains(printed(t, "", "--help"), c.summary) {
			t.Errorf("%s is not listed", c.name)
		}
		if help := printed(t, "", c.name, "--help"); !strings.HasPrefix(help, "Usage: picnic-levels "+c.name) || help != printed(t, "", "help", c.name) {
			t.Errorf("the help of %s is %q", c.name, help)
		}
	}
}

func TestDealCountsOnFromItsSeed(t *testing.T) {
	first, second := printed(t, "", "deal", "easy", "--seed", "7"), printed(t, "", "deal", "--seed=8", levelFiles+"tiles-03.json")
	if got := printed(t, "", "deal", "easy", "--seed", "7", "--count", "2"); got != first+second || first == second {
		t.Errorf("got %s", got)
	}
}

func TestSolveAnswersEachDealInOrder(t *testing.T) {
	got := printed(t, `{"tray":2,"match":2,"tiles":[[0,0,0],[0,0,1],[0,0,0],[0,0,1]],"piles":[]}
{"tray":2,"match":2,"tiles":[[0,0,0]],"piles":[[1,1,0]]}
`, "solve", "--budget", "1m")
	if want := `{"verdict":"lost","solution":[]}` + "\n" + `{"verdict":"win","solution":[1,1,1,0]}` + "\n"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestSolveFindsASolutionThatHolds(t *testing.T) {
	bare := regexp.MustCompile(`,"solution":.*\n`).ReplaceAllString(printed(t, "", "deal", "hell"), "")
	if got := printed(t, bare+"}", "solve", "--budget", "1ns"); !strings.Contains(got, "unknown") {
		t.Fatalf("with no time: %s", got)
	}
	var answer struct {
		Solution jsontext.Value `json:"solution"`
	}
	if err := json.Unmarshal([]byte(printed(t, bare+"}", "solve", "--budget", "1m")), &answer); err != nil {
		t.Fatal(err)
	}
	if got := printed(t, fmt.Sprintf(`%s,"solution":%s}`, bare, answer.Solution), "solve", "--budget", "1ns"); !strings.Contains(got, "win") {
		t.Errorf("given its own solution: %s", got)
	}
}

func TestRatePrintsTheCasualWins(t *testing.T) {
	var percent float64
	if _, err := fmt.Sscanf(printed(t, "", "rate", "easy"), "%f%% casual wins", &percent); err != nil || percent < 80 || percent > 95 {
		t.Errorf("%v, %v", percent, err)
	}
}

func TestMistakesGoToStandardError(t *testing.T) {
	for _, c := range []struct {
		line, want string
		code       int
	}{
		{"", "name a command", exitUsage},
		{"dael", `no command "dael"`, exitUsage},
		{"deal", "name one level", exitUsage},
		{"deal easy --sed 1", "--sed", exitUsage},
		{"deal easy --count 0", "--count", exitUsage},
		{"rate easy --deals -1", "--deals", exitUsage},
		{"solve --budget 0s", "--budget", exitUsage},
		{"solve deals.jsonl", "standard input", exitUsage},
		{"solve", "deal 1: This is not a deal", exitFailure},
		{"rate tricky", "sheep", exitFailure},
		{"rate main.go", "main.go: ", exitFailure},
		{"deal " + levelFiles + "memory-01.json", "not a level of the tile game", exitFailure},
	} {
		var stdout, stderr strings.Builder
		code := run(strings.Fields(c.line), strings.NewReader("hello"), &stdout, &stderr)
		if code != c.code || stdout.Len() > 0 || !strings.Contains(stderr.String(), c.want) {
			t.Errorf("%q: exit %d, output %q, error %q", c.line, code, &stdout, &stderr)
		}
	}
}

func TestAHeapThatIsDeeperThanItsFileAsksIsSaidToBe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "towers.json")
	preset := `{"format":2,"name":"Towers","tiles":{"faces":[{"emoji":"🐶"},{"emoji":"🐱"}],"kinds":2,"layers":2,"perLayer":60,"tray":7,"match":3,"pattern":"towers"}}`
	if err := os.WriteFile(path, []byte(preset), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := printed(t, "", "check", path); !strings.Contains(got, "in 5 layers (its shape has no room for them in 2)") {
		t.Errorf("check printed %q", got)
	}
	for _, command := range []string{"deal", "rate"} {
		var stdout, stderr strings.Builder
		if code := run([]string{command, path}, nil, &stdout, &stderr); code != 0 || stdout.Len() == 0 || !strings.Contains(stderr.String(), "5 layers deep, not 2") {
			t.Errorf("%s: exit %d: %s", command, code, &stderr)
		}
	}
}
