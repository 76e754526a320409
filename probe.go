//go:build probe

package main

import "picnic/tools/probe"

// The end-to-end tests build Picnic with this file, to learn where to put the mouse.
func init() { go probe.Serve() }
