package statement

import (
	"slices"
	"strings"
)

// This file finds the examples that an author wrote out, by the labels above their blocks.

// A role is what a label says that its block is.
type role int

const (
	noRole role = iota
	exampleRole
	inputRole
	outputRole
)

type blockLabel struct {
	role         role
	number       string // as in "Sample Input 2"
	namesExample bool   // or else "Input" may head a description
}

const (
	exampleWord   = `(?:(?:sample|example|test)s?(?: case| run)?|输入输出样例|样例|示例|範例|范例|例子|例)`
	inputWord     = `(?:input|stdin|输入|輸入|入力)`
	outputWord    = `(?:output|stdout|输出|輸出|出力)`
	labelPrefix   = `^(?:(?:the|an?|one|for|expected|possible|correct|standard|测试|预期|期望|正确) ?)*`
	chineseNumber = `[一二三四五六七八九十]?`
)

func labelPattern(word string) lazyPattern {
	return lazily(labelPrefix + exampleWord + `? ?` + word + `(?: file| data| for(?: the)?)? ?` +
		`(?:` + exampleWord + `(?: input)?)?` + chineseNumber + `$`)
}

var (
	inputLabel   = labelPattern(inputWord)
	outputLabel  = labelPattern(outputWord)
	exampleLabel = lazily(labelPrefix + exampleWord + chineseNumber + `$`)
	givenInput   = lazily(`\b(?:given|for|with) (?:the|this)(?: following)? input$`)
	shouldPrint  = lazily(`\b(?:should|must) (?:print|output|write)(?: this| the following)?$`)
	hasExample   = lazily(exampleWord)
	labelRemark  = lazily("\\([^)]*\\)|（[^）]*）|`[^`]*`|</?\\w+>")
	notInLabel   = lazily(`[^\pL]+`)
	digits       = lazily(`\d+|[一二三四五六七八九十]`)
	// disowned marks an example of what not to do.
	disowned = lazily(`(?i)\b(wrong|invalid|incorrect|bad|rejected|refused|mistakes?)\b|` +
		`\bnot (be )?(accepted|valid|right|correct|allowed)|错误|错的|非法|不合法|不正确`)
	explanation = lazily(`(?i)^\W*(explanation|note|解释|说明)`)
)

func labelOf(text string) blockLabel {
	const longestLabel = 100
	if len(text) > longestLabel {
		return blockLabel{}
	}
	text = labelRemark().ReplaceAllString(strings.ToLower(text), " ")
	words := oneLine(notInLabel().ReplaceAllString(text, " "))
	found := blockLabel{number: digits().FindString(text), namesExample: hasExample().MatchString(words)}
	switch {
	case exampleLabel().MatchString(words):
		found.role = exampleRole
	case inputLabel().MatchString(words):
		found.role = inputRole
	case outputLabel().MatchString(words):
		found.role = outputRole
	case givenInput().MatchString(words):
		found = blockLabel{role: inputRole}
	case shouldPrint().MatchString(words):
		found = blockLabel{role: outputRole}
	}
	return found
}

// A labelled is a block with what its surroundings say of it.
type labelled struct {
	block
	blockLabel
	followsBlock bool // no text stands between it and the block before
	isDisowned   bool
}

// A blockFinder goes down the lines of a document.
type blockFinder struct {
	*document
	found     []labelled
	label     blockLabel // of the last line of text
	inExample bool
	afterCode bool
	// Each of these is true if that text disowns an example.
	heading, sinceBlock bool
}

func labelledBlocks(d *document) []labelled {
	f := &blockFinder{document: d}
	blocks := d.blocks
	for i := 0; i < len(d.lines); i++ {
		l := d.lines[i]
		switch {
		case len(blocks) > 0 && blocks[0].first <= i:
			f.takeBlock(blocks[0])
			blocks = blocks[1:]
		case l.isCode || l.isBlank() || fenceOrRule().MatchString(l.text):
		case f.label.role != noRole && isIndented(l) && labelOf(l.text).role == noRole:
			b := f.indentedFrom(i)
			f.takeBlock(b)
			i = b.end - 1
		default:
			f.takeText(l)
		}
	}
	return f.found
}

var fenceOrRule = lazily("^[\\s>]*(```|~~~|-{3,}\\s*$|={3,}\\s*$)")

func isIndented(l line) bool {
	return !l.isCode && !l.isBlank() && (strings.HasPrefix(l.text, "    ") || strings.HasPrefix(l.text, "\t"))
}

// indentedFrom takes lines that were meant as a block, though Markdown wants a blank line above them.
func (f *blockFinder) indentedFrom(first int) block {
	b := block{first: first, end: first}
	for b.end < len(f.lines) && isIndented(f.lines[b.end]) {
		b.text += strings.TrimSpace(f.lines[b.end].text) + "\n"
		b.end++
	}
	return b
}

func (f *blockFinder) takeText(l line) {
	f.label = labelOf(l.text)
	disowns := disowned().MatchString(l.text)
	leadsIn := strings.HasSuffix(strings.TrimSpace(plainSpelling.Replace(l.text)), ":")
	isRemark := f.afterCode && !l.isHeading && !leadsIn
	if disowns && isRemark {
		f.found[len(f.found)-1].isDisowned = true
	}
	f.afterCode = false
	f.sinceBlock = f.sinceBlock || disowns
	isPartOfExample := f.label.role == inputRole || f.label.role == outputRole
	if l.isHeading && !isPartOfExample {
		f.inExample = hasExample().MatchString(strings.ToLower(l.text))
		f.heading = disowns
		f.sinceBlock = false
	}
	f.inExample = f.inExample || f.label.role == exampleRole
}

func (f *blockFinder) takeBlock(b block) {
	label := f.label
	inFence := labelOf(b.info)
	if inFence.role != noRole { // as in ```input1
		label = inFence
		label.namesExample = true
	}
	for _, piece := range splitAtLabels(labelled{block: b, blockLabel: label}) {
		piece.namesExample = piece.namesExample || f.inExample
		piece.followsBlock = f.afterCode
		piece.isDisowned = f.heading || f.sinceBlock
		f.found = append(f.found, piece)
	}
	f.label = blockLabel{}
	f.afterCode = true
	f.sinceBlock = false
}

// splitAtLabels parts a block that has "Input:" and "Output:" inside it.
func splitAtLabels(whole labelled) (pieces []labelled) {
	lines := slices.Collect(strings.Lines(whole.text))
	if len(lines) == 0 || labelOf(lines[0]).role != inputRole {
		return []labelled{whole}
	}
	for i, text := range lines {
		label := labelOf(text)
		if label.role != noRole || explanation().MatchString(text) {
			pieces = append(pieces, labelled{block: block{first: whole.first + i + 1, isFenced: true}, blockLabel: label})
		} else {
			pieces[len(pieces)-1].text += text
		}
	}
	return pieces
}

// A writtenExample has no output if none could be told to belong to its input.
type writtenExample struct {
	input  labelled
	output *labelled
}

func writtenExamples(d *document) []writtenExample {
	var examples []writtenExample
	blocks := labelledBlocks(d)
	for i, b := range blocks {
		followsTitle := i > 0 && blocks[i-1].role == exampleRole && b.role == noRole && b.followsBlock
		switch {
		case b.role == inputRole || b.role == exampleRole:
			examples = append(examples, writtenExample{input: b})
		case b.role == outputRole || followsTitle:
			owner := ownerOf(examples, b)
			if owner != nil {
				owner.output = &b
			}
		}
	}
	return slices.DeleteFunc(examples, func(e writtenExample) bool {
		standsAlone := e.input.role == inputRole && e.input.namesExample
		return e.input.isDisowned || e.output == nil && !standsAlone
	})
}

// ownerOf returns the example that an output answers, or nil if that is not plain.
func ownerOf(examples []writtenExample, output labelled) *writtenExample {
	for i := len(examples) - 1; i >= 0 && output.number != ""; i-- {
		if examples[i].output == nil && examples[i].input.number == output.number {
			return &examples[i]
		}
	}
	last := len(examples) - 1
	if last < 0 || examples[last].output != nil {
		return nil
	}
	anotherWaits := last > 0 && examples[last-1].output == nil && examples[last-1].input.role == inputRole &&
		examples[last-1].input.namesExample
	numbersDiffer := output.number != "" && examples[last].input.number != ""
	if anotherWaits || numbersDiffer || output.namesExample != examples[last].input.namesExample {
		return nil
	}
	return &examples[last]
}
