import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../widgets/button";

interface ViewportProps {
  readonly width: number;
  readonly height: number;
  readonly caption: string;
  readonly children: ComponentChildren;
}

const STEP = 1.2;
const SMALLEST = 0.2;
/** Text smaller than this is hard to read, so a wider drawing starts out scrolled instead. */
const SMALLEST_AT_FIRST = 0.75;
const LARGEST = 2;

/** Scrolls, pans by dragging, and zooms by its buttons, by `+`, `-` and `0`, or by Ctrl and the wheel. */
export function Viewport({ width, height, caption, children }: ViewportProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const zoomBy = (factor: number): void =>
    setZoom((old) => Math.min(LARGEST, Math.max(SMALLEST, old * factor)));

  function fit(smallest = SMALLEST): void {
    const { clientWidth = width, clientHeight = height } = frame.current ?? {};
    setZoom(Math.max(smallest, Math.min(1, clientWidth / width, clientHeight / height)));
  }
  useLayoutEffect(() => fit(SMALLEST_AT_FIRST), [width, height]);

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") zoomBy(STEP);
    if (key === "-") zoomBy(1 / STEP);
    if (key === "0") fit();
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(STEP ** (-event.deltaY / 100));
  }

  function onPointerMove({ buttons, movementX, movementY }: PointerEvent): void {
    if (buttons === 1) frame.current?.scrollBy(-movementX, -movementY);
  }

  return (
    <div class="graph">
      <div class="viewport" ref={frame} onKeyDown={onKeyDown} onWheel={onWheel}>
        <div class="backdrop" onPointerMove={onPointerMove}>
          <div class="canvas" style={{ width: `${width}px`, height: `${height}px`, zoom }}>
            {children}
          </div>
        </div>
      </div>
      <div class="graph-footer">
        <p>{caption}</p>
        <Button look="icon" icon="zoom-out" title="Zoom Out" onPress={() => zoomBy(1 / STEP)} />
        <Button look="icon" icon="zoom-in" title="Zoom In" onPress={() => zoomBy(STEP)} />
        <Button look="icon" icon="screen-full" title="Fit to View" onPress={() => fit()} />
      </div>
    </div>
  );
}
