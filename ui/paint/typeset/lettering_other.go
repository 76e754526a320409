//go:build !js

package typeset

// SystemLettering is nil but in a browser.
func SystemLettering() Lettering { return nil }
