package lti_test

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/web"
)

func (c *campus) invite() string {
	ticket, err := office.InvitePlatform(c.Context(), c.Store, nil)
	c.Must(err)
	return web.RegisterAddress("", ticket)
}

// stranger returns the address of a server that must never be called.
func stranger(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("a host that is not registered got %s %s", r.Method, r.URL)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAnInviteRegistersOnePlatform(t *testing.T) {
	t.Parallel()
	for _, kind := range []ltitest.Kind{ltitest.Moodle, ltitest.Canvas} {
		t.Run(string(kind), func(t *testing.T) {
			c := unregistered(t, kind)
			invite := c.invite()
			c.Open(c.frame(), invite).Says("invite", "not used yet")
			c.Open(c.frame(), lti.RegisterPath+"?invite=guess&openid_configuration="+stranger(t)).Says("refusal", "one-time")
			c.Open(c.frame(), invite+"&openid_configuration=http://plain.invalid").Says("refusal", "https://")
			c.platform.SetDown(true)
			c.Open(c.frame(), c.platform.RegistrationAddress(invite)).Says("refusal", "not registered", "503")
			c.platform.SetDown(false)
			c.Open(c.frame(), c.platform.RegistrationAddress(invite)).Says("registered", c.platform.Issuer)
			c.Open(c.frame(), invite+"&openid_configuration="+stranger(t)).Says("refusal", "is used")

			c.begin()
			c.Decide(`{"student": "s1", "score": 80, "reason": "oral"}`)
			c.wantsThere(c.bo, 40)

			c.course.SetDeployment("second")
			_, b := c.enter(c.link.Initiation(c.ada))
			// Canvas names no deployment when it registers. The same ids under another are another course.
			c.is(b, map[ltitest.Kind]string{ltitest.Moodle: "nobody", ltitest.Canvas: "ada teacher ds-2"}[kind])
		})
	}
}

func TestAnInviteCannotPassForAnotherPlatform(t *testing.T) {
	c := on(t, ltitest.Moodle)
	elsewhere := stranger(t)
	var isRedirected atomic.Bool
	impostor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isRedirected.Load() {
			http.Redirect(w, r, elsewhere, http.StatusFound)
			return
		}
		_ = json.NewEncoder(w).Encode(map[string]string{"issuer": c.platform.Issuer, "registration_endpoint": elsewhere})
	}))
	defer impostor.Close()
	address := c.invite() + "&openid_configuration=" + impostor.URL
	c.Open(c.frame(), address).Says("refusal", "calls itself")
	isRedirected.Store(true)
	c.Open(c.frame(), address).Says("refusal", "302")
}

func (c *campus) publishedKeys() (ids []string) {
	body := c.Open(c.frame(), lti.KeysPath).Body
	var published lti.PublicKeys
	c.Must(json.Unmarshal(body, &published))
	for _, key := range published.Keys {
		if !key.IsPublic() {
			c.Fatal("a private key is published")
		}
		ids = append(ids, key.KeyID)
	}
	return ids
}

// ageKeys has some time pass for the keys.
func (c *campus) ageKeys(passed time.Duration) {
	c.Must(c.Store.Write(c.Context(), func(tx *store.Tx) error {
		tool, err := tx.Tool()
		for i, key := range tool.Keys {
			if !key.From.IsZero() {
				tool.Keys[i].From = key.From.Add(-passed)
			}
		}
		return cmp.Or(err, tx.SaveTool(tool))
	}))
}

func TestANewKeyIsPublishedBeforeItSignsAndTheOldOneAfter(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	first := c.publishedKeys()[0]
	ring, err := office.ReplaceKey(c.Context(), c.Store, false)
	c.Must(err)
	second := ring[1].Key.KeyID
	for score, step := range []struct {
		passed    time.Duration
		signer    string
		published []string
	}{
		{0, first, []string{first, second}},
		{office.KeyNotice, second, []string{first, second}},
		{office.KeyNotice, second, []string{second}},
	} {
		c.ageKeys(step.passed)
		ring, err := office.Keys(c.Context(), c.Store)
		c.Must(err)
		if ring.Signer(time.Now()).KeyID != step.signer || !slices.Equal(c.publishedKeys(), step.published) {
			t.Errorf("step %d: the keys are %v", score, c.publishedKeys())
		}
		c.platform.ExpireTokens()
		c.setScore("s0", 2*score)
		c.wantsThere(c.ann, float64(score))
	}
	ring, err = office.ReplaceKey(c.Context(), c.Store, true)
	c.Must(err)
	if !slices.Equal(c.publishedKeys(), []string{ring.Signer(time.Now()).KeyID}) || c.publishedKeys()[0] == second {
		t.Errorf("after a leak, the keys are %v", c.publishedKeys())
	}
}

func TestAPlatformThatCannotFetchTheKeysIsNamedAndTakesAPastedOne(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	ring, err := office.ReplaceKey(c.Context(), c.Store, true)
	c.Must(err)
	c.platform.BlockKeys()
	c.platform.ExpireTokens()
	c.setScore("s0", 10)
	c.passbacksSay("can fetch the tool's keys")
	pasted, err := ring.Signer(time.Now()).PEM()
	c.Must(err)
	c.platform.PasteKey(string(pasted))
	c.wantsThere(c.ann, 5)
}

func TestOnlyRegisteredHostsAreCalled(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	elsewhere := stranger(t)
	c.enter(c.link.Initiation(c.ada), func(claims map[string]any) {
		claims[ltitest.ClaimGrades] = map[string]string{"lineitem": elsewhere + "/item"}
		claims[ltitest.ClaimRoster] = map[string]string{"context_memberships_url": elsewhere + "/people"}
	})
	c.setScore("s0", 10)
	c.passbacksSay(elsewhere + ", which this server may not call")
	c.teachersPage("/ds/-/people", "platform-roster", "--service-url")

	c.platform.SetNextPage(elsewhere + "/next")
	c.enter(c.link.Initiation(c.ada))
	c.teachersPage("/ds/-/people", "platform-roster", "--service-url")
	c.wantsThere(c.ann, 5)

	c.distrust()
	c.setScore("s0", 20)
	c.passbacksSay("no longer registered")
	c.wantsPosts(c.ann, 1)
	c.trust(c.platform)
	c.wantsThere(c.ann, 10)
}

func TestAnOriginHasNothingThatAHeaderCouldMisread(t *testing.T) {
	for address, want := range map[string]lti.Origin{
		"https://Moodle.Example.edu:443/a?b": "https://moodle.example.edu",
		"http://[::1]:8080/":                 "http://[::1]:8080",
		"http://a.invalid:443":               "http://a.invalid:443",
		"https://a.invalid;script-src":       "",
		"https://*.invalid":                  "",
		"https://user@a.invalid":             "",
		"javascript://a.invalid":             "",
		"a.invalid":                          "",
	} {
		if lti.OriginOf(address) != want {
			t.Errorf("%s has the origin %q", address, lti.OriginOf(address))
		}
	}
}
