package remotetest

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
)

func (s *State) serve(w http.ResponseWriter, r *http.Request) {
	me, isKnown := s.People[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]
	if !isKnown {
		refuse(w, api.BadCode, "that code is not valid")
		return
	}
	const assignment = "/courses/{course}/assignments/{assignment}"
	routes := http.NewServeMux()
	routes.HandleFunc("GET /me", func(w http.ResponseWriter, _ *http.Request) { answer(w, http.StatusOK, me) })
	routes.HandleFunc("/courses/{course}", s.thing)
	routes.HandleFunc(assignment, s.thing)
	routes.HandleFunc("PUT "+assignment+"/problem", s.thing)
	routes.HandleFunc("POST "+assignment+"/submissions", s.receive)
	routes.HandleFunc("GET /submissions/{id}", s.submission)
	routes.HandleFunc("GET /submissions/{id}/text", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = io.WriteString(w, s.Text)
	})
	http.StripPrefix(api.Prefix, routes).ServeHTTP(w, r)
}

func answer(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

func refuse(w http.ResponseWriter, code api.Code, why string) {
	answer(w, code.Status(), api.Failure{Error: api.Cause{Code: code, Message: why}})
}

// thing serves a course, an assignment or a problem. Each can be made only inside the one before.
func (s *State) thing(w http.ResponseWriter, r *http.Request) {
	route := r.URL.Path
	parent := strings.TrimSuffix(path.Dir(route), "/assignments")
	if r.Method == http.MethodPut && (parent == "/courses" || s.Made[parent] != nil) {
		s.Made[route], _ = io.ReadAll(r.Body)
	}
	switch {
	case s.Made[route] == nil:
		refuse(w, api.NotFound, "there is no such thing")
	case r.PathValue("assignment") == "":
		answer(w, http.StatusOK, api.Course{Slug: r.PathValue("course")})
	default:
		answer(w, http.StatusOK, api.Assignment{
			Slug:     r.PathValue("assignment"),
			Counts:   "best",
			Warnings: []string{"the cases are weak"},
			Progress: &api.Progress{Waiting: len(s.Received)},
		})
	}
}

func (s *State) receive(w http.ResponseWriter, r *http.Request) {
	got, err := readForm(r)
	if err != nil {
		refuse(w, api.BadRequest, err.Error())
		return
	}
	at := slices.IndexFunc(s.Received, func(old Received) bool { return old.Key == got.Key })
	if at < 0 {
		at = len(s.Received)
		s.Received = append(s.Received, got)
	}
	answer(w, http.StatusAccepted, api.Submission{
		ID:           strconv.Itoa(at + 1),
		SubmittedAt:  time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC),
		Student:      cmp.Or(got.Fields[api.StudentPart], "ann"),
		State:        api.Queued,
		Late:         true,
		AttemptsLeft: new(2),
	})
}

func readForm(r *http.Request) (Received, error) {
	got := Received{Key: r.Header.Get(api.KeyHeader), Fields: map[string]string{}, Files: map[string]string{}}
	form, err := r.MultipartReader()
	if err != nil {
		return got, err
	}
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return got, nil
		}
		if err != nil {
			return got, err
		}
		data, _ := io.ReadAll(part)                                                // the next part fails too
		_, names, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition")) // FileName would drop the folders
		if part.FormName() == api.FilePart {
			got.Files[names["filename"]] = string(data)
		} else {
			got.Fields[part.FormName()] = string(data)
		}
	}
}

func (s *State) submission(w http.ResponseWriter, r *http.Request) {
	now := s.Progress[0]
	if len(s.Progress) > 1 {
		s.Progress = s.Progress[1:]
	}
	now.ID = r.PathValue("id")
	answer(w, http.StatusOK, now)
}
