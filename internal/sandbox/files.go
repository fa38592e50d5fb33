package sandbox

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const maxFiles = 10

// An attachmentRef is an entry of a request's attachments list. Its id is the
// n of a files[n] part, or the id of a file that the message already has.
type attachmentRef struct {
	ID          *ID     `json:"id"`
	Filename    *string `json:"filename"`
	Description string  `json:"description"`
}

// File returns an attachment of a message that still exists, with its bytes.
func (s *Server) File(id ID) (Attachment, bool) {
	s.mu.Lock()
	defer s.unlock()
	a, ok := s.files[id]
	return a, ok
}

func (s *Server) keepFiles(m *Message) {
	for _, a := range m.Attachments {
		s.files[a.ID] = a
	}
}

func (s *Server) dropFiles(m *Message) {
	for _, a := range m.Attachments {
		delete(s.files, a.ID)
	}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	id, _ := ParseID(r.PathValue("id")) // zero is no file's id
	a, ok := s.File(id)
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", a.ContentType)
	w.Header().Set("Content-Security-Policy", "sandbox")
	_, _ = w.Write(a.Data)
}

// attach gives m the draft's files. Without an attachments list, uploads join
// what is there. With one, an edit keeps only what it names, old or new.
func (d *draft) attach(m *Message, editing bool) *refusal {
	var v validator
	files, uploads := slices.Clone(m.Attachments), slices.Clone(d.uploads)
	if d.Attachments != nil {
		files = []Attachment{}
	}
	for i, ref := range d.Attachments {
		named := func(a Attachment) bool { return a.ID == *ref.ID }
		if old, ok := find(m.Attachments, named); ok {
			old.Description = cmp.Or(ref.Description, old.Description)
			files = append(files, old)
		} else if upload, ok := find(uploads, named); ok {
			upload.Description = ref.Description
			if ref.Filename != nil {
				upload.Filename = *ref.Filename
			}
			files = append(files, m.channel.host(upload))
			uploads = slices.DeleteFunc(uploads, named)
		} else {
			v.fail(at("attachments", i), "ATTACHMENT_NOT_FOUND", "no upload or existing file has id %v", *ref.ID)
		}
	}
	if !editing || d.Attachments == nil {
		for _, upload := range uploads {
			files = append(files, m.channel.host(upload))
		}
	}
	if len(files) > maxFiles {
		return tooManyFiles
	}
	m.Attachments = files
	return v.refusal()
}

// host gives an upload its id and address.
func (c *Channel) host(a Attachment) Attachment {
	a.ID = c.s.nextID()
	a.URL = fmt.Sprintf("http://%s/attachments/%v/%v/%s", c.s.host, c.ID, a.ID, url.PathEscape(a.Filename))
	a.ProxyURL = a.URL
	return a
}

// resolve turns attachment://name into the file's address. An image that names
// no file is dropped.
func (img EmbedImage) resolve(files []Attachment) EmbedImage {
	if name, ok := strings.CutPrefix(img.URL, "attachment://"); ok {
		file, _ := find(files, func(a Attachment) bool { return a.Filename == name })
		img.URL = file.URL
	}
	return img
}
