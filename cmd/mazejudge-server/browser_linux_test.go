package main

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

// axeVariable holds the path of axe-core's axe.min.js.
const axeVariable = "MAZEJUDGE_TEST_AXE"

// A tab is one person's Chromium. Whatever it logs as an error fails the test.
type tab struct {
	*desk
	ctx context.Context
	axe string
	// isInFrame has scripts run in the page's one frame.
	isInFrame bool
}

func (d *desk) newTab(zone string, more ...chromedp.ExecAllocatorOption) *tab {
	axe, err := os.ReadFile(os.Getenv(axeVariable))
	if err != nil {
		storetest.Lacking(d.T, "the path of axe.min.js in "+axeVariable)
	}
	if _, err := exec.LookPath("chromium"); err != nil {
		storetest.Lacking(d.T, "chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"),
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("accept-lang", "en"),
	)
	ctx, stopChromium := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	d.Cleanup(stopChromium)
	ctx, closeTab := chromedp.NewContext(ctx)
	d.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 8*time.Minute)
	t := &tab{desk: d, ctx: ctx, axe: string(axe)}
	console := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() { t.failOnErrors(console) })
	d.Cleanup(listening.Wait)
	d.Cleanup(cancel)
	_, err = chromedp.Call(ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	t.must(err)
	return t
}

// failOnErrors passes over the status of a refused form, which Chromium logs too. load checks each status itself.
func (t *tab) failOnErrors(console iter.Seq2[chromedp.ConsoleMessage, error]) {
	refusedForm := regexp.MustCompile(`status of 40[01]`)
	for said, err := range console {
		if err != nil {
			return
		}
		isOfForm := refusedForm.MatchString(said.Text) && strings.HasSuffix(said.URL, "/hand-in")
		if said.IsException() || said.Type == "error" && !isOfForm {
			t.Errorf("the console has %s at %s", said, said.URL)
		}
	}
}

func (t *tab) must(err error) {
	t.Helper()
	storetest.Must(t.T, err)
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.must(chromedp.Do(t.ctx, steps...))
}

func (t *tab) value(expression string) string {
	t.Helper()
	script := "Promise.resolve(" + expression + ").then(String)"
	got, err := chromedp.Run(t.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise, t.world()))
	t.must(err)
	return got
}

// world says where a script runs. In a frame, it shares only the document with the page's own scripts.
func (t *tab) world() chromedp.EvaluateOption {
	var world page.CreateIsolatedWorldResult
	if t.isInFrame {
		tree, err := chromedp.Call(t.ctx, page.GetFrameTree, cdp.Empty{})
		t.must(err)
		for _, child := range tree.FrameTree.ChildFrames {
			named := page.CreateIsolatedWorldParams{FrameID: child.Frame.ID, WorldName: "test"}
			world, _ = chromedp.Call(t.ctx, page.CreateIsolatedWorld, named) // it fails while the frame loads
		}
	}
	return func(p *runtime.EvaluateParams) { p.ContextID = world.ExecutionContextID }
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// load does what leads to another page, and checks that page.
func (t *tab) load(status int, step chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.value("window.isLeft = true") // RunResponse would take a changed address for a new page
	t.do(step)
	t.until(`!window.isLeft && document.readyState === "complete"`)
	got := t.value(`performance.getEntriesByType("navigation")[0].responseStatus`)
	if got != strconv.Itoa(status) {
		t.Fatalf("%s gives %s: %s", t.value("location"), got, t.value("document.body.innerText"))
	}
	t.inspect()
}

func (t *tab) open(address string) {
	t.Helper()
	t.load(http.StatusOK, chromedp.Navigate(address))
}

func (t *tab) press(selector string) {
	t.Helper()
	t.load(http.StatusOK, chromedp.Click(chromedp.CSS(selector)))
}

func (t *tab) click(selector string) {
	t.Helper()
	t.do(chromedp.Click(chromedp.CSS(selector)))
}

// fill puts a text into a field all at once, as pasting does.
func (t *tab) fill(selector, text string) {
	t.Helper()
	quoted, _ := json.Marshal(text) // a string cannot fail
	t.value(fmt.Sprintf(`(%s.value = %s, %[1]s.dispatchEvent(new Event("input")))`, element(selector), quoted))
}

// drop lets go of a file of the desk over the page's corner.
func (t *tab) drop(file string) {
	t.Helper()
	files := []string{filepath.Join(t.folder, file)}
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: files, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		event := input.DispatchDragEventParams{Type: kind, X: 5, Y: 5, Data: data}
		_, err := chromedp.Call(t.ctx, input.DispatchDragEvent, event)
		t.must(err)
	}
	t.until(element("#file") + ".files.length === 1")
}

func (t *tab) forgetSignIn() {
	cookie := network.DeleteCookiesParams{Name: "mazejudge_session", URL: t.value("location.origin")}
	_, err := chromedp.Call(t.ctx, network.DeleteCookies, cookie)
	t.must(err)
}

func (t *tab) until(condition string) {
	t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for {
		// An error means that a page is loading.
		isTrue, _ := chromedp.Run(t.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")", t.world()))
		if isTrue {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("it never happened that %s: %s", condition, t.value("document.body.innerText"))
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// shows waits, with no reload, until an element has a text.
func (t *tab) shows(selector, text string) {
	t.Helper()
	t.until(element(selector) + "?.innerText.includes(" + strconv.Quote(text) + ")")
}

// inspect looks at the page on a phone in the dark, and on a desk in the light.
func (t *tab) inspect() {
	t.Helper()
	t.do(chromedp.Evaluate[chromedp.Void](t.axe, t.world()))
	for _, screen := range []struct {
		width  int64
		scheme string
	}{{390, "dark"}, {1280, "light"}} {
		media := emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.scheme}},
		}
		_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, media)
		t.must(err)
		t.do(chromedp.EmulateViewport(screen.width, 900))
		faults := t.faults()
		if faults != "" {
			t.Errorf("%s, %v: %s", t.value("location.pathname"), screen, faults)
		}
		t.keepPicture(screen.width)
	}
}

func (t *tab) faults() string {
	return t.value(`axe.run({resultTypes: ["violations"]}).then((found) => [
		...found.violations.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + v.nodes[0].html),
		document.documentElement.scrollWidth > innerWidth && "it is wider than the window",
		(window.ran || document.querySelector("img")) && "a user's markup has become the page's",
		...performance.getEntriesByType("resource").map((r) => !r.name.startsWith(location.origin) && r.name),
	].filter(Boolean))`)
}

// keepPicture saves the window if MAZEJUDGE_SCREENSHOTS names a folder.
func (t *tab) keepPicture(width int64) {
	folder := os.Getenv("MAZEJUDGE_SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	t.must(err)
	name := fmt.Sprintf("server-%d-%d.png", time.Now().UnixMilli(), width)
	t.must(os.WriteFile(filepath.Join(folder, name), picture, 0o644))
}
