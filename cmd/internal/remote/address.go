package remote

import (
	"net/netip"
	"net/url"
	"path"
	"strings"

	"example.com/mazejudge/judge/message"
)

var (
	notAnAddress = message.Define("remote.not-an-address",
		"{text:quoted} is not a server's address, which looks like https://HOST/COURSE/ASSIGNMENT")
	notAnAssignment = message.Define("remote.not-an-assignment",
		"{text:quoted} names no assignment; copy the address of its page, which looks like https://HOST/COURSE/ASSIGNMENT")
)

// A Server is a scheme and a host, such as "https://judge.example.edu". Each has just one spelling.
type Server string

// IsExposed reports whether others on the network can read what is sent to the server.
func (s Server) IsExposed() bool {
	u, err := url.Parse(string(s))
	return err != nil || u.Scheme == "http" && !isLoopback(u.Hostname())
}

// An Address is that of a page. It may lack the assignment, and the course too.
type Address struct {
	Server             Server
	Course, Assignment string
}

// pastedWith is what comes along when an address or a code is copied out of a sentence.
const pastedWith = " \t\r\n\u00a0\u3000\u200b\ufeff\"'“”‘’<>。，.,"

// ParseAddress reads the address of any page of a server, as people paste it.
func ParseAddress(text string) (Address, error) {
	bare := strings.Trim(text, pastedWith)
	hasScheme := strings.Contains(bare, "://")
	if !hasScheme {
		bare = "https://" + bare
	}
	u, err := url.Parse(bare)
	if err != nil || !isOfWeb(u) {
		return Address{}, notAnAddress.Text("text", text).Err(message.BadInput)
	}
	if !hasScheme && isLoopback(u.Hostname()) {
		u.Scheme = "http"
	}
	address := Address{Server: serverOf(u)}
	course, rest, _ := strings.Cut(path.Clean("/" + u.Path)[1:], "/")
	address.Course = course
	address.Assignment, _, _ = strings.Cut(rest, "/")
	return address, nil
}

// ParseAssignment is [ParseAddress] for an assignment's page, or one below it.
func ParseAssignment(text string) (Address, error) {
	address, err := ParseAddress(text)
	if err == nil && address.Assignment == "" {
		return Address{}, notAnAssignment.Text("text", text).Err(message.BadInput)
	}
	return address, err
}

// isOfWeb refuses a user's name, since https://judge.example.edu@other.example leads to the other host.
func isOfWeb(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

func serverOf(u *url.URL) Server {
	usualPort := ":443"
	if u.Scheme == "http" {
		usualPort = ":80"
	}
	root := url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(strings.ToLower(u.Host), usualPort)}
	return Server(root.String())
}

// Page returns the address of the assignment's page.
func (a Address) Page() string {
	return string(a.Server) + "/" + url.PathEscape(a.Course) + "/" + url.PathEscape(a.Assignment)
}

func (a Address) courseRoute() string { return "/courses/" + url.PathEscape(a.Course) }

func (a Address) assignmentRoute() string {
	return a.courseRoute() + "/assignments/" + url.PathEscape(a.Assignment)
}
