package main

import (
	"fmt"
	"go/ast"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"picnic/model"
	"picnic/model/emoji"
	"picnic/resources"
)

// formatsOf says which arguments of a call are texts to translate.
var formatsOf = map[string][]int{"i18n.T": {0}, "i18n.Count": {1, 2}, "problem.New": {0}, "problem.In": {1}}

// englishTexts returns every text that the app can show, and where it stands.
func englishTexts(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(node ast.Node) bool {
			call, ok := node.(*ast.CallExpr)
			if !ok || strings.HasPrefix(path, "cmd/") || strings.HasPrefix(path, "tools/") {
				return true
			}
			for _, i := range formatsOf[calledName(call, file.Name.Name)] {
				if literal, ok := call.Args[i].(*ast.BasicLit); ok {
					text, _ := strconv.Unquote(literal.Value)
					texts[text] = path
				} else {
					t.Errorf("%s has a text that is no literal", path)
				}
			}
			return true
		})
	})
	for _, level := range model.BuiltIn() {
		texts[level.Name] = level.ID
	}
	for _, set := range slices.Concat(emoji.Sets(), emoji.Groups()) {
		texts[set.Name] = "the emoji sets"
	}
	return texts
}

func calledName(call *ast.CallExpr, inPackage string) string {
	switch called := call.Fun.(type) {
	case *ast.Ident:
		return inPackage + "." + called.Name
	case *ast.SelectorExpr:
		return fmt.Sprint(called.X, ".", called.Sel)
	}
	return ""
}

var verb = regexp.MustCompile(`%(?:\[(\d)\])?[-+.\d]*([a-zA-Z%])`)

// verbs returns how a format prints each of its arguments.
func verbs(format string) map[int]string {
	found, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		if match[2] != "%" {
			found[next], next = match[2], next+1
		}
	}
	return found
}

func TestEveryTextIsInChinese(t *testing.T) {
	var chinese map[string]string
	if err := json.Unmarshal(resources.Chinese, &chinese); err != nil {
		t.Fatal(err)
	}
	english := englishTexts(t)
	for _, text := range slices.Sorted(maps.Keys(english)) {
		if translated, ok := chinese[text]; !ok {
			t.Errorf("missing %q from %s", text, english[text])
		} else if !maps.Equal(verbs(text), verbs(translated)) {
			t.Errorf("%q does not take the values of %q", translated, text)
		}
	}
	for text := range chinese {
		if english[text] == "" {
			t.Errorf("unused %q", text)
		}
	}
}
