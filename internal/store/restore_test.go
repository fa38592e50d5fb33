package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"bogglebot/internal/game"
)

// killed returns a database as a killed bot leaves it, with a word that is only in the WAL.
func killed(t *testing.T, word game.Word) string {
	dir, path := t.TempDir(), filepath.Join(t.TempDir(), fileName)
	db := open(t, dir)
	check(db.emptyWAL(t.Context()))
	check(db.SetHouseWords(t.Context(), guild, true, word))
	check(copyDatabase(filepath.Join(dir, fileName), path))
	return path
}

func wantHouseWord(t *testing.T, dir string, word game.Word) {
	t.Helper()
	db := open(t, dir)
	defer db.Close()
	if got, _, err := db.HouseWords(t.Context(), guild); err != nil || !slices.Equal(got, []game.Word{word}) {
		t.Errorf("the words are %v, %v; want %s", got, err, word)
	}
}

func TestRestoreLosesNeitherWAL(t *testing.T) {
	dir := filepath.Dir(killed(t, "old"))
	kept := must((Location{Dir: dir}).Restore(t.Context(), killed(t, "new"), noon))
	wantHouseWord(t, dir, "new")
	must((Location{Dir: dir}).Restore(t.Context(), kept, noon))
	wantHouseWord(t, dir, "old")
}

func TestRestoreKeepsEvenADamagedDatabase(t *testing.T) {
	dir, junk := t.TempDir(), bytes.Repeat([]byte("junk"), 2000)
	check(os.WriteFile(filepath.Join(dir, fileName), junk, 0o600))
	if kept := must((Location{Dir: dir}).Restore(t.Context(), killed(t, "new"), noon)); !bytes.Equal(must(os.ReadFile(kept)), junk) {
		t.Error("the kept file differs")
	}
	wantHouseWord(t, dir, "new")
}

func TestRestoreRefusesABadBackup(t *testing.T) {
	dir := filepath.Dir(killed(t, "old"))
	var sound bytes.Buffer
	check((Location{Dir: dir}).BackupTo(t.Context(), &sound))
	for _, c := range []struct{ data, want string }{
		{"", "is empty"},
		{strings.Repeat("text\n", 999), "is damaged"},
		{sound.String()[:sound.Len()/2], "is damaged"},
	} {
		kept, err := (Location{Dir: dir}).RestoreFrom(t.Context(), strings.NewReader(c.data), noon)
		if kept != "" || err == nil || !strings.HasPrefix(err.Error(), "the input "+c.want) {
			t.Errorf("got %q, %v; want %q", kept, err, c.want)
		}
	}
	wantHouseWord(t, dir, "old")
}

func TestDailyBackupsRotate(t *testing.T) {
	dir := t.TempDir()
	open(t, dir)
	folder := filepath.Join(dir, "backups")
	check(os.MkdirAll(filepath.Join(folder, ".unfinished", "junk"), 0o700))
	check(os.WriteFile(filepath.Join(folder, "boggle-mine.db"), nil, 0o600))
	for _, day := range []int{0, 1, 2, 30} {
		at := noon.AddDate(0, 0, day)
		if must(BackupDaily(t.Context(), dir, at, 2)) == "" || must(BackupDaily(t.Context(), dir, at.Add(time.Hour), 2)) != "" {
			t.Errorf("day %d should have one backup", day)
		}
	}
	check(os.Rename(filepath.Join(dir, fileName), filepath.Join(dir, "gone")))
	if _, err := BackupDaily(t.Context(), dir, noon.AddDate(0, 0, 31), 1); err == nil {
		t.Error("a database that has gone was backed up")
	}
	var names []string
	for _, entry := range must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if want := []string{"boggle-2026-03-04.db", "boggle-2026-04-01.db", "boggle-mine.db"}; !slices.Equal(names, want) {
		t.Errorf("the folder holds %v, want %v", names, want)
	}
}
