package resources

// SceneNames returns the names of the built-in pictures.
func SceneNames() []string {
	return []string{"balloons", "farm", "harbour", "jungle", "picnic", "reef", "space", "town", "train", "winter"}
}
