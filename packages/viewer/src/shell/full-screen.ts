export function toggleFullScreen(element: HTMLElement): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen?.();
  // A frame may forbid it, and then the viewer simply stays as it is.
  change?.catch(() => undefined);
}
