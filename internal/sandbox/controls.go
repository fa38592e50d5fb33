package sandbox

import (
	"errors"
	"fmt"
	"slices"
)

// A Form is a modal that the bot showed to someone. It encodes to Discord's JSON.
type Form struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`

	opener *Interaction
}

// Inputs lists the form's text inputs in order.
func (f Form) Inputs() []Component { return ofType(f.Components, TextInput) }

type componentData struct {
	Type     ComponentType `json:"component_type"`
	ID       int           `json:"id"`
	CustomID string        `json:"custom_id"`
	Values   []string      `json:"values,omitzero"`
}

// ErrNoControl says that a message lacks the button or select, as it may after an edit.
var ErrNoControl = errors.New("there is no such control")

// Press presses the button with that label on the message as it now stands,
// however old it is.
func (u *User) Press(m Message, label string) (*Interaction, error) {
	return u.operate(m, nil, fmt.Sprintf("button %q", label), func(c Component) bool {
		return c.Type == Button && c.Label == label
	})
}

// Pick chooses options, by label or by value, from the message's first select.
func (u *User) Pick(m Message, options ...string) (*Interaction, error) {
	return u.operate(m, options, "select", func(c Component) bool { return c.Type == Select })
}

// Use presses the button, or picks from the select, that has the custom id.
func (u *User) Use(m Message, customID string, options ...string) (*Interaction, error) {
	return u.operate(m, options, fmt.Sprintf("component %q", customID), func(c Component) bool { return c.CustomID == customID })
}

func (u *User) operate(stale Message, picks []string, what string, match func(Component) bool) (*Interaction, error) {
	u.s.mu.Lock()
	defer u.s.unlock()
	m, err := u.see(stale.channel, stale.ID)
	if err != nil {
		return nil, err
	}
	c, ok := find(slices.Concat(m.Buttons(), m.Selects()), match)
	switch {
	case !ok:
		return nil, fmt.Errorf("%w: no %s on this message: %v", ErrNoControl, what, m)
	case c.Disabled || c.CustomID == "" || m.Author.ID != u.s.bot.ID:
		return nil, fmt.Errorf("the %s is disabled, a link or another application's", what)
	}
	data := componentData{Type: c.Type, ID: c.ID, CustomID: c.CustomID}
	if c.Type == Select {
		if data.Values, err = c.pick(picks); err != nil {
			return nil, err
		}
	}
	return u.sendComponent(m, data), nil
}

func (c Component) pick(picks []string) ([]string, error) {
	if least, most := orDefault(c.MinValues, 1), orDefault(c.MaxValues, 1); len(picks) < least || len(picks) > most {
		return nil, fmt.Errorf("the select takes %d to %d options, not %d", least, most, len(picks))
	}
	values := []string{}
	for _, pick := range picks {
		o, ok := find(c.Options, func(o SelectOption) bool { return o.Value == pick || o.Label == pick })
		if !ok {
			return nil, fmt.Errorf("the select %s has no option %q", c.text(), pick)
		}
		values = append(values, o.Value)
	}
	return values, nil
}

// Forge sends what a stale or altered client could: any custom id, as a button
// or, given values, as a select, on any message, even one that is deleted or is
// private to someone else.
func (u *User) Forge(m Message, customID string, values ...string) (*Interaction, error) {
	u.s.mu.Lock()
	defer u.s.unlock()
	if err := u.may(m.channel, ViewChannel); err != nil {
		return nil, err
	}
	data := componentData{Type: Button, CustomID: customID, Values: slices.Clone(values)}
	if len(values) > 0 {
		data.Type = Select
	}
	return u.sendComponent(&m, data), nil
}

func (u *User) sendComponent(m *Message, data componentData) *Interaction {
	in := &Interaction{Type: ComponentUsed, User: u, Channel: m.channel, Name: data.CustomID, source: m}
	return in.send(data)
}

// Form returns the form that is open on u's screen.
func (u *User) Form() (Form, bool) {
	u.s.mu.Lock()
	defer u.s.unlock()
	return orDefault(u.form, Form{}), u.form != nil
}

// CloseForm closes the open form without sending it. The bot is not told.
func (u *User) CloseForm() {
	u.s.mu.Lock()
	defer u.s.unlock()
	u.closeForm()
}

func (u *User) closeForm() {
	u.form = nil
	u.s.changed.fire()
}

// Submit sends a form with one value for each input, and closes u's open form.
// The form need not be open nor u's own, and its CustomID may be changed first,
// which is how a submission is forged.
func (u *User) Submit(f Form, values ...string) (*Interaction, error) {
	if f.opener == nil {
		return nil, errors.New("no form was shown")
	}
	inputs := f.Inputs()
	if len(values) != len(inputs) {
		return nil, fmt.Errorf("the form %q has %d inputs, not %d", f.Title, len(inputs), len(values))
	}
	typed := map[string]string{}
	for i, input := range inputs {
		typed[input.CustomID] = values[i]
		if values[i] == "" && !orDefault(input.Required, true) {
			continue
		}
		if err := checkLength(values[i], max(input.MinLength, 1), orDefault(input.MaxLength, maxInput)); err != nil {
			return nil, fmt.Errorf("input %d of the form %w", i+1, err)
		}
	}
	data := object{"custom_id": f.CustomID, "components": submitted(f.Components, typed)}

	u.s.mu.Lock()
	defer u.s.unlock()
	if err := u.may(f.opener.Channel, ViewChannel); err != nil {
		return nil, err
	}
	u.closeForm()
	in := &Interaction{Type: FormSent, User: u, Channel: f.opener.Channel, Name: f.CustomID, source: f.opener.source}
	return in.send(data), nil
}

// submitted mirrors a form's components with only their ids and what was typed.
func submitted(list []Component, typed map[string]string) []object {
	sent := make([]object, len(list))
	for i, c := range list {
		o := object{"type": c.Type, "id": c.ID}
		switch c.Type {
		case ActionRow:
			o["components"] = submitted(c.Components, typed)
		case Label:
			o["component"] = submitted(c.children(), typed)[0]
		case TextInput:
			o["custom_id"], o["value"] = c.CustomID, typed[c.CustomID]
		}
		sent[i] = o
	}
	return sent
}
