// Package e2e tests the real program in a real window, under Xvfb and with real
// mouse events, with both of Fyne's drivers. It also takes the manual's screenshots.
package e2e
