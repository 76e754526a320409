package editor

import (
	"slices"

	"picnic/model"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/work"
)

// faceList edits the pictures of a memory or a tile level. A tile's face is a
// pair with no partner.
type faceList struct {
	form  *form
	field string
	most  int
	words bool // faces may be words, and have partners
	get   func(level *model.Preset) []memory.Pair
	set   func(level *model.Preset, pairs []memory.Pair)

	// chosen is the list as the person last made it. It never counts as the samples, even if it equals them.
	chosen []memory.Pair

	checking work.Job
}

// sampleFaces are those that a new level starts with.
func sampleFaces() []game.Face { return game.EmojiFaces(emoji.Sets()[0].Emoji) }

func pairsOf(faces []game.Face) []memory.Pair {
	pairs := make([]memory.Pair, len(faces))
	for i, face := range faces {
		pairs[i].Face = face
	}
	return pairs
}

func (l *faceList) pairs() []memory.Pair { return l.get(&l.form.preset) }

func (l *faceList) emoji() (pictures []string) {
	for _, pair := range l.pairs() {
		if pair.Face.Emoji != "" {
			pictures = append(pictures, pair.Face.Emoji)
		}
	}
	return pictures
}

// change edits a copy of the list. A change from a named control joins the one before it.
func (l *faceList) change(control string, change func(pairs []memory.Pair) []memory.Pair) {
	l.form.edit(control, func(level *model.Preset) {
		l.chosen = change(l.get(level))
		l.set(level, slices.Clone(l.chosen))
	})
}

// update changes one pair.
func (l *faceList) update(i int, control string, change func(pair *memory.Pair)) {
	if i >= len(l.pairs()) {
		return
	}
	l.change(control, func(pairs []memory.Pair) []memory.Pair {
		change(&pairs[i])
		return pairs
	})
}

// hasSamples reports whether a new level still has the pictures that Picnic gave it.
func (l *faceList) hasSamples() bool {
	pairs, samples := l.pairs(), pairsOf(sampleFaces())
	if l.form.preset.ID != "" || len(pairs) <= 2 || slices.Equal(pairs, l.chosen) {
		return false
	}
	return slices.Equal(pairs, samples[:min(len(pairs), len(samples))])
}

// add adds faces. A photo that remembers a name is paired with that.
func (l *faceList) add(faces []game.Face) {
	pairs := pairsOf(faces)
	for i := range pairs {
		if l.words {
			pairs[i].Partner.Word = l.form.app.Library.Portraits.Of(faces[i].Photo.ID).Name
		}
	}
	l.addPairs(pairs)
}

// addPairs puts new pairs first, where they are sure to be in the game. The first that a
// person chooses take the place of the sample's. It returns those that could not be added.
func (l *faceList) addPairs(added []memory.Pair) (refused []memory.Pair) {
	if len(added) == 0 {
		return nil
	}
	kept := l.pairs()
	if l.hasSamples() {
		kept = nil
	}
	var all memory.PairList
	for _, pair := range kept {
		_ = all.Add(pair) // one at fault stays, for the form to point out
	}
	isThere := func(pair memory.Pair) bool {
		return slices.ContainsFunc(kept, func(other memory.Pair) bool { return other.Face == pair.Face })
	}
	first := len(all.Pairs)
	for _, pair := range added {
		if len(kept)+len(all.Pairs)-first == l.most {
			l.form.app.Messages.Say(i18n.T("A level holds %d pictures at most, so some were left out.", l.most))
			break
		}
		if pair.Face.Photo.ID != "" && isThere(pair) {
			refused = append(refused, pair)
		} else if err := all.Add(pair); err != nil {
			refused = append(refused, pair)
		}
	}
	l.change("", func([]memory.Pair) []memory.Pair { return slices.Concat(all.Pairs[first:], kept) })
	return refused
}

func (l *faceList) takePhotos(ids []photo.ID) { l.form.editor.facesOf(ids, l.add) }

// replaceEmoji puts a set in place of the emoji. Photos stay, and come first.
func (l *faceList) replaceEmoji(set []game.Face) {
	l.change("", func(pairs []memory.Pair) []memory.Pair {
		pairs = slices.DeleteFunc(pairs, func(pair memory.Pair) bool { return pair.Face.Emoji != "" })
		pairs = append(pairs, pairsOf(set)...)
		return pairs[:min(len(pairs), l.most)]
	})
}

func (l *faceList) removeAll() {
	l.change("", func([]memory.Pair) []memory.Pair { return []memory.Pair{} })
}
