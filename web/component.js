// What the components share. Each builds itself in the shadow tree of a host element, so that its ids and styles
// clash with nothing, and a page can hold any number of them.
/* global byId */
/* exported Parts, svg */
"use strict";

/** The elements of one component. */
class Parts {
  /**
   * Replaces whatever an earlier component left in the host.
   * @param {HTMLElement} host
   * @param {string} template the id of a template in player.html
   */
  constructor(host, template) {
    this.root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.root.replaceChildren(byId(template, HTMLTemplateElement).content.cloneNode(true));
  }

  /**
   * @template {Element} T
   * @param {string} id
   * @param {new () => T} type
   * @returns {T}
   */
  get(id, type) {
    const element = this.root.getElementById(id);
    if (!(element instanceof type)) throw new Error(`the component has no ${type.name} called ${id}`);
    return element;
  }

  /** @param {string} id @param {string} text */
  setText(id, text) {
    this.get(id, Element).textContent = text;
  }
}

/** @param {string} name @param {Record<string, string | number>} attributes @param {string} [text] */
function svg(name, attributes, text) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  if (text !== undefined) element.textContent = text;
  return element;
}
