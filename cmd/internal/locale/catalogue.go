package locale

import (
	"embed"
	"io/fs"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/judge/message"
)

// A locale's folder has lines such as "run.watching" = "…", in one file for each part of the product.
//
//go:embed zh
var catalogues embed.FS

// Catalogue returns a locale's templates as they are written. English has none: it is beside the code that uses it.
func (l Locale) Catalogue() message.Wording {
	catalogue := message.Wording{}
	files, _ := fs.Glob(catalogues, string(l)+"/*.toml") // the pattern is valid
	for _, name := range files {
		data, _ := catalogues.ReadFile(name) // it was just listed
		err := toml.Unmarshal(data, &catalogue)
		if err != nil {
			panic(name + ": " + err.Error()) // the files are built in, and a test reads them
		}
	}
	return catalogue
}
