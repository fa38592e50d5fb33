package main

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
)

const dotenvFile = ".env"

// readDotenv returns the variables in a file, which need not exist.
func readDotenv(path string) (map[string]string, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if variables, ok := parseDotenv(text); ok {
		return variables, nil
	}
	// The library's errors quote the file, token and all, so find the line instead.
	number := 0
	for line := range strings.Lines(text) {
		number++
		if _, ok := parseDotenv(line); !ok {
			break
		}
	}
	return nil, fmt.Errorf("line %d of %s is not a setting: write it as NAME=value, with any quotes closed, or start it with # for a comment", number, path)
}

// parseDotenv is godotenv's parser, kept from its silent misreadings.
func parseDotenv(text string) (variables map[string]string, ok bool) {
	// It takes the comment in "NAME= # comment" for the value, and the
	// backslashes of a quoted Windows path for escapes. Text has no NULs.
	text = regexp.MustCompile(`(?m)^([^=\n]*=)[ \t]+#.*`).ReplaceAllString(text, "$1")
	parsed, err := godotenv.Unmarshal(strings.ReplaceAll(text, `\`, "\x00") + "\n")
	variables = make(map[string]string)
	for name, value := range parsed {
		if name == "" || strings.ContainsAny(name, " \t") {
			return nil, false
		}
		variables[strings.ToUpper(name)] = strings.ReplaceAll(value, "\x00", `\`)
	}
	return variables, err == nil
}
