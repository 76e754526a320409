package model

import (
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// PINWait is how long it takes to get past a PIN that was forgotten. Entering the
// PIN in that time cancels the wait.
const PINWait = 24 * time.Hour

// PINDigest keeps a PIN from being read at a glance in the settings' file. It is no secret from a program.
func PINDigest(digits string) string {
	sum := sha256.Sum256([]byte("picnic " + digits))
	return hex.EncodeToString(sum[:8])
}

// AsksForPIN reports whether the lock takes the PIN, rather than the written numbers.
func (s Settings) AsksForPIN(now time.Time) bool {
	return s.PIN != "" && (s.PINForgotten.IsZero() || now.Sub(s.PINForgotten) < PINWait)
}
