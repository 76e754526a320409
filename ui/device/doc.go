// Package device starts Picnic on the system at hand. What differs by system is in the
// packages within it, each of which has a core.Device.
package device
