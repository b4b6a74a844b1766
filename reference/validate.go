package reference

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/mazejudge/judge/message"
)

// No problem may ask for more than this.
const (
	maxSide   = 100_000
	maxCells  = 25_000_000 // of one input
	maxMazes  = 10_000
	maxPhrase = 200
)

var (
	badSide       = message.Define("format.bad-side", "must be from 1 to {most}")
	tooManyCells  = message.Define("format.too-many-cells", "rows times cols must be at most {most}")
	noChoice      = message.Define("format.no-choice", "must be one of {choices}")
	badChoice     = message.Define("format.bad-choice", "must be one of {choices}, not {value:quoted}")
	moreChoices   = message.Define("format.choices", "{earlier}, {last}")
	badOrigin     = message.Define("format.bad-origin", "must be 0 or 1")
	badSymbol     = message.Define("format.bad-symbol", "must be 1 to 8 ASCII characters without spaces")
	longSymbol    = message.Define("format.long-symbol", `must be one character when cells = "packed"`)
	symbolTaken   = message.Define("format.symbol-taken", "{symbol:quoted} already has another meaning")
	needlessMark  = message.Define("format.needless-mark", `goes only with ends = "marked"`)
	noParts       = message.Define("format.no-parts", `must list at least one of "length", "cells", "moves" and "maze"`)
	partTwice     = message.Define("format.part-twice", "lists {part:quoted} twice")
	badSeparator  = message.Define("format.bad-separator", `must be spaces or punctuation, such as " " or "->"`)
	noStepsToSort = message.Define("format.no-steps-to-sort", `needs "moves", "cells" or "maze" among the parts`)
	longPhrase    = message.Define("format.long-phrase", "must be at most {most} bytes long")
	alsoHeading   = message.Define("format.also-heading", "{phrase:quoted} is also the heading")

	spaceNotPacked = message.Define("format.space-not-packed", `can be a space only when cells = "packed"`)
	badFileName    = message.Define("format.bad-file-name",
		`must be a plain name that every system allows, with no folder, such as "maze.txt"`)
	badCellPattern = message.Define("format.bad-cell",
		`must be r and c with spaces or punctuation, such as "r c" or "(r,c)"`)
	phraseLikeAnswer = message.Define("format.phrase-like-answer",
		"{phrase:quoted} cannot be told from an answer; use a word or -1")
	badEncoding = message.Define("format.bad-encoding",
		`{name:quoted} is not an encoding that programs print; try "utf-8", "gbk" or "shift_jis"`)
)

// punctuation is what may stand round a cell's numbers and between cells.
const punctuation = `[[:punct:]\s]*`

var (
	cellPattern   = regexp.MustCompile(`^` + punctuation + `(r[[:punct:] ]+c|c[[:punct:] ]+r)` + punctuation + `$`)
	onlyMarks     = regexp.MustCompile(`^` + punctuation + `$`)
	likeAnswer    = regexp.MustCompile(`^\s*(\d+|[DLRU]+|)\s*$`)
	fileName      = regexp.MustCompile(`^[\pL\pN]([\pL\pN_.-]*[\pL\pN])?$`)
	deviceName    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`) // on Windows
	symbolPattern = regexp.MustCompile(`^[[:graph:]]{1,8}$`)
)

var symbolKeys = [...]string{
	symbolFree:  "input.free",
	symbolWall:  "input.wall",
	symbolStart: "input.start",
	symbolExit:  "input.exit",
}

// Validate returns a [*SettingError] for the first setting that cannot work.
func (f *Format) Validate() error {
	switch {
	case f.MaxRows < 1 || f.MaxRows > maxSide:
		return badSetting("limits.rows", badSide.Int("most", maxSide))
	case f.MaxCols < 1 || f.MaxCols > maxSide:
		return badSetting("limits.cols", badSide.Int("most", maxSide))
	case f.MaxRows*f.MaxCols > maxCells:
		return badSetting("limits.rows", tooManyCells.Int("most", maxCells))
	}
	if err := cmp.Or(f.Input.validate(), f.Output.validate()); err != nil {
		return err
	}
	return f.validateTogether()
}

func (in *InputFormat) validate() error {
	return cmp.Or(
		oneOf("input.size", in.Size, SizeRowsCols, SizeColsRows, SizeSide, SizeNone, SizeAbsent),
		oneOf("input.mazes", cmp.Or(in.Mazes, MazesOne), MazesOne, MazesCount, MazesToEnd, MazesUntil),
		oneOf("input.cells", in.Cells, CellsSpaced, CellsPacked),
		oneOf("input.ends", in.Ends, EndsMarked, EndsAfterGrid, EndsBeforeGrid, EndsCorners),
		need(isOrigin(in.Origin), "input.origin", badOrigin),
		in.validateSymbols(),
		need(in.Ends == EndsMarked || in.Start == "", "input.start", needlessMark),
		need(in.Ends == EndsMarked || in.Exit == "", "input.exit", needlessMark),
		validateFileName("input.file", in.File),
	)
}

func (in *InputFormat) validateSymbols() error {
	symbols := in.symbols()
	for i, symbol := range symbols {
		if i == symbolFree && in.floorIsSpace() {
			continue
		}
		if err := in.validateSymbol(symbolKeys[i], symbol, symbols[:i]); err != nil {
			return err
		}
	}
	return need(!in.floorIsSpace() || in.Cells == CellsPacked, "input.free", spaceNotPacked)
}

func (in *InputFormat) validateSymbol(key, symbol string, taken []string) error {
	switch {
	case !symbolPattern.MatchString(symbol):
		return badSetting(key, badSymbol)
	case in.Cells == CellsPacked && len(symbol) > 1:
		return badSetting(key, longSymbol)
	case slices.Contains(taken, symbol):
		return badSetting(key, symbolTaken.Text("symbol", symbol))
	}
	return nil
}

func validateFileName(key, name string) error {
	const mostRunes = 62
	isPlain := utf8.RuneCountInString(name) <= mostRunes && fileName.MatchString(name) && !deviceName.MatchString(name)
	return need(name == "" || isPlain, key, badFileName)
}

func (o *OutputFormat) validate() error {
	usesCell := o.Cell != "" || o.Has(PartCells)
	return cmp.Or(
		o.validateParts(),
		need(!usesCell || cellPattern.MatchString(o.Cell), "output.cell", badCellPattern),
		need(isOrigin(o.Origin), "output.origin", badOrigin),
		oneOf("output.other_text", o.OtherText, RejectText, IgnoreText),
		need(onlyMarks.MatchString(o.Separator), "output.separator", badSeparator),
		need(!o.Alphabetical || o.showsPath(), "output.alphabetical", noStepsToSort),
		o.validatePhrases(),
		o.validateEncodings(),
		oneOf("output.length_in", cmp.Or(o.LengthIn, InSteps), InSteps, InCells),
		validateFileName("output.file", o.File),
	)
}

func (o *OutputFormat) showsPath() bool {
	return o.Has(PartCells) || o.Has(PartMoves) || o.Has(PartMaze)
}

func (o *OutputFormat) validateParts() error {
	const key = "output.parts"
	for i, part := range o.Parts {
		if err := oneOf(key, part, PartLength, PartCells, PartMoves, PartMaze); err != nil {
			return err
		}
		if slices.Contains(o.Parts[:i], part) {
			return badSetting(key, partTwice.Text("part", string(part)))
		}
	}
	return need(len(o.Parts) > 0, key, noParts)
}

func (o *OutputFormat) validatePhrases() error {
	if o.Heading != "" {
		if err := validatePhrase("output.heading", o.Heading); err != nil {
			return err
		}
	}
	for _, phrase := range o.NoPath {
		if phrase == zeroForNoPath { // it depends on the input, too
			continue
		}
		if err := validatePhrase("output.no_path", phrase); err != nil {
			return err
		}
		if strings.EqualFold(phrase, o.Heading) {
			return badSetting("output.no_path", alsoHeading.Text("phrase", phrase))
		}
	}
	return nil
}

func validatePhrase(key, phrase string) error {
	switch {
	case len(phrase) > maxPhrase:
		return badSetting(key, longPhrase.Int("most", maxPhrase))
	case likeAnswer.MatchString(phrase):
		return badSetting(key, phraseLikeAnswer.Text("phrase", phrase))
	}
	return nil
}

func (o *OutputFormat) validateEncodings() error {
	for _, name := range o.Encodings {
		_, err := htmlindex.Get(name)
		if err != nil || strings.HasPrefix(strings.ToLower(name), "utf-16") {
			return badSetting("output.encodings", badEncoding.Text("name", name))
		}
	}
	return nil
}

func isOrigin(n int) bool { return n == 0 || n == 1 }

// need is for a cause with no arguments, which costs nothing to pass when all is well.
func need(ok bool, key string, cause message.Message) error {
	if ok {
		return nil
	}
	return badSetting(key, cause)
}

func oneOf[T ~string](key string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	choices := message.Verbatim(strconv.Quote(string(allowed[0])))
	for _, name := range allowed[1:] {
		choices = moreChoices.Part("earlier", choices).Text("last", strconv.Quote(string(name)))
	}
	if value == "" {
		return badSetting(key, noChoice.Part("choices", choices))
	}
	return badSetting(key, badChoice.Part("choices", choices).Text("value", string(value)))
}
