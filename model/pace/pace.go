//go:build !js

package pace

// Yield is for a loop to call every millisecond or so. Where there are threads it does nothing.
func Yield() {}
