//go:build android || ios || translated

package codec

// These are set by the file that cmd/picnic-decoders writes beside this one.
var startHEIC, startAVIF func() *instance
