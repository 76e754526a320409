package library

// The parts of a library.
type (
	Levels      struct{ *Library }
	Drafts      struct{ *Library }
	Collections struct{ *Library }
	Shelves     struct{ *Library }
	Gifts       struct{ *Library }
	Players     struct{ *Library }
	Games       struct{ *Library }
	Results     struct{ *Library }
	Photos      struct{ *Library }
	Portraits   struct{ *Library }
	Sets        struct{ *Library }
	Bin         struct{ *Library }
	Packs       struct{ *Library }
)
