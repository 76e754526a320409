package work

// DoPosted does at once what waits for the UI thread. It is for a hidden page, where that
// thread waits for a frame which does not come, and nothing else runs meanwhile.
func DoPosted() { doPosted() }
