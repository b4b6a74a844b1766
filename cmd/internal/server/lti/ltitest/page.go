package ltitest

import (
	"html/template"
	"net/http"
	"net/url"
)

// page is anything that the platform shows to a browser.
type page struct {
	Title, Status string
	Action        string // where Form is posted as soon as the page loads
	Form          url.Values
	Framed        bool   // the page has an iframe, which the form is posted into
	Source        string // what the iframe shows, if there is no form
}

var pageTemplate = template.Must(template.New("page").Parse(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{{.Title}}</title>
<link rel="icon" href="data:,">
</head>
<body>
<main>
<h1>{{.Title}}</h1>
<p id="status">{{.Status}}</p>
{{if .Framed}}
<script>
addEventListener("message", event => {
	if (event.data?.subject === "org.imsglobal.lti.close") {
		const status = document.getElementById("status");
		status.textContent = "Closed";
		status.className = "closed";
	}
});
</script>
<iframe id="tool" name="tool" title="Tool" width="100%" height="800"{{with .Source}} src="{{.}}"{{end}}></iframe>
{{end}}
{{if .Action}}
<form method="post" action="{{.Action}}"{{if .Framed}} target="tool"{{end}}>
{{range $name, $values := .Form}}<input type="hidden" name="{{$name}}" value="{{index $values 0}}">
{{end}}
</form>
<script>document.forms[0].submit();</script>
{{end}}
</main>
</body>
</html>
`))

func show(w http.ResponseWriter, content page) error {
	w.Header().Set("Content-Type", htmlType)
	return pageTemplate.Execute(w, content)
}
