package library

import "picnic/model"

// Settings returns the settings.
func (l *Library) Settings() model.Settings { return l.current().settings.at(singleID).Clone() }

// UpdateSettings changes the settings. It calls change more than once, on separate
// copies and other goroutines, so change must use only values of its own.
func (l *Library) UpdateSettings(change func(*model.Settings)) error {
	return l.change(func(c *contents) error {
		settings := c.settings.at(singleID).Clone()
		change(&settings)
		c.settings.put(singleID, settings.Clone())
		return settings.Validate()
	})
}

func (m *merger) mergeSettings() {
	if settings, found := m.in.settings.get(singleID); found && m.source == fromStray && !m.own.settings.has(singleID) {
		m.own.settings.put(singleID, settings)
	}
}
