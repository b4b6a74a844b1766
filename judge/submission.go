package judge

import (
	"errors"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
)

// MaxSourceBytes bounds the text of a submission's source files together.
const MaxSourceBytes = source.MaxBytes

// A File has a slash-separated name within its submission.
type File struct {
	Name string
	Data []byte
}

// A Submission is what a student handed in. Files that are no part of the program are passed over.
type Submission struct {
	Files []File
	// Language overrides the file names. Main names the file that counts, if several are programs.
	Language, Main string
	// Encoding is that of files that are not Unicode, such as "gbk".
	Encoding string
}

// plan finds the program in a submission, and its toolchain.
func (j *Judge) plan(p *Problem, submission Submission) (*toolchain.Plan, error) {
	languages := j.languages
	choice := source.Choice{Main: submission.Main}
	if submission.Language != "" {
		language, err := languages.Named(submission.Language)
		if err != nil {
			return nil, &InputError{Err: err}
		}
		languages = toolchain.Languages{language}
		choice.Forced = true
	}
	var err error
	choice.Encoding, err = source.Encoding(submission.Encoding)
	if err != nil {
		return nil, &InputError{Err: err}
	}
	program, err := findProgram(submission.Files, languages, choice)
	if err != nil {
		return nil, err
	}
	language, _ := languages.Named(program.Language) // it is one of those
	tool, err := j.builder.Tool(language)
	if err != nil {
		return nil, err
	}
	return &toolchain.Plan{
		Language: language,
		Tool:     tool,
		Source:   program,
		Level:    j.pool.Level(),
		Memory:   sandbox.Bytes(p.Limits.Memory),
	}, nil
}

func findProgram(submitted []File, languages toolchain.Languages, choice source.Choice) (*source.Program, error) {
	files := make([]source.File, len(submitted))
	for i, file := range submitted {
		files[i] = source.File(file)
	}
	program, err := source.Find(files, languages.Kinds(), choice)
	if ambiguity, ok := errors.AsType[*source.AmbiguityError](err); ok {
		return nil, &SourceError{Err: err, Programs: ambiguity.Programs}
	}
	if err != nil {
		return nil, &SourceError{Err: err}
	}
	return program, nil
}
