// Package device is what differs by system: choosing, saving and sharing files, and in a
// browser also touch, typing and Back. Each system has a core.Device, in files named for it.
package device
