package main

import (
	"runtime/debug"
	"testing"
)

func TestDescribeBuild(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef0123"}
	for _, c := range []struct {
		release, module string
		settings        []debug.BuildSetting
		want            string
	}{
		{"", "", nil, "devel"},
		{"", "(devel)", nil, "devel"},
		{"v1.2.0", "(devel)", nil, "v1.2.0"},
		{"v1.2.0", "v1.1.0", []debug.BuildSetting{commit}, "v1.2.0 (commit 0123456789ab)"},
		{"", "v1.1.0", []debug.BuildSetting{commit, {Key: "vcs.modified", Value: "false"}}, "v1.1.0 (commit 0123456789ab)"},
		{"", "v1.1.0+dirty", []debug.BuildSetting{commit, {Key: "vcs.modified", Value: "true"}}, "v1.1.0+dirty (commit 0123456789ab, modified)"},
	} {
		if got := describeBuild(c.release, &debug.BuildInfo{Main: debug.Module{Version: c.module}, Settings: c.settings}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
