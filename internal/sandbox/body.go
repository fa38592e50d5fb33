package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
)

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
)

// readBody reads the request's JSON, and its files if it is multipart.
func (r *call) readBody(w http.ResponseWriter) *refusal {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.http.Body, maxRequestSize))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge
	}
	kind, params, _ := mime.ParseMediaType(r.http.Header.Get("Content-Type")) // a bad one is refused below
	switch {
	case err != nil:
		panic(http.ErrAbortHandler) // the client went away half-way, so there was no request
	case len(data) == 0 || r.Route == UnknownRoute:
		return nil
	case kind == "application/json":
		r.Body = data
		return nil
	case kind == "multipart/form-data":
		return r.readParts(multipart.NewReader(bytes.NewReader(data), params["boundary"]))
	}
	return invalid("", "CONTENT_TYPE_INVALID", "the Content-Type must be JSON or multipart, not %q", kind)
}

func (r *call) readParts(parts *multipart.Reader) *refusal {
	r.Body = []byte("{}") // files alone make a message
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return invalid("", "BASE_TYPE_INVALID", "the multipart body is damaged: %v", err)
		}
		if part.FormName() == "payload_json" {
			r.Body = data
		} else if no := r.addUpload(part, data); no != nil {
			return no
		}
	}
}

func (r *call) addUpload(part *multipart.Part, data []byte) *refusal {
	var n uint64
	_, err := fmt.Sscanf(part.FormName(), "files[%d]", &n)
	switch {
	case err != nil || part.FileName() == "" || slices.ContainsFunc(r.uploads, func(a Attachment) bool { return a.ID == ID(n) }):
		return invalid("", "BASE_TYPE_INVALID", "the part %q must be a files[n] of its own, with a filename", part.FormName())
	case len(data) > maxFileSize:
		return tooLarge
	}
	r.uploads = append(r.uploads, Attachment{
		ID: ID(n), Filename: part.FileName(), ContentType: http.DetectContentType(data), Size: len(data), Data: data,
	})
	return nil
}
