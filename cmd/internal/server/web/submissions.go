package web

import (
	"context"
	"net/http"
	"path"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/judge/message"
)

func (x *exchange) postSubmission() error {
	receivedAt := time.Now().Add(-x.heldUp)
	f, err := x.form(api.MainPart, api.LanguagePart, api.EncodingPart, api.StudentPart)
	if err != nil {
		return err
	}
	if len(f.files) == 1 && path.IsAbs(f.files[0].Name) { // as a script may name it
		f.files[0].Name = path.Base(f.files[0].Name)
	}
	receipt, err := x.office.Submit(x.ctx, x.visit, office.HandIn{
		Files: f.files,
		Reading: grading.Reading{
			Language: f.fields[api.LanguagePart], Main: f.fields[api.MainPart], Encoding: f.fields[api.EncodingPart],
		},
		Student: f.fields[api.StudentPart],
		Key:     x.r.Header.Get(api.KeyHeader),
		At:      receivedAt,
	})
	if err != nil {
		return err
	}
	x.line = x.line.With("submission", receipt.ID, "sha256", receipt.SHA256)
	x.w.Header().Set("Location", api.Prefix+"/submissions/"+receipt.ID)
	return sendJSON(x, http.StatusAccepted, receipt)
}

func (x *exchange) getSubmissions() error {
	list, err := x.office.Submissions(x.ctx, x.visit, x.query(api.StudentPart))
	return reply200(x, list, err)
}

// longestWait is less than the half minute after which some proxies give up.
const longestWait = 25 * time.Second

// patience ends after that, or when the caller has gone, or the server is to stop.
func (x *exchange) patience() (context.Context, context.CancelFunc) {
	waiting, giveUp := context.WithTimeout(x.stopping, longestWait)
	context.AfterFunc(x.ctx, giveUp)
	return waiting, giveUp
}

var badGoal = message.Define("server.bad-goal", "write score or done")

func (x *exchange) getSubmission() error {
	goal := api.Goal(x.query(api.WaitParameter))
	switch goal {
	case "":
		return answer(x, x.office.Submission)
	case api.UntilScored, api.UntilDone:
	default:
		return office.BadKey(api.WaitParameter, badGoal)
	}
	waiting, giveUp := x.patience()
	defer giveUp()
	s, err := x.office.Await(x.ctx, x.visit, goal, waiting.Done())
	return reply200(x, s, err)
}

func (x *exchange) getText() error {
	text, err := x.office.Text(x.ctx, x.visit)
	if err == nil {
		x.send(http.StatusOK, "text/plain; charset=utf-8", []byte(text))
	}
	return err
}

func (x *exchange) getFiles() error {
	return x.answerWithFile(x.r.PathValue("submission")+".zip", zipType, x.office.Sources)
}

var badAttempts = message.Define("server.bad-attempts",
	"write all, or leave it out for the attempts that count")

func (x *exchange) getAllSources() error {
	which := x.query("attempts")
	if which != "" && which != "all" {
		return office.BadKey("attempts", badAttempts)
	}
	write, err := x.office.AllSources(x.ctx, x.visit, which == "all")
	if err != nil {
		return err
	}
	x.status = http.StatusOK
	x.nameDownload(x.r.PathValue("assignment") + "-sources.zip")
	x.w.Header().Set("Content-Type", zipType)
	if err := write(x.w); err != nil {
		x.line.Error("a download was cut short", "error", err.Error())
		panic(http.ErrAbortHandler) // so that nobody takes a part for the whole
	}
	return nil
}

func (x *exchange) getKit() error {
	return x.answerWithFile(x.r.PathValue("assignment")+"-kit.zip", zipType, x.office.Kit)
}
