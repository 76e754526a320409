package ui

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"picnic/ui/look"
)

// searchable returns a text without its capitals and accents.
func searchable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(strings.TrimSpace(text)))
}

// wanted reports whether the filter and the search let an entry through. No search finds what is wrapped.
func (h *home) wanted(e entry) bool {
	isOfKind := h.kind == "" || slices.ContainsFunc(e.levels(), func(level entry) bool { return level.preset.Kind() == h.kind })
	return isOfKind && (h.query == "" || !e.wrapped && strings.Contains(searchable(e.name()), h.query))
}

func (h *home) toggleSearch() {
	if h.search.Visible() {
		h.closeSearch()
		return
	}
	look.SetVisible(h.search, true)
	h.search.TakeFocus()
	h.followMode()
}

func (h *home) closeSearch() {
	h.app.Window.Canvas().Unfocus()
	h.search.SetText("")
	look.SetVisible(h.search, false)
	h.followMode()
}

// followMode has Back end a selection, and then a search.
func (h *home) followMode() {
	switch {
	case h.selection.isOn:
		h.app.Screens.SetMode(h.screen, h.endSelection)
	case h.search.Visible():
		h.app.Screens.SetMode(h.screen, h.closeSearch)
	default:
		h.app.Screens.SetMode(h.screen, nil)
	}
}
