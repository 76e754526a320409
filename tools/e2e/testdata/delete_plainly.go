package problem

import _ "unsafe" // for go:linkname

// Wine 8 lacks the call by which os.RemoveAll deletes, and says so in a way that Go does not
// expect. The library's tests there are built with this file, which has Go use its older way.
//
//go:linkname deletePlainly internal/syscall/windows.TestDeleteatFallback
var deletePlainly bool

func init() { deletePlainly = true }
