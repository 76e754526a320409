package model

import (
	"reflect"

	"picnic/model/game"
)

// gameFields are the numbers of the fields of Preset that hold a game's level.
// They are found by their type, so that those fields are the only list of games.
var gameFields = func() (fields []int) {
	preset := reflect.TypeFor[Preset]()
	for i := range preset.NumField() {
		if preset.Field(i).Type.Implements(reflect.TypeFor[game.Level]()) {
			fields = append(fields, i)
		}
	}
	return fields
}()

// gameField returns one of gameFields, and the level in it, which may be a nil pointer.
func (p *Preset) gameField(number int) (reflect.Value, game.Level) {
	field := reflect.ValueOf(p).Elem().Field(number)
	return field, field.Interface().(game.Level)
}

// Kinds returns every game.
func Kinds() []game.Kind {
	var kinds []game.Kind
	for _, number := range gameFields {
		_, level := new(Preset).gameField(number)
		kinds = append(kinds, level.Kind())
	}
	return kinds
}

// games returns each level that is set. A valid preset has one.
func (p Preset) games() []game.Level {
	var levels []game.Level
	for _, number := range gameFields {
		if field, level := p.gameField(number); !field.IsNil() {
			levels = append(levels, level)
		}
	}
	return levels
}

// Game returns the preset's level, or nil unless it has exactly one.
func (p Preset) Game() game.Level {
	if levels := p.games(); len(levels) == 1 {
		return levels[0]
	}
	return nil
}

// Kind returns the preset's game, or "" unless it has exactly one.
func (p Preset) Kind() game.Kind {
	if level := p.Game(); level != nil {
		return level.Kind()
	}
	return ""
}

// With returns the preset with a level in the field of that level's game.
func (p Preset) With(level game.Level) Preset {
	for _, number := range gameFields {
		if field, there := p.gameField(number); there.Kind() == level.Kind() {
			field.Set(reflect.ValueOf(level))
		}
	}
	return p
}
