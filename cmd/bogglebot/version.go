package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set in a release by -ldflags "-X main.version=v1.2.3".
var version string

func (p process) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  bogglebot version",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintf(p.stdout, "bogglebot %s %s %s/%s\n", thisVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
			return err
		},
	}
}

func thisVersion() string {
	info, _ := debug.ReadBuildInfo()
	return describeBuild(version, cmp.Or(info, new(debug.BuildInfo)))
}

// describeBuild names a build by its release, or else by the version that Go
// worked out from the repository. It adds the commit if that was recorded.
func describeBuild(release string, info *debug.BuildInfo) string {
	name := cmp.Or(release, info.Main.Version)
	if name == "" || name == "(devel)" {
		name = "devel"
	}
	var commit, changes string
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = setting.Value
		case setting.Key == "vcs.modified" && setting.Value == "true":
			changes = ", modified"
		}
	}
	if commit == "" {
		return name
	}
	return fmt.Sprintf("%s (commit %.12s%s)", name, commit, changes)
}
