// The forms that the bot opens.

/** @import {Component, Form, View} from "./types.js" */
/** @import {Details} from "./server.js" */
import { byId, el } from "./dom.js";
import { markdown } from "./markdown.js";
import { act } from "./server.js";
import { ComponentType } from "./types.js";

const dialog = byId("dialog", HTMLDialogElement);
const paragraphStyle = 2;

/**
 * Sends the bot an interaction, and opens the form if it answers with one.
 * @param {string} action
 * @param {Details} details
 * @param {View} view
 * @returns {Promise<boolean>} whether the bot answered
 */
export async function interact(action, details, view) {
  const outcome = await act(action, details);
  if (outcome?.form) open(outcome.form, view);
  return outcome !== undefined;
}

/**
 * @param {Form} form
 * @param {View} view
 */
function open(form, view) {
  const problem = el("p", { class: "problem", role: "alert" });
  const cancel = el("button", { class: "button", type: "button" }, "Cancel");
  const submit = el("button", { class: "button primary", type: "submit" }, "Submit");
  const body = el("form", {},
    el("h2", { id: "form-title" }, form.title),
    ...form.components.map((component) => part(component, view)),
    problem,
    el("div", { class: "row" }, el("span", { class: "subtext" }, "Ctrl+Enter submits"), cancel, submit));
  cancel.onclick = () => dialog.close();
  body.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit.click();
  };
  body.onsubmit = async (event) => {
    event.preventDefault();
    const values = [...new FormData(body).values()].map(String);
    submit.disabled = true;
    // After a failure the form stays open, so that nothing typed is lost.
    if (await act("submit", { text: form.custom_id, values }, problem)) dialog.close();
    submit.disabled = false;
  };
  dialog.replaceChildren(body);
  dialog.showModal();
}

/**
 * @param {Component} component
 * @param {View} view
 * @returns {HTMLElement}
 */
function part(component, view) {
  switch (component.type) {
    case ComponentType.textDisplay:
      return markdown(component.content ?? "", view);
    case ComponentType.label:
    case ComponentType.textInput:
      return el("label", {},
        el("strong", {}, component.label),
        component.description && el("span", { class: "subtext" }, component.description),
        input(component.component ?? component));
    default:
      return el("div", {}, ...(component.components ?? []).map((inner) => part(inner, view)));
  }
}

/** @param {Component} component */
function input(component) {
  const field = el(component.style === paragraphStyle ? "textarea" : "input", {
    class: "field",
    name: component.custom_id,
    placeholder: component.placeholder,
    required: component.required ?? true,
    minlength: component.min_length,
    maxlength: component.max_length,
    autofocus: true,
    autocapitalize: "none",
    spellcheck: "false",
  });
  field.value = component.value ?? "";
  return field;
}
