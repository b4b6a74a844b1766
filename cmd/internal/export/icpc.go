package export

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	icpcAdvice = message.Define("export.icpc-advice",
		"DOMjudge imports it as it is; for Kattis's tools, unpack it into a folder. "+
			"It is pass-fail, so the groups' points do not carry over.")
	noShares = message.Define("export.no-shares",
		`Nor does scoring = "each": a program must pass every case.`)
	badShortName = message.Define("export.bad-short-name",
		"Those judges name the problem after the file, and allow only a-z and 0-9: rename it.")
)

var (
	notInCaseName  = regexp.MustCompile(`[^A-Za-z0-9_-]+`)
	notInShortName = regexp.MustCompile(`[^a-z0-9]`)
)

// packICPC writes the legacy format, which DOMjudge, Kattis and problemtools all read.
func packICPC(ctx context.Context, a *archive, source Source) (message.Message, error) {
	if err := refuseForICPC(source.Problem); err != nil {
		return message.Message{}, err
	}
	exceptions, err := otherRules(ctx, source.Problem)
	if err != nil {
		return message.Message{}, err
	}
	factors, err := judge.TimeFactors()
	if err != nil {
		return message.Message{}, err
	}
	settings := settingsOf(source.Format)
	own := statement.LocaleOf(source.Problem)
	forChecker := slices.Concat(settings, exceptions, reasonSettings(&source.Format.Output, own))
	title := author.PublicTitle(source.Problem)
	a.add("problem.yaml", problemYAML(title, a.name, source.Limits))
	a.add(".timelimit", []byte(decimal(timeFactors(factors).contestSeconds(source.Limits.Time))+"\n"))
	if err := addStatements(a, source, title, own); err != nil {
		return message.Message{}, err
	}
	a.add("input_validators/validate_input.cpp", inputValidator.source(settings))
	a.add("output_validators/check_path/check_path.cpp", outputValidator.source(forChecker))
	a.add("submissions/accepted/bfs.cpp", solution.source(settings))
	if err := addTestData(ctx, a, source.Problem); err != nil {
		return message.Message{}, err
	}
	return message.Join(adviceForICPC(source.Problem, a.name), timeFactors(factors).advice(source.Limits.Time)), nil
}

// addStatements adds LaTeX, which the format demands, and a page, since DOMjudge shows no LaTeX.
func addStatements(a *archive, source Source, title string, own locale.Locale) error {
	filled, err := statement.FillForContest(source.Problem, source.Files)
	if err != nil {
		return err
	}
	a.add("problem_statement/problem."+string(own)+".tex", latex(title, filled))
	a.add("problem_statement/problem.html", htmlPage(title, filled, own))
	return nil
}

func adviceForICPC(p *judge.Problem, shortName string) message.Message {
	advice := []message.Message{icpcAdvice}
	if slices.ContainsFunc(p.Groups, func(group *judge.Group) bool { return group.Scoring == judge.ScoreEach }) {
		advice = append(advice, noShares)
	}
	if notInShortName.MatchString(shortName) {
		advice = append(advice, badShortName)
	}
	return message.Join(advice...)
}

const yamlLayout = `name: %s
uuid: %s
validation: custom
limits:
  memory: %d
  output: %d
`

func problemYAML(title, shortName string, limits judge.Limits) []byte {
	return fmt.Appendf(nil, yamlLayout,
		strconv.Quote(title), uuid(title, shortName), mebibytes(limits.Memory), mebibytes(limits.Output))
}

// uuid stays the same when a problem is mended. It owes nothing to the seed:
// a judge may show it, and guesses at the seed could be tested against it.
func uuid(title, shortName string) string {
	id := sha256.Sum256([]byte(title + "\n" + shortName))
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

// mebibytes rounds up.
func mebibytes(bytes int64) int64 {
	const mib = 1 << 20
	return (bytes + mib - 1) / mib
}

// addTestData numbers the cases, since those judges run them in the order of their names.
func addTestData(ctx context.Context, a *archive, p *judge.Problem) error {
	digits := len(strconv.Itoa(len(p.Cases())))
	number := 0
	secrets := 0
	for i, group := range p.Groups {
		// A package needs a secret case, so the last group may have to give it.
		isLastChance := secrets == 0 && i == len(p.Groups)-1
		folder := "sample"
		if group.Hidden || group.Points > 0 || isLastChance {
			folder = "secret"
			secrets += len(group.Cases)
		}
		for _, c := range group.Cases {
			number++
			stem := fmt.Sprintf("data/%s/%0*d-%s", folder, digits, number, notInCaseName.ReplaceAllString(c.Name, "-"))
			if err := a.addCase(ctx, stem, p.Format, c); err != nil {
				return err
			}
		}
	}
	return nil
}
