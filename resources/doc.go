// Package resources embeds what comes with Picnic: its levels, pictures and
// other data. It imports nothing else of the project.
package resources
