const CONTROLS = 'button, summary, [role=option], .tick';

/**
 * A double click on a control is one click, and a held key one press. The second would otherwise land on whatever the
 * first brought to that spot, unseen.
 */
export function actOnce(): void {
  let isOnControl = false;
  const isControl = ({ target }: Event): boolean => target instanceof Element && !!target.closest(CONTROLS);
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (event: MouseEvent): void => {
    if (event.type === 'mousedown' && event.detail <= 1) isOnControl = isControl(event);
    if (event.detail > 1 && isOnControl) swallow(event);
  };
  addEventListener('mousedown', onPress, true);
  addEventListener('click', onPress, true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && isControl(event) && swallow(event),
    true,
  );
}
