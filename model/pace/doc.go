// Package pace lets long work share a browser's one thread.
package pace
