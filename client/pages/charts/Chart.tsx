import { type PlotOptions, plot } from "@observablehq/plot";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { download } from "../../ui/download.ts";

interface ChartProps {
  readonly title: string;
  /** For the saved file. */
  readonly name: string;
  readonly options: PlotOptions;
}

export function Chart({ title, name, options }: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const parent = holder.current;
    if (!parent) return;
    const observer = new ResizeObserver(() => {
      if (parent.firstElementChild?.getAttribute("width") === String(parent.clientWidth)) return;
      requestAnimationFrame(() => parent.replaceChildren(draw(options, parent.clientWidth)));
    });
    parent.replaceChildren(draw(options, parent.clientWidth));
    observer.observe(parent);
    return () => observer.disconnect();
  }, [options]);

  const save = (): void => {
    const svg = holder.current?.firstElementChild;
    if (!svg) return;
    // A file has no theme, and not every program that opens it knows variables.
    const plain = new XMLSerializer().serializeToString(svg).replace(/var\(--[\w-]+, ([#\w]+)\)/g, "$1");
    download(`${name}.svg`, new Blob([plain], { type: "image/svg+xml" }));
  };
  return (
    <figure class="chart">
      <figcaption>
        {title}
        <button type="button" class="small" onClick={save}>
          {t.lab.saveSvg}
        </button>
      </figcaption>
      <div ref={holder} role="img" aria-label={title} />
    </figure>
  );
}

function draw(options: PlotOptions, width: number): Element {
  const svg = plot({
    width: Math.max(240, width),
    height: 290,
    marginTop: 30,
    marginBottom: 38,
    marginLeft: 44,
    ...options,
  });
  // The chart is labelled as one image, and the page's policy allows no inline style sheet.
  svg.querySelector("style")?.remove();
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.setAttribute("font-size", "12");
  return svg;
}
