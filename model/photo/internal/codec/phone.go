//go:build android || ios || translated

package codec

// These are set by the file that tools/decoders writes beside this one.
var startHEIC, startAVIF func() *instance
