// A button that scrolls the page puts something else under the finger, for which the second half of
// a double tap is not meant. Not every browser counts taps, so it is known by its time and place.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

let last: { atMs: number; x: number; y: number } | undefined;

export function jump({ clientX, clientY, detail }: MouseEvent, scroll: () => void): void {
  const before = scrollY;
  scroll();
  const isUnderFinger = detail > 0 && scrollY !== before;
  last = isUnderFinger ? { atMs: performance.now(), x: clientX, y: clientY } : undefined;
}

function dropSecondTap(click: MouseEvent): void {
  if (
    last &&
    performance.now() - last.atMs < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - last.x, click.clientY - last.y) < DOUBLE_TAP_PX
  ) {
    click.preventDefault();
    click.stopPropagation();
  }
}

addEventListener("click", dropSecondTap, { capture: true });
