// A browser's translator puts a <font> in the place of each text node. React still holds the old node: it would throw
// on moving it, and its changes to it would never show. So the node is put back whenever React touches it, and the
// translator then does its work again.

const isFont = (node: Node | null): node is Element => node?.nodeName === "FONT";

let isInstalled = false;

export function guardAgainstTranslators(): void {
  if (isInstalled) return;
  isInstalled = true;
  const standIns = new WeakMap<Node, Element>();

  function restore(text: Node): void {
    standIns.get(text)?.replaceWith(text);
    standIns.delete(text);
  }

  function note(records: readonly MutationRecord[]): void {
    const fresh = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      if (type === "characterData") restore(target);
      for (const text of fresh.size > 0 ? removedNodes : []) {
        const font = [...addedNodes, previousSibling, nextSibling].filter(isFont).find((one) => fresh.has(one));
        if (!font || text.nodeType !== Node.TEXT_NODE) continue;
        fresh.delete(font);
        standIns.set(text, font);
        observer.observe(text, { characterData: true });
      }
    }
  }
  const observer = new MutationObserver(note);
  observer.observe(document.body, { subtree: true, childList: true });

  function isChildOf(parent: Node, child: Node): boolean {
    if (child.parentNode === parent) return true;
    note(observer.takeRecords());
    restore(child);
    return child.parentNode === parent;
  }
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (isChildOf(this, child)) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(this: Node, added: Added, next: Node | null): Added {
    insertBefore.call(this, added, next && isChildOf(this, next) ? next : null);
    return added;
  };
}
