package chat

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

// guard keeps other web sites from using the page through a visitor's browser.
func (p *Page) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		switch {
		case !p.answersTo(r.Host):
			http.Error(w, "This page does not answer to that name. Open it as localhost, by IP address, or by the name it listens on.", http.StatusForbidden)
		case fromAnotherSite(r):
			http.Error(w, "This page takes no requests from other sites.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo refuses a name that another site could have pointed at this machine.
func (p *Page) answersTo(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	return net.ParseIP(host) != nil || strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, p.config.Host)
}

// fromAnotherSite reports whether another site's page made r. Following a link to the front page is fine.
func fromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "cross-site" || site == "same-site") && r.URL.Path != "/"
}
