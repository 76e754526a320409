// Package photo turns whatever a phone or camera made into an upright sRGB
// picture of a handy size, and crops, scales and compares such pictures.
//
// Every picture that it takes or returns is opaque. None that it is given is
// ever changed, so all its functions may run at once on the same picture.
package photo
