package ltitest

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

type object = map[string]any

// bench is a platform with a course, and the least of a tool: its keys.
type bench struct {
	*Platform
	toolURL          string
	toolKey          signingKey
	course           *Course
	teacher, student *Member
	link             *Link
}

func newBench(t *testing.T, kind Kind) *bench {
	b := &bench{Platform: New(t, kind), toolKey: signingKey{id: "tool", index: 1}}
	keys := jose.JSONWebKeySet{Keys: []jose.JSONWebKey{b.toolKey.jwk().Public()}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = reply(w, jsonType, keys)
	}))
	t.Cleanup(server.Close)
	b.toolURL = server.URL
	b.Trust(server.URL)
	b.course = b.Course("Data Structures")
	b.teacher = b.course.Enrol(Person{Name: "Tess Teacher"}, Instructor)
	b.student = b.course.Enrol(Person{Name: "Sam Student"}, Learner)
	b.link = b.course.Link("Maze", map[string]string{"from": "$Context.id.history", "other": "$Unknown"}, 20)
	return b
}

func eachKind(t *testing.T, test func(*testing.T, *bench)) {
	for _, kind := range []Kind{Moodle, Canvas} {
		t.Run(string(kind), func(t *testing.T) { test(t, newBench(t, kind)) })
	}
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func with(base, changes object) object {
	maps.Copy(base, changes)
	return base
}

type response struct {
	status int
	header http.Header
	body   []byte
}

// send makes a GET that accepts the media type, or a POST of it if there is a body.
func send(address, token, media, body string) response {
	method, header := http.MethodPost, "Content-Type"
	if body == "" {
		method, header = http.MethodGet, "Accept"
	}
	request := must(http.NewRequest(method, address, strings.NewReader(body)))
	request.Header.Set(header, media)
	request.Header.Set("Authorization", "Bearer "+token)
	r := must(http.DefaultClient.Do(request))
	defer r.Body.Close()
	return response{status: r.StatusCode, header: r.Header, body: must(io.ReadAll(r.Body))}
}

func post(address string, form url.Values) response {
	return send(address, "", "application/x-www-form-urlencoded", form.Encode())
}

func (b *bench) signed(claims object) string {
	now := time.Now().Unix()
	return must(b.toolKey.sign(with(object{"iss": b.ClientID, "iat": now - 30, "exp": now + 60}, claims)))
}

func (b *bench) askToken(changes object, scopes ...string) response {
	return post(b.TokenURL, url.Values{
		"grant_type":            {"client_credentials"},
		"client_assertion_type": {"urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
		"client_assertion":      {b.signed(with(object{"sub": b.ClientID, "aud": b.TokenURL, "jti": rand.Text()}, changes))},
		"scope":                 {strings.Join(scopes, " ")},
	})
}

func (b *bench) token(scope string) string {
	return must(decode[tokenReply](b.askToken(nil, scope).body)).AccessToken
}

func (b *bench) scoresURL() string {
	return strings.TrimSuffix(b.link.lineItemAddress(), b.paths.gradeQuery) + "/scores" + b.paths.gradeQuery
}

// postScore sends half marks for the student, dated that far from now.
func (b *bench) postScore(token string, offset time.Duration, changes object) int {
	body := must(json.Marshal(with(object{
		"userId":           b.student.ID,
		"scoreGiven":       50,
		"scoreMaximum":     100,
		"activityProgress": "Completed",
		"gradingProgress":  "FullyGraded",
		"timestamp":        time.Now().Add(offset).Format("2006-01-02T15:04:05.000Z07:00"),
	}, changes)))
	return send(b.scoresURL(), token, scoreType, string(body)).status
}

func (b *bench) authRequest(initiation url.Values) url.Values {
	return url.Values{
		"scope":            {"openid"},
		"response_type":    {"id_token"},
		"response_mode":    {"form_post"},
		"prompt":           {"none"},
		"client_id":        {b.ClientID},
		"redirect_uri":     {b.toolURL + "/lti/launch"},
		"login_hint":       initiation["login_hint"],
		"lti_message_hint": initiation["lti_message_hint"],
		"state":            {"state"},
		"nonce":            {rand.Text()},
	}
}

func (b *bench) redirect(initiation url.Values) string {
	return b.AuthURL + "?" + b.authRequest(initiation).Encode()
}

type launchClaims struct {
	Roles    []string          `json:"https://purl.imsglobal.org/spec/lti/claim/roles"`
	Custom   map[string]string `json:"https://purl.imsglobal.org/spec/lti/claim/custom"`
	Settings pickSettings      `json:"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"`
}

func (b *bench) open(form url.Values) (launchClaims, error) {
	keys := must(decode[jose.JSONWebKeySet](send(b.KeysURL, "", "", "").body))
	token := must(jwt.ParseSigned(form.Get("id_token"), []jose.SignatureAlgorithm{jose.RS256}))
	var claims launchClaims
	err := token.Claims(keys, &claims)
	return claims, err
}

func (b *bench) launch(initiation url.Values) launchClaims {
	_, form := b.Authorize(b.redirect(initiation))
	return must(b.open(form))
}
