package library

import "picnic/model"

// Settings returns the settings.
func (l *Library) Settings() model.Settings { return l.current().settings.at(only).Clone() }

// UpdateSettings changes the settings. It calls change more than once, on separate
// copies and other goroutines, so change must use only values of its own.
func (l *Library) UpdateSettings(change func(*model.Settings)) error {
	return l.change(func(c *contents) error {
		settings := c.settings.at(only).Clone()
		change(&settings)
		c.settings.put(only, settings.Clone())
		return settings.Validate()
	})
}

func (m *merger) mergeSettings() {
	if settings, found := m.in.settings.get(only); found && m.source == fromStray && !m.own.settings.has(only) {
		m.own.settings.put(only, settings)
	}
}
