// Changes a page in place. A box that is being typed in must stay, or a phone shuts its keyboard.

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? node.dataset?.cardBox ?? ""}`;
const OWN = "[data-own]"; // what a script has added, and Python knows nothing of
const SCRIPTS_OWN = ["open", "aria-expanded", "aria-controls", "aria-activedescendant"];

function morphChildren(old, wanted) {
  const have = [...old.childNodes].filter((node) => !node.matches?.(OWN));
  const nodes = [...wanted.childNodes];
  nodes.forEach((node, place) => {
    if (!have[place]) old.append(node);
    else if (keyOf(have[place]) !== keyOf(node) || node.nodeName === "TEMPLATE") have[place].replaceWith(node);
    else morphNode(have[place], node);
  });
  for (const node of have.slice(nodes.length)) node.remove();
}

function morphNode(old, wanted) {
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = wanted.nodeValue);
  if (old.matches("input") && old.getAttribute("value") !== wanted.getAttribute("value")) old.value = wanted.value;
  if (old.matches("textarea[name=question]") && old.defaultValue !== wanted.defaultValue && !old.isUnasked) old.value = wanted.value;
  // A fold stays as the user left it, unless the new screen has a new reason to open it.
  const opens = wanted.open && !old.wasAskedOpen;
  old.wasAskedOpen = wanted.open;
  const kept = (name) => SCRIPTS_OWN.includes(name);
  const holdsFocus = (name) => name === "tabindex" && old === document.activeElement;
  for (const { name } of [...old.attributes]) if (!wanted.hasAttribute(name) && !kept(name) && !holdsFocus(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (!kept(name)) old.setAttribute(name, value);
  if (opens) old.open = true;
  const value = wanted.value;
  morphChildren(old, wanted);
  if (old.matches("select")) old.value = value;
}

export function morph(element, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  for (const fold of wanted.content.querySelectorAll("details")) fold.wasAskedOpen = fold.open;
  morphChildren(element, wanted.content);
}
