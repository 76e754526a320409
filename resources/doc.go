// Package resources embeds what comes with Picnic: its levels, pictures and
// other data. It imports nothing of the project outside its own folder.
package resources
