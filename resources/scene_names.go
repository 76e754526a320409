package resources

// SceneNames returns the names of the built-in pictures.
func SceneNames() []string {
	return []string{"balloons", "farm", "harbour", "jungle", "picnic", "reef", "space", "town", "train", "winter"}
}

// WrappingNames returns the names of the gifts' papers. Each is a file wrapping-NAME.jpg among the scenes.
func WrappingNames() []string {
	return []string{"party", "hearts", "flowers", "winter", "stars", "lanterns"}
}
