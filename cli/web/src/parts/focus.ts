/** When the control in use goes away, the keyboard carries on from the nearest part of the page that is left. */
export function keepFocusIn(root: HTMLElement): void {
  let path: EventTarget[] = [];
  root.addEventListener('focusin', (event) => {
    path = event.composedPath();
  });
  new MutationObserver(() => {
    const [lost] = path;
    if (!(lost instanceof HTMLElement) || lost.isConnected || document.activeElement !== document.body) return;
    const nearest = path.find((each) => each instanceof HTMLElement && each.isConnected);
    const heir = nearest === root ? root.querySelector('main') : nearest;
    if (!(heir instanceof HTMLElement)) return;
    if (!heir.hasAttribute('tabindex')) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
