package daily

import (
	_ "embed" // zones.txt
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // the scratch image and Windows have no zone files
)

// zoneNames lists the places in the IANA time zone database, since package time
// can load a zone but not list them. They are only for suggestions: a newer
// zone that is missing here still works when typed in full.
//
//go:embed zones.txt
var zoneNames string

// commonZones are suggested before anything has been typed.
var commonZones = []string{
	"UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
	"Europe/London", "Europe/Berlin", "Europe/Kyiv", "Africa/Lagos", "Africa/Johannesburg", "Asia/Dubai",
	"Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
}

// otherNames are what people type for some zones, in place of their cities.
var otherNames = map[string]string{
	"America/Los_Angeles": "pacific pst pdt california seattle san_francisco",
	"America/Denver":      "mountain mst mdt",
	"America/Chicago":     "central cst cdt texas dallas houston",
	"America/New_York":    "eastern est edt boston washington miami atlanta",
	"America/Sao_Paulo":   "brazil",
	"Europe/London":       "uk britain england bst",
	"Europe/Berlin":       "germany cet cest",
	"Europe/Paris":        "france",
	"Asia/Kolkata":        "india ist delhi mumbai bangalore",
	"Asia/Shanghai":       "china beijing",
	"Asia/Tokyo":          "japan jst",
	"Asia/Seoul":          "korea",
	"Asia/Manila":         "philippines",
	"Australia/Sydney":    "aest aedt",
	"Pacific/Auckland":    "new_zealand wellington",
	"UTC":                 "gmt",
}

func foldZone(s string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(s), " ", "_"))
}

func city(zone string) string { return foldZone(zone[strings.LastIndex(zone, "/")+1:]) }

// A match is how well a zone fits what was typed. Lower is better.
type match int

const (
	exact match = iota
	begins
	holds
	unlike
)

func matchZone(zone, typed string) match {
	names := append(strings.Fields(otherNames[zone]), foldZone(zone), city(zone))
	switch {
	case slices.Contains(names, typed):
		return exact
	case slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, typed) }):
		return begins
	case strings.Contains(foldZone(zone), typed):
		return holds
	}
	return unlike
}

// SuggestZones returns the zones that fit what has been typed, best first.
func SuggestZones(typed string) []string {
	if typed = foldZone(typed); typed == "" {
		return slices.Clone(commonZones)
	}
	var zones [unlike + 1][]string
	for zone := range strings.FieldsSeq(zoneNames) {
		m := matchZone(zone, typed)
		zones[m] = append(zones[m], zone)
	}
	return slices.Concat(zones[:unlike]...)
}

// FindZone returns the proper name of a zone that was given in any case: in
// full, by its city, or by another well-known name.
func FindZone(typed string) (string, bool) {
	for zone := range strings.FieldsSeq(zoneNames) {
		if matchZone(zone, foldZone(typed)) == exact {
			return zone, true
		}
	}
	// Names without a slash, such as Local and MET, do not mean what people expect.
	if typed = strings.TrimSpace(typed); strings.Contains(typed, "/") {
		if _, err := time.LoadLocation(typed); err == nil {
			return typed, true
		}
	}
	return "", false
}
