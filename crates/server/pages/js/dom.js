// Pages describe what they show with `h`, and `render` makes the document match. Elements are
// reused, so focus and animations survive. Text only ever becomes text nodes.

/**
 * @typedef {object} Special Properties that are not attributes.
 * @property {unknown} [key] A new key makes a new element.
 * @property {Record<string, unknown>} [is] Classes, each present if its value is truthy.
 * @property {Record<string, string | number>} [vars] CSS variables.
 * @property {(element: any) => void} [mounted] Called once the element is in the document.
 *
 * @typedef {Special & Record<string, unknown>} Props
 * @typedef {{tag: string, classes: string[], props: Props, children: Child[]}} Description
 * @typedef {Description | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {{readonly [index: number]: Child, length: number, flat: unknown}} Children
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * @param {string} selector A tag and its classes: `"p.note"`.
 * @param {Props} [props] Attributes, `on…` handlers and the special ones.
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return { tag, classes, props, children };
}

/**
 * @param {Element} parent
 * @param {Child} content
 * @param {(handler: () => unknown) => void} run Runs each event handler.
 */
export function render(parent, content, run) {
  const leaves = /** @type {Leaf[]} */ (/** @type {unknown[]} */ ([content]).flat(Infinity));
  leaves.forEach((leaf, index) => {
    const old = parent.childNodes[index];
    if (typeof leaf === "object" && leaf) return renderElement(parent, old, leaf, run);
    // What is left out keeps its place as empty text, so that its siblings keep theirs.
    const text = leaf === 0 || leaf ? String(leaf) : "";
    if (!(old instanceof Text)) place(parent, old, new Text(text));
    else if (old.data !== text) old.data = text;
  });
  while (parent.childNodes.length > leaves.length) parent.lastChild?.remove();
}

/** @param {Element} parent @param {ChildNode | undefined} old @param {Node} node */
function place(parent, old, node) {
  if (old) old.replaceWith(node);
  else parent.append(node);
}

/**
 * @param {Element} parent
 * @param {ChildNode | undefined} old
 * @param {Description} wanted
 * @param {(handler: () => unknown) => void} run
 */
function renderElement(parent, old, wanted, run) {
  const { tag, classes, props, children } = wanted;
  const before = old && described.get(old);
  const isSame = before?.tag === tag && before.props.key === props.key;
  const create = () =>
    tag === "svg" || parent.namespaceURI === SVG
      ? document.createElementNS(SVG, tag)
      : document.createElement(tag);
  const element = /** @type {HTMLElement} */ (isSame ? old : create());
  render(element, children, run);

  const { is = {}, vars = {}, mounted, key: _, ...plain } = props;
  plain.class = [...classes, ...Object.keys(is).filter((name) => is[name])].join(" ") || null;
  const last = isSame ? before.props : {};
  for (const name in { ...last, ...plain }) setProperty(element, name, plain[name], run);
  for (const name in { ...last.vars, ...vars }) {
    if (vars[name] !== last.vars?.[name]) element.style.setProperty(`--${name}`, String(vars[name] ?? ""));
  }
  described.set(element, wanted);
  if (isSame) return;
  place(parent, old, element);
  if (mounted) queueMicrotask(() => mounted(element));
}

/**
 * @param {any} element
 * @param {string} name
 * @param {unknown} value
 * @param {(handler: () => unknown) => void} run
 */
function setProperty(element, name, value, run) {
  if (name.startsWith("on")) {
    if (value) element[name] ??= listener(name, run);
    else element[name] = null;
  } else if (name === "checked") {
    element.checked = Boolean(value);
  } else if (name === "value" && element.localName !== "option") {
    if (String(element.value) !== String(value ?? "")) element.value = value ?? "";
  } else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/**
 * Calls the element's latest handler. A new listener for each drawing would keep every earlier drawing in memory for long.
 * @param {string} name
 * @param {(handler: () => unknown) => void} run
 */
function listener(name, run) {
  return (/** @type {any} */ event) => {
    const handler = /** @type {Function} */ (described.get(event.currentTarget)?.props[name]);
    run(() => handler(event));
  };
}
