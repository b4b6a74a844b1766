package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A browser shows the desk's pages.
type browser struct {
	*desk
	ctx context.Context
}

func (d *desk) browser() *browser {
	need(d.T, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.WindowSize(1100, 900),
		chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	ctx, stopChromium := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	d.Cleanup(func() { cancel(); closeTab(); stopChromium() })
	return &browser{d, ctx}
}

// open shows a page, and saves a picture of it if MAZEJUDGE_SCREENSHOTS names a folder.
func (b *browser) open(name string) {
	b.Helper()
	must(b.T, chromedp.Do(b.ctx, chromedp.Navigate("file://"+b.path(name))))
	b.wants(`[window.ran ?? "clean", performance.getEntriesByType("resource").length, document.querySelectorAll("img, b").length,
		document.documentElement.scrollWidth <= innerWidth]`, "clean,0,0,true")
	if folder := os.Getenv("MAZEJUDGE_SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b.T, err)
		must(b.T, os.WriteFile(filepath.Join(folder, filepath.Base(name)+".png"), picture, 0o644))
	}
}

func (b *browser) wants(expression, want string) {
	b.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if must(b.T, err); !strings.Contains(got, want) {
		b.Errorf("%s is %.500q, want %q", expression, got, want)
	}
}

const markup = `</pre><script>window.ran=1</script><img src=x onerror=window.ran=2>`

func TestPages(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	b := d.browser()

	d.run("run", "maze", d.write("<b>.c", program(".c", "#warning "+markup, `puts("`+markup+`");`)), "--html", "markup.html")
	b.open("markup.html")
	b.wants(`document.body.innerText.split("window.ran=1").length > 4`, "true") // the output, the compiler's text and the source

	d.write("field.txt", "S"+strings.Repeat(strings.Repeat(".", 999)+"\n.", 999)+strings.Repeat(".", 998)+"E")
	d.run("run", "maze", d.write("a.c", example(t, "maze/wrong_answer/diagonal.c")), "--input", "field.txt", "--html", "big.html")
	b.open("big.html")
	b.wants(`[document.querySelectorAll("svg").length, document.querySelectorAll("svg .bad").length, document.querySelector("#diagnosis").innerText]`, "4,2,")
	if size := len(d.read("big.html")); size > 100<<10 {
		t.Errorf("the page of a 1000×1000 maze has %d bytes", size)
	}

	kinds := []string{"accepted/bfs.c", "wrong_answer/stack.c", "accepted/bfs.c", "compile_error/conio.c", "accepted/bfs.c", "accepted/bfs.c"}
	roster := "id,name\n"
	for i := range 300 {
		roster += fmt.Sprintf("%d,%s %d\n", 1000+i, []string{"Ada Park", "张三", "<b>Bold"}[i%3], i)
		source := example(t, "maze/"+kinds[i%len(kinds)])
		if i >= 30 && i%len(kinds)%2 == 1 { // failures are slow to explain
			source = example(t, "maze/accepted/bfs.c")
		}
		if i < 299 {
			d.write(fmt.Sprintf("class/%d/maze.c", 1000+i), source)
		}
	}
	d.write("class/1298/other.c", "int main() {}")
	d.expect(1, "298 graded, 1 review, 1 missing", "grade", "small", "class", "--out", "out", "--roster", d.write("roster.csv", roster))
	b.open("out/index.html")
	const shown = `[...document.querySelectorAll("#students tbody tr:not([hidden])")]`
	b.wants(shown+".length", "300")
	b.wants(`document.querySelector("#attention tbody").innerText`, "2 programs")
	must(t, chromedp.Do(b.ctx, chromedp.Click(chromedp.CSS("#students th.number button"))))
	b.wants(shown+".map((row) => row.cells[4].innerText).filter((s, i, all) => s !== all[i - 1]).join('<')", "0<40<100<")
	must(t, chromedp.Do(b.ctx, chromedp.SendKeys(chromedp.CSS("#filter"), "not-shortest")))
	b.wants(shown+".map((row) => row.querySelector('a').getAttribute('href'))", "feedback/1001.html,feedback/1007.html")
	b.open("out/feedback/1001.html")
	b.wants("document.body.innerText", "This case is hidden")
	b.wants(`document.querySelector("#diagnosis").innerText`, "depth-first")
}
