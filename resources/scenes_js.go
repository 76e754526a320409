package resources

import "picnic/resources/page"

// ReadScene returns a file of the folder scenes, from the site.
func ReadScene(name string) ([]byte, error) { return page.Fetch(page.Address("art", "scenes/"+name)) }
