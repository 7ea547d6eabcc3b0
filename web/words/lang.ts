/** The `lang` attribute that applies to an element, even from outside the shadow trees that it is in. */
import { registry } from './registry.ts';

/** The element, and then the host of each shadow tree around it. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [
    element,
    ...(root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in root ? hostsOf(root.host as Element) : []),
  ];
}

export const langOf = (element: Element): string =>
  hostsOf(element)
    .map((one) => one.closest('[lang]'))
    .find(Boolean)
    ?.getAttribute('lang') ?? '';

/** Calls the listener when that attribute may have changed, or a language is added. Gives the way to stop. */
export function watchLang(element: Element, listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  for (const one of hostsOf(element)) observer.observe(one.getRootNode(), { attributeFilter: ['lang'], subtree: true });
  registry().listeners.add(listener);
  return () => {
    observer.disconnect();
    registry().listeners.delete(listener);
  };
}
