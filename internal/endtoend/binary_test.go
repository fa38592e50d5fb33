package endtoend

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const moduleRoot = "../.."

var (
	givenBinary = flag.String("binary", "", "test the bogglebot program at this absolute `path` instead of building one")
	buildDir    string
)

func TestMain(m *testing.M) {
	// These tests mostly wait for another process, so cores are no guide.
	if err := flag.Set("test.parallel", "8"); err != nil {
		log.Fatal(err)
	}
	var err error
	if buildDir, err = os.MkdirTemp("", "bogglebot"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// binary returns the path of the program, which is built once.
var binary = sync.OnceValues(func() (string, error) {
	if *givenBinary != "" {
		return *givenBinary, nil
	}
	if err := touchSources(); err != nil {
		return "", err
	}
	path := filepath.Join(buildDir, "bogglebot.exe")
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./cmd/bogglebot")
	build.Dir = moduleRoot
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the program: %w\n%s", err, out)
	}
	return path, nil
})

// touchSources lists the module's folders. That tells "go test" to run these
// tests again when a file changes, though they import little of the program.
func touchSources() error {
	return filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != moduleRoot && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}
