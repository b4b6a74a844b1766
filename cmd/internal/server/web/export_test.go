package web

// Routes returns each as "GET /me".
func Routes() []string {
	var lines []string
	for _, r := range routes {
		lines = append(lines, r.method+" "+r.path)
	}
	return lines
}
