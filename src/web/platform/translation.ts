// Keeps words changing on a page that the browser has translated.
//
// A translator takes Preact's text nodes out and puts nodes of its own in, and Preact would go on writing to those that
// are gone. So each is put back, empty, beside its translation. When Preact next changes anything in that element, the
// translation is dropped and the words return, for the browser to translate afresh.
import { options, type VNode } from 'preact';

/** Each node that Preact has made, and whether it still wants it on the page. */
const wanted = new WeakMap<Node, boolean>();

function mark(vnode: VNode, isWanted: boolean): void {
  // Preact gives no public way to a text's node. Its own signals package reads this field too.
  const { __e: node } = vnode as VNode & { readonly __e?: Node };
  if (node && typeof vnode.type !== 'function') wanted.set(node, isWanted);
}

const { diffed, unmount } = options;
options.diffed = (vnode) => {
  mark(vnode, true);
  diffed?.(vnode);
};
options.unmount = (vnode) => {
  mark(vnode, false);
  unmount?.(vnode);
};

/** The texts that have been emptied in each translated element, with their own words. */
const emptied = new WeakMap<Node, Map<Text, string>>();

/** Puts back the texts that a translator took out in this change. Tells whether there were any. */
function putBack({ target, removedNodes, previousSibling, nextSibling }: MutationRecord): boolean {
  const taken = [...removedNodes].filter(
    (node): node is Text => node instanceof Text && wanted.get(node) === true && node.parentNode !== target,
  );
  if (taken.length === 0) return false;
  const afterPrevious = previousSibling?.parentNode === target ? previousSibling.nextSibling : null;
  const place = nextSibling?.parentNode === target ? nextSibling : afterPrevious;
  const texts = emptied.get(target) ?? new Map<Text, string>();
  emptied.set(target, texts);
  for (const text of taken) {
    // It may have been moved into the translation, which must keep its words.
    text.replaceWith(text.data);
    if (!texts.has(text)) texts.set(text, text.data);
    text.data = '';
    target.insertBefore(text, place);
  }
  return true;
}

function dropTranslation(element: Node): void {
  const texts = emptied.get(element);
  if (!texts) return;
  emptied.delete(element);
  for (const child of [...element.childNodes]) if (!wanted.has(child)) child.remove();
  for (const [text, words] of texts) text.data = words;
}

function follow(changes: readonly MutationRecord[]): void {
  const translated = new Set<Node>();
  const changed = new Set<Node>();
  // Last first, so that each text finds the neighbours that it had when it was taken.
  for (const change of [...changes].reverse()) {
    const { type, target, addedNodes, removedNodes } = change;
    if (type === 'characterData' && wanted.has(target) && target.parentNode) {
      emptied.get(target.parentNode)?.delete(target as Text);
      changed.add(target.parentNode);
    } else if (putBack(change)) {
      translated.add(target);
    } else if (emptied.has(target) && [...addedNodes, ...removedNodes].some((node) => wanted.has(node))) {
      changed.add(target);
    }
  }
  for (const element of changed) if (!translated.has(element)) dropTranslation(element);
}

/** Gives the way to stop. */
export function allowTranslation(root: Node): () => void {
  const observer = new MutationObserver((changes) => {
    follow(changes);
    // These are our own.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
