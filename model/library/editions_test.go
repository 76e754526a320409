package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/model/jigsaw"
	"picnic/model/library/internal/contents"
	"picnic/model/library/pack"
	"picnic/model/photo"
)

func (l *home) gift(id string) model.Collection {
	gift, _ := l.Collections.Find(id)
	return gift
}

func (l *home) writeLetter(t testing.TB, id, letter string) {
	t.Helper()
	ok(t, l.Gifts.ChangeCard(id, "letter", func(card *model.Card) { card.Letter = letter }))
}

func (l *home) takeOut(t testing.TB, id, level string) {
	t.Helper()
	ok(t, l.Collections.Change(id, func(c *model.Collection) { c.TakeOut(level) }))
}

// parcels describes each gift on the shelf: its letter, and its levels with a * for each that is wrapped.
func (l *home) parcels() (all []string) {
	for _, gift := range l.Collections.All() {
		words := []string{gift.Card.Letter + ":"}
		for _, level := range l.Levels.In(gift) {
			if l.Gifts.IsWrapped(level.ID) {
				level.Name += "*"
			}
			words = append(words, level.Name)
		}
		all = append(all, strings.Join(words, " "))
	}
	return all
}

func (l *home) lettersInBin() (letters []string) {
	for _, binned := range l.inBin(Collection) {
		letters = append(letters, l.queue.Current().Collections.At(binned.ID).Card.Letter)
	}
	return letters
}

// writeGift returns a library that has written Nan a gift of two puzzles, A and B, with the letter "First".
func writeGift(t *testing.T) (giver *home, id string, a, b model.Preset) {
	giver = fresh(t)
	a, b = savePuzzle(t, giver, "A", 1), savePuzzle(t, giver, "B", 2)
	gift := model.Collection{Levels: []string{a.ID, b.ID}, Card: &model.Card{To: "Nan", Letter: "First"}}
	return giver, must(giver.Collections.Add(gift)).ID, a, b
}

func having(t *testing.T, packs ...[]byte) *home {
	t.Helper()
	l := fresh(t)
	for _, packed := range packs {
		receive(t, l, packed)
	}
	return l
}

func preview(t *testing.T, l *home, data []byte) *pack.Pack {
	packed := must(l.Packs.Read(t.Context(), stream(data), nil))
	packed.Close()
	return packed
}

func TestAWithdrawnLevelTakesItsGamesAlongAndItsPhotoNeverShows(t *testing.T) {
	giver, id, _, b := writeGift(t)
	l := having(t, sendGift(t, giver, id))
	begun, _ := l.Levels.Find(b.ID)
	ok(t, l.Games.Keep(played(FirstPlayer, begun)))
	older := backUp(t, l)
	giver.takeOut(t, id, b.ID)
	second := sendGift(t, giver, id)
	receive(t, l, second)

	for _, l := range []*home{l, having(t, second, older)} {
		same(t, "parcels, games and album", []any{l.parcels(), len(l.Games.Of(FirstPlayer)), len(l.Photos.Album())}, []any{[]string{"First: A*"}, 0, 0})
		l = live(t, l, 5)
		same(t, "a month later", []any{len(l.Bin.All()), len(l.Photos.Album()), l.Photos.Has(begun.Photos()[0]), len(l.queue.Current().Saves.Files)}, []any{0, 0, false, 0})
	}
}

func TestAPhotoThatWasReplacedUnseenNeverShows(t *testing.T) {
	giver, id, a, _ := writeGift(t)
	l := having(t, sendGift(t, giver, id))
	begun, _ := l.Levels.Find(a.ID)
	ok(t, l.Games.Keep(played(FirstPlayer, begun)))
	a.Puzzle.Photo.ID = addPhoto(t, giver, 3)
	must(giver.save(a))
	receive(t, l, sendGift(t, giver, id))
	l.Gifts.Unwrap(a.ID)
	won, _ := l.Levels.Find(a.ID)
	for _, l := range []*home{l, having(t, backUp(t, l))} {
		same(t, "games, album and bin", []any{len(l.Games.Of(FirstPlayer)), l.Photos.Album(), len(l.Bin.All())}, []any{0, won.Photos(), 0})
	}
}

func TestALevelThatIsPutBackInReturnsWithItsGame(t *testing.T) {
	giver, id, _, b := writeGift(t)
	l := having(t, sendGift(t, giver, id))
	ok(t, l.Games.Keep(played(FirstPlayer, l.Levels.All()[1])))
	giver.takeOut(t, id, b.ID)
	receive(t, l, sendGift(t, giver, id))
	ok(t, giver.Collections.Change(id, func(c *model.Collection) { c.Add(b.ID) }))
	receive(t, l, sendGift(t, giver, id))
	same(t, "parcels, games and bin", []any{l.parcels(), len(l.Games.Of(FirstPlayer)), len(l.Bin.All())}, []any{[]string{"First: A* B*"}, 1, 0})
}

func TestAGiftThatIsSplitOffOpensBesideTheFirst(t *testing.T) {
	giver, id, a, b := writeGift(t)
	_, err := giver.Gifts.SplitOff(id)
	refused(t, err, "no longer")
	l := having(t, sendGift(t, giver, id))
	l.Gifts.Unwrap(a.ID)
	ok(t, giver.Gifts.ChangeCard(id, "to", func(card *model.Card) { card.To = "Grandpa" }))
	giver.writeLetter(t, id, "Second")
	giver.takeOut(t, id, b.ID)

	giver = having(t, backUp(t, restart(t, giver)))
	to, wasSent := giver.Gifts.SentTo(id)
	second := must(giver.Gifts.SplitOff(id))
	same(t, "sent", []any{to, wasSent, giver.Gifts.WasSent(second), giver.gift(id).Card.To}, []any{"Nan", true, false, "Nan"})
	same(t, "the giver's", giver.parcels(), []string{"Second: A", "First: A B"})
	file := sendGift(t, giver, second)
	receive(t, l, file)
	same(t, "the recipient's", l.parcels(), []string{"Second: A*", "First: A B*"})
	same(t, "on a device that got the second first", slices.Sorted(slices.Values(having(t, file, backUp(t, l)).parcels())), []string{"First: A B*", "Second: A*"})
}

func TestACorrectedCardWaitsInTheBinAndComesBackWhole(t *testing.T) {
	giver, id, _, b := writeGift(t)
	l := having(t, sendGift(t, giver, id))
	giver.writeLetter(t, id, "First, and more")
	receive(t, l, sendGift(t, giver, id))
	same(t, "bin after words were only added", len(l.Bin.All()), 0)

	giver.writeLetter(t, id, "Second")
	giver.takeOut(t, id, b.ID)
	file := sendGift(t, giver, id)
	same(t, "the preview says so", preview(t, l, file).BinsWords, true)
	receive(t, l, file)
	ok(t, l.Bin.Restore(l.inBin(Collection)[0].Item))
	same(t, "parcels", slices.Sorted(slices.Values(l.parcels())), []string{"First, and more: A* B*", "Second: A*"})
}

func TestAWritersOlderBackupTakesTheFinishedGift(t *testing.T) {
	giver, id, a, _ := writeGift(t)
	laptop := having(t, backUp(t, giver))
	giver.writeLetter(t, id, "Final")
	ok(t, giver.Levels.Rename(a.ID, "A2"))
	file := sendGift(t, giver, id)
	packed := preview(t, laptop, file)
	same(t, "preview", []any{packed.Gift, packed.OwnGift, packed.IsCorrection}, []any{"", id, true})
	receive(t, laptop, file)
	same(t, "the laptop", []any{laptop.parcels(), laptop.lettersInBin(), laptop.Gifts.IsReceived(id)}, []any{[]string{"Final: A2 B"}, []string{"First"}, false})

	l := having(t, file)
	l.Gifts.Unwrap(a.ID)
	receive(t, l, sendGift(t, laptop, id))
	same(t, "sent on from there", []any{l.parcels(), len(l.Levels.All())}, []any{[]string{"Final: A2 B*"}, 2})
}

func TestAWriterWhoOpensTheFileBeforeRestoringCanStillCorrectIt(t *testing.T) {
	giver, id, _, _ := writeGift(t)
	phone := having(t, sendGift(t, giver, id), backUp(t, giver))
	same(t, "parcels, sent and levels", []any{phone.parcels(), phone.Gifts.WasSent(id), len(phone.Levels.All())}, []any{[]string{"First: A B"}, true, 2})
}

func TestWhatABackupHadWonIsUnwrappedInAGiftOpenedBefore(t *testing.T) {
	giver, id, a, _ := writeGift(t)
	file := sendGift(t, giver, id)
	old := having(t, file)
	old.Gifts.Tear(id)
	old.Gifts.Unwrap(a.ID)
	ok(t, old.Results.Record(FirstPlayer, old.Levels.All()[0], game.Result{Spent: 3, Par: 3}))
	l := having(t, file, backUp(t, old))
	same(t, "parcels, paper, album and stars", []any{l.parcels(), l.Gifts.IsTorn(id), l.Photos.Album(), l.Results.Won(FirstPlayer)},
		[]any{[]string{"First: A B*"}, true, old.Photos.Album(), old.Results.Won(FirstPlayer)})
}

func TestRestoringTwiceWithACorrectionBetweenLeavesOneGiftToSend(t *testing.T) {
	for _, isSent := range []bool{false, true} {
		giver, id, a, _ := writeGift(t)
		l, older := having(t, sendGift(t, giver, id)), backUp(t, giver)
		l.Gifts.Unwrap(a.ID)
		giver.writeLetter(t, id, "Second")
		ok(t, giver.Levels.Rename(a.ID, "A2"))
		if isSent {
			sendGift(t, giver, id)
		}
		newer := backUp(t, giver)
		for _, laptop := range []*home{having(t, older, newer), having(t, newer, older)} {
			same(t, "the laptop's", laptop.parcels(), []string{"Second: A2 B"})
			receive(t, l, sendGift(t, laptop, id))
			same(t, "the recipient's", l.parcels(), []string{"Second: A2 B*"})
		}
	}
}

func TestALevelThatTheWriterDeletedStaysOutOfTheGift(t *testing.T) {
	giver, id, _, b := writeGift(t)
	laptop := having(t, backUp(t, giver))
	ok(t, giver.delete(b.ID))
	receive(t, giver, sendGift(t, giver, id))
	receive(t, laptop, backUp(t, giver))
	same(t, "parcels", slices.Concat(giver.parcels(), laptop.parcels()), []string{"First: A", "First: A"})
}

func TestAnOlderFileBringsTheLaterEditionOutOfTheBin(t *testing.T) {
	giver, id, a, b := writeGift(t)
	giver.takeOut(t, id, b.ID)
	older := sendGift(t, giver, id)
	ok(t, giver.Collections.Change(id, func(c *model.Collection) { c.Add(b.ID) }))
	l := having(t, sendGift(t, giver, id))
	ok(t, l.Bin.Remove(Collection.Item(id), Level.Item(a.ID), Level.Item(b.ID)))
	receive(t, l, older)
	same(t, "parcels and bin", []any{l.parcels(), len(l.Bin.All())}, []any{[]string{"First: A* B*"}, 0})
}

func TestALevelThatTheRecipientEditedSurvivesTheirBackups(t *testing.T) {
	giver, id, a, _ := writeGift(t)
	first := sendGift(t, giver, id)
	old := having(t, first)
	old.Gifts.Unwrap(a.ID)
	ok(t, old.Levels.Rename(a.ID, "Mine"))
	edited := backUp(t, old)
	same(t, "within one edition", having(t, first, edited).parcels(), []string{"First: Mine B*"})
	ok(t, giver.Levels.Rename(a.ID, "A2"))
	second := sendGift(t, giver, id)
	for _, l := range []*home{having(t, edited, second, edited), having(t, second, edited, edited)} {
		same(t, "parcels and loose levels", []any{l.parcels(), names(l.Levels.Loose())}, []any{[]string{"First: A2 B*"}, []string{"Mine"}})
	}
}

func TestARecipientsBackupsGiveTheLaterEditionInEitherOrder(t *testing.T) {
	giver, id, a, b := writeGift(t)
	l := having(t, sendGift(t, giver, id))
	older := backUp(t, l)
	ok(t, giver.Levels.Rename(a.ID, "A2"))
	giver.takeOut(t, id, b.ID)
	receive(t, l, sendGift(t, giver, id))
	newer := backUp(t, l)
	for _, other := range []*home{having(t, older, newer), having(t, newer, older)} {
		same(t, "parcels, levels and album", []any{other.parcels(), len(other.Levels.All()), len(other.Photos.Album())}, []any{[]string{"First: A2*"}, 1, 0})
	}
}

func TestACorrectionFromAnOlderBackupIsTakenWhateverTheClockSaid(t *testing.T) {
	giver, id, _, _ := writeGift(t)
	laptop := having(t, backUp(t, giver))
	giver.setClock(func() time.Time { return time.Now().Add(365 * day) })
	ahead := sendGift(t, giver, id)
	l := having(t, ahead)
	older := backUp(t, l)
	laptop.writeLetter(t, id, "Corrected")
	corrected := sendGift(t, laptop, id)
	receive(t, l, corrected)
	same(t, "the first file is outdated", preview(t, l, ahead).IsOutdated, true)
	for _, l := range []*home{l, having(t, corrected)} {
		receive(t, l, older)
		receive(t, l, ahead)
		same(t, "parcels", l.parcels(), []string{"Corrected: A* B*"})
	}
}

func TestAGiftTellsNothingOfItsWritersLibrary(t *testing.T) {
	giver, id, _, _ := writeGift(t)
	sendGift(t, giver, id)
	giver.writeLetter(t, id, "Second")
	card := unzip(sendGift(t, giver, id))[contents.CollectionsKind.Name(id)]
	if !regexp.MustCompile(`"shelf":\{"mark":"\w{32}","after":\["\w{32}"\]\}\}\n$`).MatchString(card) || strings.Contains(card, "First") {
		t.Errorf("it has %s", card)
	}
}

func TestALetterThatWasOpenStaysOpen(t *testing.T) {
	giver, id, a, b := writeGift(t)
	l := having(t, sendGift(t, giver, id))
	l.Gifts.Unwrap(a.ID)
	same(t, "open halfway", l.Gifts.IsLetterOpen(id), false)
	l.Gifts.Unwrap(b.ID)
	finished := backUp(t, l)
	added := savePuzzle(t, giver, "C", 3)
	ok(t, giver.Collections.Change(id, func(c *model.Collection) { c.Add(added.ID) }))
	longer := sendGift(t, giver, id)
	receive(t, l, longer)
	for _, l := range []*home{restart(t, l), having(t, longer, finished)} {
		same(t, "parcels and letter", []any{l.parcels(), l.Gifts.IsLetterOpen(id)}, []any{[]string{"First: A B C*"}, true})
	}
}

func TestOnlyTheNotesThatTravelCanBeTooLong(t *testing.T) {
	giver, id, a, b := writeGift(t)
	for _, level := range []string{a.ID, b.ID} {
		ok(t, giver.Gifts.ChangeCard(id, level, func(card *model.Card) { card.SetNote(level, strings.Repeat("x", model.MaxNote+3)) }))
	}
	ok(t, giver.Collections.Change(id, func(c *model.Collection) { c.Add("tiles-first") }))
	giver.takeOut(t, id, a.ID)
	refused(t, giver.Gifts.CheckLengths(id), "too long by 3")
	ok(t, giver.delete(b.ID))
	ok(t, giver.Gifts.CheckLengths(id))
	same(t, "notes that arrive", len(having(t, sendGift(t, giver, id)).gift(id).Card.Notes), 0)
	same(t, "notes that a backup keeps", len(having(t, backUp(t, giver)).gift(id).Card.Notes), 2)
}

func TestAJigsawTravelsWithoutWhatItsFrameTrims(t *testing.T) {
	giver := fresh(t)
	for _, c := range []struct{ stored, want image.Point }{
		{image.Pt(500, 100), image.Pt(180, 100)}, {image.Pt(100, 500), image.Pt(100, 180)}, {image.Pt(150, 100), image.Pt(150, 100)},
	} {
		ref := photo.Ref{ID: must(giver.Photos.Add(t.Context(), bytes.NewReader(painting(1, c.stored.X, c.stored.Y))))}
		level := must(giver.save(model.Preset{Name: "Wide", Jigsaw: &jigsaw.Level{Photo: ref, Columns: 2, Rows: 2}}))
		file := send(t, giver, nil, level)
		l := having(t, file)
		same(t, "size", must(l.Photos.Picture(l.Levels.All()[0].Photos()[0])).Rect.Size(), c.want)
		same(t, "frame", must(level.Jigsaw.Deal(1, c.want)).Grid(), must(level.Jigsaw.Deal(1, c.stored)).Grid())
		same(t, "at the sender's", receive(t, giver, file), []pack.Status{pack.AlreadyHere})
	}
}

func TestACardTravelsWithoutWhatItTrims(t *testing.T) {
	giver, level := fresh(t), wordLevel("Wide")
	level.Memory.Pairs[0].Face = game.Face{Photo: photo.Ref{ID: must(giver.Photos.Add(t.Context(), bytes.NewReader(painting(1, 500, 100))))}}
	l := having(t, send(t, giver, nil, must(giver.save(level))))
	same(t, "size", must(l.Photos.Picture(l.Levels.All()[0].Photos()[0])).Rect.Size(), image.Pt(120, 100))
}

// conflict lays the files of there that differ into here, as a sync tool's conflicted copies.
func conflict(t *testing.T, here, there *home) *home {
	own := here.onDisk(t)
	for name, content := range there.onDisk(t) {
		if stem, isJSON := strings.CutSuffix(name, ".json"); isJSON && own[name] != "" && own[name] != content {
			name = stem + " (conflicted copy).json"
		}
		overwrite(t, here, name, content)
	}
	return restart(t, here)
}

func TestConflictedCopiesOfAGiftMergeByTheSameRule(t *testing.T) {
	giver, id, a, b := writeGift(t)
	won := having(t, sendGift(t, giver, id))
	corrected, olderGiver := loadAt(t, copyOf(t, won.dir)), loadAt(t, copyOf(t, restart(t, giver).dir))
	giver = loadAt(t, giver.dir)
	won.Gifts.Tear(id)
	won.Gifts.Unwrap(a.ID)
	ok(t, giver.Levels.Rename(a.ID, "A2"))
	giver.takeOut(t, id, b.ID)
	giver.writeLetter(t, id, "Second")
	receive(t, corrected, sendGift(t, giver, id))
	ok(t, won.Flush())

	for _, sides := range [][2]*home{{won, corrected}, {corrected, won}} {
		l := conflict(t, loadAt(t, copyOf(t, sides[0].dir)), sides[1])
		same(t, "parcels, paper, levels and bin", []any{l.parcels(), l.Gifts.IsTorn(id), len(l.Levels.All()), l.lettersInBin()},
			[]any{[]string{"Second: A2"}, true, 1, []string{"First"}})
	}
	olderGiver.writeLetter(t, id, "Unsent")
	giver = conflict(t, giver, olderGiver)
	same(t, "the giver's", []any{giver.parcels(), giver.lettersInBin()}, []any{[]string{"Second: A2"}, []string{"Unsent"}})
}

func TestAGiftFromTheTerminalIsCorrectedByEditingItsLevel(t *testing.T) {
	giver, card := fresh(t), &model.Card{From: "Ada", Letter: "Hello"}
	level := must(giver.save(wordLevel("Wrds")))
	first := send(t, giver, card, level)
	level.Name = "Words"
	second := send(t, giver, card, must(giver.save(level)))
	for _, l := range []*home{having(t, first, second, first), having(t, second, first)} {
		same(t, "parcels and levels", []any{l.parcels(), len(l.Levels.All())}, []any{[]string{"Hello: Words*"}, 1})
	}
}

func TestPresetsWithOneMessageMakeOneGiftThatCanBeCorrected(t *testing.T) {
	l := fresh(t)
	for _, given := range []struct {
		id, name string
		revision int
	}{{"level-one", "Wun", 1}, {"level-two", "Two", 1}, {"level-one", "One", 2}, {"level-one", "Wun", 1}} {
		level := wordLevel(given.name)
		level.ID, level.Revision = given.id, given.revision
		typed := strings.Replace(string(must(jsonfile.Encode(level, jsonfile.LevelLimit))), "{", `{"gift": {"message": "Hello"},`, 1)
		must(must(l.Packs.ReadPreset(strings.NewReader(typed))).Add(t.Context()))
	}
	same(t, "parcels and levels", []any{l.parcels(), len(l.Levels.All())}, []any{[]string{"Hello: One* Two*"}, 2})
}

func TestAGiftThatFormat2SentCanBeSplitOffAndCorrected(t *testing.T) {
	file := must(os.ReadFile("testdata/format2/card.picnic"))
	l, giver := having(t, file), fresh(t)
	id := l.Collections.All()[0].ID
	for name, content := range unzip(file) { // which are also the files of the library that sent it
		overwrite(t, giver, name, content)
	}
	giver = restart(t, giver)
	ok(t, giver.Gifts.ChangeCard(id, "to", func(card *model.Card) { card.To = "Gran" }))
	to, _ := giver.Gifts.SentTo(id)
	same(t, "sent to", to, "Nan")
	receive(t, l, sendGift(t, giver, id))
	receive(t, l, file)
	same(t, "parcels, to and levels", []any{len(l.Collections.All()), l.gift(id).Card.To, len(l.Levels.All())}, []any{1, "Gran", 2})
}

// cancelsAfter is a context that ends once it has been asked so many times, and counts on.
type cancelsAfter struct {
	context.Context
	cancel func()
	left   *atomic.Int64
}

func (c cancelsAfter) Err() error {
	if c.left.Add(-1) == 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestCancelIsHeardHalfwayThroughALargeGift(t *testing.T) {
	const levels = 60
	giver := inMemory()
	id := must(giver.Collections.Add(model.Collection{Card: &model.Card{}}, slices.Repeat([]model.Preset{wordLevel("Words")}, levels)...)).ID
	gift, backup := sendGift(t, giver, id), backUp(t, giver)
	for name, work := range map[string]func(context.Context, *home) error{
		"sending": func(ctx context.Context, _ *home) error {
			return giver.Packs.Send(ctx, io.Discard, giver.Levels.All(), new(giver.gift(id)), nil)
		},
		"reading a gift": func(ctx context.Context, l *home) error {
			_, err := l.Packs.Read(ctx, stream(gift), nil)
			return err
		},
		"reading a backup": func(ctx context.Context, l *home) error {
			_, err := l.Packs.Read(ctx, stream(backup), nil)
			return err
		},
	} {
		l := fresh(t)
		ctx, cancel := context.WithCancel(t.Context())
		halfway := cancelsAfter{ctx, cancel, new(atomic.Int64)}
		halfway.left.Store(levels / 2)
		if err := work(halfway, l); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
		same(t, fmt.Sprint("files after ", name), len(l.onDisk(t))+len(l.temporaryFiles(t)), 0)
	}
}

func TestAddingALargeGiftStopsAtCancelAndAddsNothing(t *testing.T) {
	const levels, cancelAt = 200, 10
	giver, l := inMemory(), fresh(t)
	id := must(giver.Collections.Add(model.Collection{Card: &model.Card{}}, slices.Repeat([]model.Preset{wordLevel("Words")}, levels)...)).ID
	packed := must(l.Packs.Read(t.Context(), stream(sendGift(t, giver, id)), nil))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var staged atomic.Int64
	l.disk.onPut = func() {
		if staged.Add(1) >= cancelAt {
			cancel()
		}
	}
	if _, err := packed.Add(ctx); !errors.Is(err, context.Canceled) || staged.Load() > 2*cancelAt {
		t.Errorf("got %v after %d files", err, staged.Load())
	}
	same(t, "levels and files", []int{len(l.Levels.All()), len(l.onDisk(t)), len(l.temporaryFiles(t))}, []int{0, 0, 0})
}
