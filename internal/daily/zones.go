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

func foldZone(s string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(s), " ", "_"))
}

func city(zone string) string { return foldZone(zone[strings.LastIndex(zone, "/")+1:]) }

// SuggestZones returns the zones whose names hold what has been typed, first
// those whose city starts with it.
func SuggestZones(typed string) []string {
	if typed = foldZone(typed); typed == "" {
		return slices.Clone(commonZones)
	}
	var best, rest []string
	for zone := range strings.FieldsSeq(zoneNames) {
		if strings.HasPrefix(city(zone), typed) {
			best = append(best, zone)
		} else if strings.Contains(foldZone(zone), typed) {
			rest = append(rest, zone)
		}
	}
	return append(best, rest...)
}

// FindZone returns the proper name of a zone that was given in any case, in
// full or by its city alone.
func FindZone(typed string) (string, bool) {
	for zone := range strings.FieldsSeq(zoneNames) {
		if foldZone(zone) == foldZone(typed) || city(zone) == foldZone(typed) {
			return zone, true
		}
	}
	// Names without a slash, such as EST and Local, do not mean what people expect.
	if typed = strings.TrimSpace(typed); strings.Contains(typed, "/") {
		if _, err := time.LoadLocation(typed); err == nil {
			return typed, true
		}
	}
	return "", false
}
